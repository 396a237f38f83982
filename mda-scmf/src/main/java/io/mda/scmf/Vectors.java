package io.mda.scmf;

import io.mda.api.Matrix;
import io.mda.linalg.Sparse;

/** The solvers' work on single columns, each an array of its own so that the loops are vectorised. */
final class Vectors {
    private Vectors() {}

    static double[][] columnsOf(Matrix matrix) {
        double[][] columns = new double[matrix.columns()][];
        for (int k = 0; k < columns.length; k++) {
            columns[k] = new double[matrix.rows()];
            matrix.copyColumn(k, columns[k]);
        }
        return columns;
    }

    static Matrix join(int rows, double[][] columns) {
        double[] values = new double[rows * columns.length];
        for (int k = 0; k < columns.length; k++) {
            System.arraycopy(columns[k], 0, values, k * rows, rows);
        }
        return Matrix.wrap(rows, columns.length, values);
    }

    /** Returns {@code A + weight B}. */
    static Matrix plus(Matrix a, double weight, Matrix b) {
        double[] sum = a.toArray();
        Sparse.add(weight, b.toArray(), sum);
        return Matrix.wrap(a.rows(), a.columns(), sum);
    }

    static double dot(Matrix a, Matrix b) {
        return dot(a.toArray(), b.toArray());
    }

    static double dot(double[] x, double[] y) {
        double sum = 0;
        int i = 0;
        for (; i + 3 < x.length; i += 4) {
            sum += (x[i] * y[i] + x[i + 1] * y[i + 1]) + (x[i + 2] * y[i + 2] + x[i + 3] * y[i + 3]);
        }
        for (; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    static void scale(double factor, double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= factor;
        }
    }
}
