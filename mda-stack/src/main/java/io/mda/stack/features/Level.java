package io.mda.stack.features;

import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import java.util.function.IntFunction;

/**
 * Puts a similarity on a common scale: 0 at or below its mean, and 1 at its highest. Sources differ widely in their background level,
 * and only what stands above it says that two entities are alike.
 */
record Level(float mean, float scale) {
    /** Less than this above the mean is rounding. */
    private static final float LEAST = 1e-6f;

    static Level of(Matrix similarity) {
        double[] exact = new double[similarity.rows()];
        float[] column = new float[exact.length];
        return of(exact.length, j -> {
            similarity.copyColumn(j, exact);
            for (int i = 0; i < column.length; i++) {
                column[i] = (float) exact[i];
            }
            return column;
        });
    }

    static Level of(float[][] similarity) {
        return of(similarity.length, j -> similarity[j]);
    }

    private static Level of(int n, IntFunction<float[]> columns) {
        float[] sums = new float[n];
        float[] highest = new float[n];
        float[] column = new float[n];
        for (int j = 0; j < n; j++) {
            System.arraycopy(columns.apply(j), 0, column, 0, n);
            column[j] = 0;
            ArrayMath.raise(highest, column);
            addPositive(column, sums);
        }
        double sum = 0;
        double top = 0;
        long covered = 0;
        for (int i = 0; i < n; i++) {
            sum += sums[i];
            top = Math.max(top, highest[i]);
            covered += sums[i] > 0 ? 1 : 0;
        }
        // The mean is over the entities that are like some other, as if there were one more that is like none: the
        // few members of a single family then still stand above it.
        double mean = sum / Math.max(1, covered * covered);
        return new Level((float) mean, top > mean ? (float) (1 / (top - mean)) : 0);
    }

    private static void addPositive(float[] column, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += Math.max(column[i], 0);
        }
    }

    /** Rescales values in place. */
    float[] apply(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.max((values[i] - mean) * scale - LEAST, 0);
        }
        return values;
    }
}
