package io.mda.cli.audit;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.LeakRisk;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.eval.Mda;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.guard.KernelCheck;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is known of one of a paper's matrices.
 *
 * @param shown what it is
 * @param leaks whether it is shown to have been made from these pairs
 * @param rebuilt the similarity that a fair experiment has in its place, in YAML; empty if there is none
 */
record MatrixFinding(FixedInput input, String shown, boolean leaks, String rebuilt) {
    /** On pairs that have nothing to do with HMDD, the correlation is near 0. */
    private static final double LEAST_CORRELATION = 0.1;
    /** Examines every fixed matrix of a dataset. */
    static List<MatrixFinding> of(Dataset dataset, Mda mda) {
        List<KernelCheck.FoundLeak> leaks = mda.leaks(dataset);
        return FixedInput.all(dataset).stream()
                .map(input -> leaks.stream()
                        .filter(leak -> leak.input().equals(input))
                        .findFirst()
                        .map(leak -> new MatrixFinding(input, leak.shown(), true, leak.rebuilt()))
                        // No user's word reaches the audit, so this risk is the reader's own finding.
                        .orElseGet(() -> input.risk() == LeakRisk.FROM_ASSOCIATIONS
                                ? misim(input, dataset)
                                : new MatrixFinding(input, "matches none of the kernels that mda knows", false, "")))
                .toList();
    }

    private static MatrixFinding misim(FixedInput input, Dataset dataset) {
        boolean follows = input.side() == Side.MIRNA
                && dataset.offers(Side.MIRNA).get(input.name()) instanceof Offer.Fixed fixed
                && correlation(fixed.matrix().get(), dataset.associations()) > LEAST_CORRELATION;
        return new MatrixFinding(
                input,
                "is the MISIM matrix of 2010, which was computed from HMDD's associations. It "
                        + (follows ? "follows" : "does not follow") + " these pairs",
                follows,
                "{type: misim}");
    }

    /** Correlates two miRNAs' similarity with whether they share a disease. */
    private static double correlation(Similarity matrix, Associations known) {
        DoubleSummaryStatistics sharing = new DoubleSummaryStatistics();
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        double squares = 0;
        for (int i = 0; i < known.mirnas(); i++) {
            int[] diseases = known.partners(Side.MIRNA, i);
            for (int j = 0; j < i; j++) {
                int other = j;
                all.accept(matrix.get(i, j));
                squares += matrix.get(i, j) * matrix.get(i, j);
                if (IntStream.of(diseases).anyMatch(disease -> known.contains(disease, other))) {
                    sharing.accept(matrix.get(i, j));
                }
            }
        }
        double odds = sharing.getCount() / (double) (all.getCount() - sharing.getCount());
        return (sharing.getAverage() - all.getAverage())
                * Math.sqrt(odds / (squares / all.getCount() - all.getAverage() * all.getAverage()));
    }

    /** Returns what the user called it, after its side. */
    String name() {
        return input.side().id() + " " + input.name().replaceFirst("^" + AuditRequest.PREFIX, "");
    }

    /** Returns the name of the quick predictor that has the rebuilt similarity in this one's place. */
    String rebuiltName() {
        return name() + ", rebuilt";
    }

    String sentence() {
        return input.file() + " (" + name() + ") " + shown
                + (leaks ? "." : ". Whether it was made from the pairs cannot be told.");
    }
}
