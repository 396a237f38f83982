package io.mda.bench;

import java.util.Map;
import java.util.Optional;

/** The measurements of a run as they grow, beside those of its baseline or of the old build. */
record BeforeAndAfter(Map<Case, Measurement> before, Map<Case, Measurement> now, Request.Yardstick yardstick) {
    Optional<Measurement> before(Case measured) {
        return Optional.ofNullable(before.get(measured));
    }

    /** Judges a case that both sides have. */
    Optional<Judgement> verdict(Case measured) {
        return before(measured)
                .flatMap(was -> Optional.ofNullable(now.get(measured)).map(is -> Judgement.of(was, is, yardstick)));
    }

    /** Tells whether any case can be judged. */
    boolean compares() {
        return now.keySet().stream().anyMatch(before::containsKey);
    }
}
