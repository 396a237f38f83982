package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.linalg.Workspace;

/**
 * Minimises {@code sum(A ln(A/Z) - A + Z)} over {@code Z = Sd W H Sm} by multiplicative updates, with J all ones and Z
 * refreshed before each:
 *
 * <pre>
 * W = W * (Sd (A/Z) Sm H') / (Sd J Sm H')
 * H = H * (W' Sd (A/Z) Sm) / (W' Sd J Sm)
 * </pre>
 */
final class Completion {
    /** One side's similarity, and its start: W, or the transpose of H. */
    record CompletionInput(MergedSimilarity similarity, Matrix start) {}

    private Completion() {}

    static Prediction fit(
            Algebra algebra, Associations known, CompletionInput diseases, CompletionInput mirnas, int iterations) {
        try (Workspace work = Workspace.on(algebra)) {
            NonNegativeFactor w = new NonNegativeFactor(work, algebra, diseases.similarity(), diseases.start());
            NonNegativeFactor h = new NonNegativeFactor(work, algebra, mirnas.similarity(), mirnas.start());
            Ratios ratios = new Ratios(work, algebra, w, h, known.pairs());
            Numerator ofW = new Numerator(work, algebra, w, h, ratios, ratios.byDisease, ratios.byMirna);
            Numerator ofH = new Numerator(work, algebra, h, w, ratios, ratios.byMirna, ratios.byDisease);
            int pairs = known.pairs().size();
            w.rescale(1);
            h.rescale(1);
            // The first update cancels W's scale. Giving it the right one now keeps Z within the range of a float.
            w.rescale(w.total(h) > 0 ? pairs / w.total(h) : 0);

            double[] trace = new double[iterations];
            ratios.refresh();
            for (int round = 0; round < iterations; round++) {
                Workspace.stopIfInterrupted();
                w.update(ofW.compute(), h);
                ratios.refresh();
                h.update(ofH.compute(), w);
                ratios.refresh();
                trace[round] = ratios.sumOfLogs() - pairs + w.total(h);
            }
            return Prediction.of(w.scores(work, h)).withObjectives(trace);
        }
    }
}
