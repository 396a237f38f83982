package io.mda.stack.learn;

import java.util.List;

/** Standardises each feature, and draws in its tails, so that a few extreme cells cannot steer a network. */
final class FeatureScaling {
    private final float[] means;
    private final float[] scales;

    FeatureScaling(List<float[]> rows) {
        int width = rows.get(0).length;
        double[] sums = new double[width];
        double[] squares = new double[width];
        for (float[] row : rows) {
            for (int k = 0; k < width; k++) {
                sums[k] += row[k];
                squares[k] += (double) row[k] * row[k];
            }
        }
        means = new float[width];
        scales = new float[width];
        for (int k = 0; k < width; k++) {
            double mean = sums[k] / rows.size();
            double variance = squares[k] / rows.size() - mean * mean;
            means[k] = (float) mean;
            // What never varied has an untrained weight, so it must stay silent.
            scales[k] = variance > 1e-9 * (1 + mean * mean) ? (float) (1 / Math.sqrt(variance)) : 0;
        }
    }

    /** Standardises a row in place, and leaves its tails. */
    float[] standardise(float[] row) {
        for (int k = 0; k < row.length; k++) {
            row[k] = (row[k] - means[k]) * scales[k];
        }
        return row;
    }

    /** Writes the scaled features to the start of the target. */
    void apply(float[] row, float[] target) {
        for (int k = 0; k < row.length; k++) {
            float z = (row[k] - means[k]) * scales[k];
            target[k] = z / (1 + 0.16f * Math.abs(z));
        }
    }
}
