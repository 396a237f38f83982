package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;

/**
 * The product {@code K P K'} for a sparse K, in single precision.
 *
 * @param indices each row's columns in K, without those of later twins
 * @param firstTwin for each entity, the first whose column in K equals its own
 */
record Diffusion(int[][] indices, float[][] weights, int[] firstTwin) {
    /** So many rows are transposed at a time, while they are in the processor's cache. */
    private static final int STRIP = 32;

    /** Replaces a symmetric P by {@code K (K P)'}, and spoils the spare square. */
    void apply(Algebra algebra, float[][] p, float[][] spare) {
        foldTwins(p);
        ArrayMath.forEachStrip(algebra, p.length, 8 * STRIP, (first, last) -> {
            float[][] rows = new float[STRIP][p.length];
            for (int start = first; start < last; start += STRIP) {
                int count = Math.min(STRIP, last - start);
                for (int i = 0; i < count; i++) {
                    Sparse.combine(indices[start + i], weights[start + i], p, rows[i]);
                }
                ArrayMath.transpose(rows, count, spare, start);
            }
        });
        foldTwins(spare);
        ArrayMath.forEachRow(algebra, p.length, i -> Sparse.combine(indices[i], weights[i], spare, p[i]));
    }

    private void foldTwins(float[][] rows) {
        for (int i = 0; i < rows.length; i++) {
            if (firstTwin[i] != i) {
                ArrayMath.add(1, rows[i], rows[firstTwin[i]]);
            }
        }
    }
}
