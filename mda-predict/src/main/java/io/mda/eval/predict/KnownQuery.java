package io.mda.eval.predict;

import io.mda.api.Claim;
import io.mda.api.InputException;
import io.mda.api.Names;
import java.util.Optional;

/**
 * Which known pairs to list. With neither name it asks for all of them.
 *
 * @param exactName whether the disease is taken without its subtypes
 * @param causalOnly whether only the reports that show a cause count
 * @param kind a kind of evidence, or part of its name, that a report must have to count
 */
public record KnownQuery(
        Optional<String> disease,
        Optional<String> mirna,
        boolean exactName,
        boolean causalOnly,
        Optional<String> kind) {
    /** Checks the kind. */
    public KnownQuery {
        if (kind.filter(String::isBlank).isPresent()) {
            throw new InputException("--kind needs a kind of evidence, such as 'tissue expression'.");
        }
    }

    /** Tells whether some reports do not count. */
    boolean filters() {
        return causalOnly || kind.isPresent();
    }

    boolean admits(Claim claim) {
        return (!causalOnly || claim.causal() == Claim.Causal.YES)
                && (kind.isEmpty() || claim.kinds().stream().anyMatch(this::isAskedFor));
    }

    boolean isAskedFor(String other) {
        return kind.filter(asked -> Names.key(other.replace('_', ' ')).contains(Names.key(asked.replace('_', ' '))))
                .isPresent();
    }
}
