package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.nio.DoubleBuffer;
import java.util.function.IntConsumer;

/** What the back ends have in common: the checks, the empty cases and the threads. */
abstract class CheckedAlgebra implements Algebra {
    private static final Matrix EMPTY = Matrix.identity(0);

    private final Workers workers;

    CheckedAlgebra(Workers workers) {
        this.workers = workers;
    }

    abstract Matrix product(Product shape, Matrix a, Matrix b);

    abstract Matrix solveSquare(Matrix a, Matrix b);

    /** Returns the lower triangular W with {@code W' W = A^-1}, for a positive definite A of order 1 or more. */
    abstract Matrix invertRoot(Matrix a);

    abstract Eigen decomposeSymmetric(Matrix symmetric);

    abstract Svd decompose(Matrix a);

    @Override
    public final Matrix multiply(Matrix a, Matrix b) {
        return multiply(a, false, b, false);
    }

    private Matrix multiply(Matrix a, boolean transposeA, Matrix b, boolean transposeB) {
        Product shape = Product.of(a.rows(), a.columns(), transposeA, b.rows(), b.columns(), transposeB);
        return shape.isEmpty() ? zeros(shape.rows(), shape.columns()) : product(shape, a, b);
    }

    @Override
    public final Matrix transposeTimes(Matrix a, Matrix b) {
        return multiply(a, true, b, false);
    }

    @Override
    public final Matrix timesTranspose(Matrix a, Matrix b) {
        return multiply(a, false, b, true);
    }

    @Override
    public final Matrix solve(Matrix a, Matrix b) {
        if (a.rows() != a.columns() || a.rows() != b.rows()) {
            throw new IllegalArgumentException("Cannot solve a system of " + a + " for right-hand sides of " + b);
        }
        return b.rows() == 0 || b.columns() == 0 ? b : solveSquare(finite(a), finite(b));
    }

    @Override
    public final Eigen eigen(Matrix symmetric) {
        if (symmetric.rows() != symmetric.columns()) {
            throw new IllegalArgumentException("An eigendecomposition needs a square matrix, not " + symmetric);
        }
        return symmetric.rows() == 0 ? new Eigen(new double[0], EMPTY) : decomposeSymmetric(finite(symmetric));
    }

    @Override
    public final Svd svd(Matrix a) {
        return a.rows() == 0 || a.columns() == 0
                ? new Svd(zeros(a.rows(), 0), new double[0], zeros(a.columns(), 0))
                : decompose(finite(a));
    }

    @Override
    public final void forEach(int count, IntConsumer body) {
        workers.forEach(count, body);
    }

    /**
     * Refuses a system whose LU factors have a pivot that is rounding error beside the largest. The libraries' own
     * tests differ, and LAPACK's sees an exact zero only.
     */
    static void checkPivots(double[] pivots) {
        double smallest = Double.POSITIVE_INFINITY;
        double largest = 0;
        for (double pivot : pivots) {
            smallest = Math.min(smallest, Math.abs(pivot));
            largest = Math.max(largest, Math.abs(pivot));
        }
        if (!(smallest > largest * pivots.length * Math.ulp(1.0))) {
            throw new ArithmeticException("The " + pivots.length + " x " + pivots.length + " matrix is singular");
        }
    }

    private static Matrix zeros(int rows, int columns) {
        return Matrix.wrap(rows, columns, new double[Math.multiplyExact(rows, columns)]);
    }

    /** An iterative decomposition may never end on a NaN. */
    private static Matrix finite(Matrix a) {
        DoubleBuffer values = a.buffer();
        for (int i = 0; i < values.limit(); i++) {
            if (!Double.isFinite(values.get(i))) {
                throw new ArithmeticException("Cannot decompose a " + a + " matrix that holds " + values.get(i));
            }
        }
        return a;
    }
}
