package io.mda.cli.audit;

import io.mda.api.Dataset;
import io.mda.api.LeakRisk;
import io.mda.api.Side;
import io.mda.eval.Mda;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.guard.KernelCheck;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is known of one of a paper's matrices.
 *
 * @param shown how it was made from the pairs; empty where that cannot be told
 * @param rebuilt the similarity that a fair experiment has in its place, in YAML; empty if there is none
 */
record MatrixFinding(FixedInput input, String shown, String rebuilt) {
    /** Examines every fixed matrix of a dataset. */
    static List<MatrixFinding> of(Dataset dataset, Mda mda) {
        List<KernelCheck.FoundLeak> leaks = PreparedDataset.leaksOf(dataset, "The dataset", mda.settings());
        return FixedInput.all(dataset).stream()
                .map(input -> leaks.stream()
                        .filter(leak -> leak.input().equals(input))
                        .findFirst()
                        .map(leak -> new MatrixFinding(input, leak.shown(), leak.rebuilt()))
                        // No user's word reaches the audit, so this risk is the reader's own finding.
                        .orElseGet(() -> input.risk() == LeakRisk.FROM_ASSOCIATIONS
                                ? new MatrixFinding(
                                        input,
                                        "is the MISIM matrix of 2010, which was computed from HMDD's associations. It leaks wherever the pairs come from HMDD too",
                                        "{type: misim}")
                                : new MatrixFinding(input, "", "")))
                .toList();
    }

    boolean leaks() {
        return !shown.isEmpty();
    }

    Optional<Side> similarityOf() {
        return Stream.of(Side.values())
                .filter(side -> input.section().equals(side.id() + "-similarities"))
                .findFirst();
    }

    String name() {
        return input.section().split("-", 2)[0] + " " + input.name();
    }

    String sentence() {
        return input.file() + " (" + name() + ") "
                + (leaks()
                        ? shown + "."
                        : "matches none of the kernels that mda knows. Whether it was made from the pairs cannot be told.");
    }
}
