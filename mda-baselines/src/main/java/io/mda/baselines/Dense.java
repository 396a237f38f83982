package io.mda.baselines;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.linalg.Sparse;
import java.nio.DoubleBuffer;
import java.util.SplittableRandom;

/** The matrix steps that several baselines take. */
final class Dense {
    private Dense() {}

    /** Turns a matrix of diseases by miRNAs so that its rows are a side's entities, or turns it back. */
    static Matrix facing(Side side, Matrix matrix) {
        return side == Side.DISEASE ? matrix : matrix.transpose();
    }

    /** Returns {@code S A}, where the columns of S and the rows of A are a side's entities. */
    static Matrix timesPairs(Matrix s, Associations known, Side side) {
        int rows = s.rows();
        int columns = known.size(side.other());
        double[][] source = columns(s);
        double[] result = new double[rows * columns];
        for (int j = 0; j < columns; j++) {
            double[] sum = new double[rows];
            for (int partner : known.partners(side.other(), j)) {
                Sparse.add(1, source[partner], sum);
            }
            System.arraycopy(sum, 0, result, j * rows, rows);
        }
        return Matrix.wrap(rows, columns, result);
    }

    static double[][] columns(Matrix matrix) {
        double[][] columns = new double[matrix.columns()][matrix.rows()];
        for (int j = 0; j < columns.length; j++) {
            matrix.copyColumn(j, columns[j]);
        }
        return columns;
    }

    static Matrix plus(Matrix a, double weight, Matrix b) {
        double[] sum = a.toArray();
        DoubleBuffer other = b.buffer();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * other.get(i);
        }
        return Matrix.wrap(a.rows(), a.columns(), sum);
    }

    static Matrix plusDiagonal(Matrix square, double ridge) {
        double[] sum = square.toArray();
        for (int i = 0; i < square.rows(); i++) {
            sum[i + i * square.rows()] += ridge;
        }
        return Matrix.wrap(square.rows(), square.rows(), sum);
    }

    /** Returns the sum of the products of matching cells. */
    static double dot(Matrix a, Matrix b) {
        DoubleBuffer first = a.buffer();
        DoubleBuffer second = b.buffer();
        double sum = 0;
        for (int i = 0; i < first.limit(); i++) {
            sum += first.get(i) * second.get(i);
        }
        return sum;
    }

    static double squaredDistance(Matrix a, Matrix b) {
        Matrix difference = plus(a, -1, b);
        return dot(difference, difference);
    }

    static Matrix uniform(int rows, int columns, SplittableRandom random) {
        return Matrix.of(rows, columns, (i, j) -> random.nextDouble());
    }

    /** Every real fold has empty rows, so a zero denominator gives 0. */
    static double divide(double numerator, double denominator) {
        return denominator == 0 ? 0 : numerator / denominator;
    }
}
