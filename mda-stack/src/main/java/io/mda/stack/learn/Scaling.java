package io.mda.stack.learn;

/** Standardises each feature, and draws in its tails, so that a few extreme cells cannot steer a network. */
final class Scaling {
    private final float[] means;
    private final float[] scales;

    Scaling(Examples examples) {
        int width = examples.width();
        double[] sums = new double[width];
        double[] squares = new double[width];
        for (int i = 0; i < examples.size(); i++) {
            float[] row = examples.get(i).features();
            for (int k = 0; k < width; k++) {
                sums[k] += row[k];
                squares[k] += (double) row[k] * row[k];
            }
        }
        means = new float[width];
        scales = new float[width];
        for (int k = 0; k < width; k++) {
            double mean = sums[k] / examples.size();
            double variance = squares[k] / examples.size() - mean * mean;
            means[k] = (float) mean;
            // What never varied has an untrained weight, so it must stay silent.
            scales[k] = variance > 1e-9 * (1 + mean * mean) ? (float) (1 / Math.sqrt(variance)) : 0;
        }
    }

    /** Writes the scaled features to the start of the target. */
    void apply(float[] row, float[] target) {
        for (int k = 0; k < row.length; k++) {
            float z = (row[k] - means[k]) * scales[k];
            target[k] = z / (1 + 0.16f * Math.abs(z));
        }
    }
}
