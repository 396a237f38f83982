package io.mda.baselines;

import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Scalings of a non-negative matrix by its sums. A row or column of zeros stays as it is. */
final class MatrixScaling {
    private MatrixScaling() {}

    /** Returns {@code X(i,j) / sqrt(row sum i * column sum j)}. */
    static Matrix bothWays(Matrix x) {
        return x.scaleRows(inverses(x.rowSums(), Math::sqrt)).scaleColumns(inverses(x.columnSums(), Math::sqrt));
    }

    /** Returns X with each column summing to 1. */
    static Matrix byColumn(Matrix x) {
        return x.scaleColumns(inverses(x.columnSums(), sum -> sum));
    }

    private static double[] inverses(double[] sums, DoubleUnaryOperator divisor) {
        return Arrays.stream(sums)
                .map(sum -> ArrayMath.divide(1, divisor.applyAsDouble(sum)))
                .toArray();
    }

    /** Returns a square X with zeros on its diagonal. */
    static Matrix withoutDiagonal(Matrix x) {
        double[] values = x.toArray();
        for (int i = 0; i < x.rows(); i++) {
            values[i + i * x.rows()] = 0;
        }
        return Matrix.wrap(x.rows(), x.rows(), values);
    }
}
