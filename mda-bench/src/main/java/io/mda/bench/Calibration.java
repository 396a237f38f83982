package io.mda.bench;

import java.util.Arrays;

/**
 * A fixed piece of work that tells how fast the machine is at this moment: a matrix product, exponentials and a long sum, all within a core's own cache, as the shared cache is too noisy to be a measure. It uses nothing of mda, so no regression can slow both it and a solver. Stored baselines are
 * in its units: a change here needs a new {@link Baseline#FORMAT}.
 */
final class Calibration {
    private static final int ORDER = 96;

    private final double[][] left = new double[ORDER][ORDER];
    private final double[][] product = new double[ORDER][ORDER];
    private final double[] stream = new double[1 << 14];

    Calibration() {
        for (double[] row : left) {
            Arrays.setAll(row, j -> 1.0 / (j + 1));
        }
        Arrays.setAll(stream, i -> i % 7);
    }

    double run() {
        double sum = 0;
        for (int i = 0; i < 3 * ORDER; i++) {
            sum += multiplyRow(left[i % ORDER], product[i % ORDER]);
        }
        for (int block = 0; block < 128; block++) {
            sum += scan(block * 1024 % stream.length);
        }
        return sum;
    }

    private double multiplyRow(double[] weights, double[] row) {
        Arrays.fill(row, 0);
        for (int k = 0; k < ORDER; k++) {
            add(weights[k], left[k], row);
        }
        double sum = 0;
        for (double value : row) {
            sum += Math.exp(-value);
        }
        return sum;
    }

    private static void add(double weight, double[] x, double[] target) {
        for (int j = 0; j < ORDER; j++) {
            target[j] += weight * x[j];
        }
    }

    private double scan(int start) {
        double sum = 0;
        for (int i = start; i < start + 1024; i++) {
            sum += stream[i];
        }
        return sum;
    }
}
