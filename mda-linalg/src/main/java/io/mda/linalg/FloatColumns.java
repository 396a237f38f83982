package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.util.Arrays;

/** Products and inverses in single precision, of matrices that are one array a column. They take half the time and memory of {@link Matrix}'s. */
public final class FloatColumns {

    private FloatColumns() {}

    /** Returns {@code A B}. */
    public static float[][] multiply(Algebra algebra, float[][] a, float[][] b) {
        return product(algebra, a, b, false);
    }

    /** Returns {@code A B'}. */
    public static float[][] timesTranspose(Algebra algebra, float[][] a, float[][] b) {
        return product(algebra, a, b, true);
    }

    private static float[][] product(Algebra algebra, float[][] a, float[][] b, boolean transposeB) {
        try (Workspace work = Workspace.on(algebra)) {
            FloatMatrix left = inWorkspace(work, a);
            FloatMatrix right = a == b ? left : inWorkspace(work, b);
            FloatMatrix product = work.floats(left.rows(), transposeB ? right.rows() : right.columns());
            if (a == b && transposeB) {
                product.setGram(left, false);
            } else {
                product.multiply(1, left, false, right, transposeB, 0);
            }
            float[][] columns = new float[product.columns()][product.rows()];
            product.read(columns);
            return columns;
        }
    }

    private static FloatMatrix inWorkspace(Workspace work, float[][] columns) {
        FloatMatrix copy = work.floats(columns.length == 0 ? 0 : columns[0].length, columns.length);
        copy.write(columns);
        return copy;
    }

    /**
     * Inverts a symmetric, positive definite matrix, with one of mda's own algebras. It is factorised in double precision, since rounding
     * there would grow with the ratio of its eigenvalues.
     */
    public static float[][] inverse(Algebra algebra, float[][] matrix) {
        int n = matrix.length;
        float[][] inverse = new float[n][n];
        if (n > 0) {
            try (Workspace work = Workspace.on(algebra)) {
                FloatMatrix gram = work.floats(n, n);
                gram.setGram(
                        work.floats(((CheckedAlgebra) algebra).invertRoot(Matrix.of(n, n, (i, j) -> matrix[j][i]))),
                        true);
                gram.read(inverse);
            }
        }
        return inverse;
    }

    public static float[][] copy(float[][] matrix) {
        return Arrays.stream(matrix).map(float[]::clone).toArray(float[][]::new);
    }

    /** Adds {@code weight X} to the target, and returns the target. */
    public static float[][] plus(float[][] target, float weight, float[][] x) {
        for (int j = 0; j < target.length; j++) {
            ArrayMath.add(weight, x[j], target[j]);
        }
        return target;
    }
}
