package io.mda.bench;

import java.util.Arrays;

/**
 * A fixed piece of work that tells how fast the machine is at this moment: a matrix product in cache, a pass over
 * memory, and exponentials. It uses nothing of mda, so no regression can slow both it and a solver. Stored baselines are
 * in its units: a change here needs a new {@link Baseline#FORMAT}.
 */
final class Calibration {
    private static final int ORDER = 128;

    private final double[][] left = new double[ORDER][ORDER];
    private final double[][] product = new double[ORDER][ORDER];
    private final double[] stream = new double[1 << 19];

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
        for (int start = 0; start < stream.length; start += 1024) {
            sum += scan(start);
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
