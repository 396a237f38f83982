package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.linalg.Sparse;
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
    /** A known pair that the similarities cannot reach has Z = 0; it moves nothing, and is charged as this Z. */
    private static final float SMALLEST_SCORE = 1e-30f;

    private static final int STRIP = 32;

    /** One side's similarity, and its start: W, or the transpose of H. */
    record Input(MergedSimilarity similarity, Matrix start) {}

    private Completion() {}

    static Prediction fit(Algebra algebra, Associations known, Input diseases, Input mirnas, int iterations) {
        try (Workspace work = Workspace.on(algebra)) {
            Factor w = new Factor(work, algebra, diseases.similarity(), diseases.start());
            Factor h = new Factor(work, algebra, mirnas.similarity(), mirnas.start());
            int[][] mirnasOf = partners(known, Side.DISEASE, w, h);
            int[][] diseasesOf = partners(known, Side.MIRNA, h, w);
            int pairs = known.pairs().size();
            // The first update cancels W's scale. Giving it the right one now keeps Z within the range of a float.
            w.rescale(w.total(h) > 0 ? pairs / w.total(h) : 0);

            double[] trace = new double[iterations];
            setGradient(algebra, w, mirnasOf, h);
            for (int round = 0; round < iterations; round++) {
                Workspace.stopIfInterrupted();
                w.update(h);
                setGradient(algebra, h, diseasesOf, w);
                h.update(w);
                trace[round] = w.total(h) - pairs - setGradient(algebra, w, mirnasOf, h);
            }
            w.rescale(1);
            h.rescale(1);
            return Prediction.of(algebra.timesTranspose(w.image(), h.image()))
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

    /** Gives a factor {@code (A/Z) (the other image)}, which needs Z at the known pairs only; returns their sum of ln Z. */
    private static double setGradient(Algebra algebra, Factor own, int[][] partners, Factor other) {
        double[] logs = new double[(partners.length + STRIP - 1) / STRIP];
        algebra.forEach(logs.length, strip -> {
            float[] row = new float[own.imageRows()[0].length];
            for (int g = strip * STRIP; g < Math.min(partners.length, (strip + 1) * STRIP); g++) {
                float[] z = new float[partners[g].length];
                Sparse.dots(own.imageRows()[g], partners[g], other.imageRows(), z);
                logs[strip] += invert(z);
                Sparse.combine(partners[g], z, other.imageRows(), row);
                own.setGradient(g, row);
            }
        });
        return Arrays.stream(logs).sum();
    }

    /** Replaces each score by its inverse, and returns the sum of their logarithms, taken over long products. */
    private static double invert(float[] z) {
        double logs = 0;
        double product = 1;
        for (int p = 0; p < z.length; p++) {
            boolean reached = z[p] > SMALLEST_SCORE;
            product *= reached ? z[p] : SMALLEST_SCORE;
            z[p] = reached ? 1 / z[p] : 0;
            if (product < 1e-200 || product > 1e200) {
                logs += StrictMath.log(product);
                product = 1;
            }
        }
        return logs + StrictMath.log(product);
    }
}
