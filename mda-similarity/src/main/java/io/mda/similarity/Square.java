package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.util.function.IntConsumer;

/** Work on a square matrix held as one array a row, the layout whose loops the compiler vectorises. */
final class Square {
    private static final int STRIP = 32;

    private Square() {}

    /** Copies a symmetric matrix. */
    static double[][] rowsOf(Matrix symmetric) {
        double[][] rows = new double[symmetric.rows()][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new double[rows.length];
            symmetric.copyColumn(i, rows[i]);
        }
        return rows;
    }

    /** Returns {@code X + X'}. */
    static double[] plusTranspose(Algebra algebra, double[][] x) {
        int n = x.length;
        double[] sum = new double[n * n];
        algebra.forEach((n + 7) / 8, strip -> addStrip(x, 8 * strip, Math.min(n, 8 * strip + 8), sum));
        return sum;
    }

    private static void addStrip(double[][] x, int start, int end, double[] sum) {
        int n = x.length;
        for (int i = 0; i < n; i++) {
            double[] row = x[i];
            for (int j = start; j < end; j++) {
                sum[i + j * n] = row[j] + x[j][i];
            }
        }
    }

    /** Visits every row, in strips that are long enough to be worth a thread. */
    static void forEachRow(Algebra algebra, int rows, IntConsumer body) {
        algebra.forEach((rows + STRIP - 1) / STRIP, strip -> {
            for (int i = strip * STRIP; i < Math.min(rows, (strip + 1) * STRIP); i++) {
                body.accept(i);
            }
        });
    }

    /** Transposes in place. */
    static void transpose(Algebra algebra, double[][] x) {
        algebra.forEach((x.length + 7) / 8, strip -> swapStrip(x, 8 * strip, Math.min(x.length, 8 * strip + 8)));
    }

    private static void swapStrip(double[][] x, int start, int end) {
        for (int i = 0; i < end; i++) {
            double[] row = x[i];
            for (int j = Math.max(start, i + 1); j < end; j++) {
                double value = row[j];
                row[j] = x[j][i];
                x[j][i] = value;
            }
        }
    }
}
