package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.linalg.Workspace;
import java.util.Arrays;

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
    record Input(MergedSimilarity similarity, Matrix start) {}

    private Completion() {}

    static Prediction fit(Algebra algebra, Associations known, Input diseases, Input mirnas, int iterations) {
        try (Workspace work = Workspace.on(algebra)) {
            Factor w = new Factor(work, algebra, diseases.similarity(), diseases.start());
            Factor h = new Factor(work, algebra, mirnas.similarity(), mirnas.start());
            Numerator ofW = new Numerator(work, algebra, w, h, partners(known, Side.DISEASE, w, h));
            Numerator ofH = new Numerator(work, algebra, h, w, partners(known, Side.MIRNA, h, w));
            int pairs = known.pairs().size();
            w.rescale(1);
            h.rescale(1);
            // The first update cancels W's scale. Giving it the right one now keeps Z within the range of a float.
            w.rescale(w.total(h) > 0 ? pairs / w.total(h) : 0);

            double[] trace = new double[iterations];
            ofW.refreshRatios();
            for (int round = 0; round < iterations; round++) {
                Workspace.stopIfInterrupted();
                w.update(ofW.compute(), h);
                ofH.refreshRatios();
                h.update(ofH.compute(), w);
                trace[round] = w.total(h) - pairs - ofW.refreshRatios();
            }
            w.rescale(1);
            h.rescale(1);
            return Prediction.of(algebra.transposeTimes(w.image(), h.image()))
                    .withTrace(trace)
                    .with(Prediction.ITERATIONS, iterations)
                    .with(Prediction.OBJECTIVE, trace[iterations - 1]);
        }
    }

    /** Lists each group's partner groups, one entry for every known pair. */
    private static int[][] partners(Associations known, Side side, Factor own, Factor other) {
        int[][] lists = new int[own.groups()][0];
        for (int entity = 0; entity < known.size(side); entity++) {
            int[] partners = known.partners(side, entity);
            int[] earlier = lists[own.groupOf(entity)];
            int[] list = Arrays.copyOf(earlier, earlier.length + partners.length);
            for (int p = 0; p < partners.length; p++) {
                list[earlier.length + p] = other.groupOf(partners[p]);
            }
            lists[own.groupOf(entity)] = list;
        }
        return lists;
    }
}
