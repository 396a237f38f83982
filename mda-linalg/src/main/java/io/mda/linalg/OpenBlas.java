package io.mda.linalg;

import static org.bytedeco.openblas.global.openblas_full.CblasColMajor;
import static org.bytedeco.openblas.global.openblas_full.CblasLeft;
import static org.bytedeco.openblas.global.openblas_full.CblasLower;
import static org.bytedeco.openblas.global.openblas_full.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_full.CblasNonUnit;
import static org.bytedeco.openblas.global.openblas_full.CblasTrans;
import static org.bytedeco.openblas.global.openblas_full.LAPACK_COL_MAJOR;

import io.mda.api.Algebra;
import io.mda.api.Algebra.Eigen;
import io.mda.api.Algebra.Svd;
import io.mda.api.Matrix;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;

/** The tuned back end. OpenBLAS itself stays on one thread, since its own threads would change the rounding. */
final class OpenBlas extends CheckedAlgebra {
    OpenBlas(Workers workers) {
        super(workers);
    }

    private static int operation(boolean transpose) {
        return transpose ? CblasTrans : CblasNoTrans;
    }

    @Override
    public String name() {
        return Backend.OPENBLAS.id();
    }

    @Override
    Matrix product(Product shape, Matrix a, Matrix b) {
        try (NativeMemory memory = new NativeMemory()) {
            return multiply(this, shape, memory.copyOf(a), b);
        }
    }

    static UnaryOperator<Matrix> multiplierBy(Algebra algebra, Matrix a, NativeMemory memory) {
        DoublePointer left = memory.copyOf(a);
        int rows = a.rows();
        int columns = a.columns();
        return b -> multiply(algebra, Product.of(rows, columns, false, b.rows(), b.columns(), false), left, b);
    }

    private static Matrix multiply(Algebra algebra, Product shape, DoublePointer left, Matrix b) {
        try (NativeMemory memory = new NativeMemory()) {
            DoublePointer right = memory.copyOf(b);
            DoublePointer result = memory.doubles((long) shape.rows() * shape.columns());
            shape.forEachTile(
                    algebra,
                    tile -> Natives.routines()
                            .dgemm()
                            .call(
                                    CblasColMajor,
                                    operation(shape.transposeA()),
                                    operation(shape.transposeB()),
                                    tile.rows(),
                                    tile.columns(),
                                    shape.inner(),
                                    1,
                                    NativeMemory.at(left, tile.startA()),
                                    shape.strideA(),
                                    NativeMemory.at(right, tile.startB()),
                                    shape.strideB(),
                                    0,
                                    NativeMemory.at(result, tile.startC()),
                                    shape.rows()));
            return NativeMemory.read(result, shape.rows(), shape.columns());
        }
    }

    static void multiply(
            Algebra algebra, Product shape, float scale, FloatPointer a, FloatPointer b, float keep, FloatPointer c) {
        shape.forEachTile(
                algebra,
                tile -> Natives.routines()
                        .sgemm()
                        .call(
                                CblasColMajor,
                                operation(shape.transposeA()),
                                operation(shape.transposeB()),
                                tile.rows(),
                                tile.columns(),
                                shape.inner(),
                                scale,
                                NativeMemory.at(a, tile.startA()),
                                shape.strideA(),
                                NativeMemory.at(b, tile.startB()),
                                shape.strideB(),
                                keep,
                                NativeMemory.at(c, tile.startC()),
                                shape.rows()));
    }

    /** Writes the lower triangle of {@code op(A) op(A)'}, which has the order n. */
    static void gram(FloatPointer a, boolean transpose, int n, int inner, FloatPointer c) {
        Natives.routines()
                .ssyrk()
                .call(CblasColMajor, CblasLower, operation(transpose), n, inner, 1, a, transpose ? inner : n, 0, c, n);
    }

    /** Replaces B by {@code L B}, for a lower triangular L. */
    static void multiplyByLower(FloatPointer lower, int n, int columns, FloatPointer b) {
        Natives.routines()
                .strmm()
                .call(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, n, columns, 1, lower, n, b, n);
    }

    /** Replaces a symmetric matrix by its eigenvectors, and returns its eigenvalues. */
    static double[] decomposeInPlace(FloatPointer symmetric, int n) {
        try (NativeMemory memory = new NativeMemory()) {
            FloatPointer values = memory.floats(n);
            int status =
                    Natives.routines().ssyevd().call(LAPACK_COL_MAJOR, (byte) 'V', (byte) 'L', n, symmetric, n, values);
            if (status != 0) {
                throw new ArithmeticException(
                        "LAPACK's ssyevd failed on a matrix of order " + n + ", with status " + status);
            }
            return IntStream.range(0, n).mapToDouble(values::get).toArray();
        }
    }

    @Override
    Matrix invertRoot(Matrix a) {
        int n = a.rows();
        try (NativeMemory memory = new NativeMemory()) {
            DoublePointer factor = memory.copyOf(a);
            check("dpotrf", a, Natives.routines().dpotrf().call(LAPACK_COL_MAJOR, (byte) 'L', n, factor, n));
            check(
                    "dtrtri",
                    a,
                    Natives.routines().dtrtri().call(LAPACK_COL_MAJOR, (byte) 'L', (byte) 'N', n, factor, n));
            double[] values = NativeMemory.read(factor, n * n);
            for (int j = 0; j < n; j++) {
                Arrays.fill(values, j * n, j * n + j, 0);
            }
            return Matrix.wrap(n, n, values);
        }
    }

    @Override
    Matrix solveSquare(Matrix a, Matrix b) {
        int n = a.rows();
        try (NativeMemory memory = new NativeMemory()) {
            DoublePointer factors = memory.copyOf(a);
            DoublePointer x = memory.copyOf(b);
            int status = Natives.routines()
                    .dgesv()
                    .call(LAPACK_COL_MAJOR, n, b.columns(), factors, n, new IntPointer(memory.doubles(n)), x, n);
            double[] pivots = new double[n];
            Arrays.setAll(pivots, i -> factors.get(i * (n + 1L)));
            checkPivots(pivots);
            check("dgesv", a, status);
            return NativeMemory.read(x, n, b.columns());
        }
    }

    @Override
    Eigen decomposeSymmetric(Matrix symmetric) {
        int n = symmetric.rows();
        try (NativeMemory memory = new NativeMemory()) {
            DoublePointer vectors = memory.copyOf(symmetric);
            DoublePointer values = memory.doubles(n);
            check(
                    "dsyevd",
                    symmetric,
                    Natives.routines().dsyevd().call(LAPACK_COL_MAJOR, (byte) 'V', (byte) 'L', n, vectors, n, values));
            return new Eigen(NativeMemory.read(values, n), NativeMemory.read(vectors, n, n));
        }
    }

    @Override
    Svd decompose(Matrix a) {
        int m = a.rows();
        int n = a.columns();
        int k = Math.min(m, n);
        try (NativeMemory memory = new NativeMemory()) {
            DoublePointer values = memory.doubles(k);
            DoublePointer left = memory.doubles((long) m * k);
            DoublePointer right = memory.doubles((long) k * n);
            check(
                    "dgesdd",
                    a,
                    Natives.routines()
                            .dgesdd()
                            .call(LAPACK_COL_MAJOR, (byte) 'S', m, n, memory.copyOf(a), m, values, left, m, right, k));
            return new Svd(
                    NativeMemory.read(left, m, k),
                    NativeMemory.read(values, k),
                    NativeMemory.read(right, k, n).transpose());
        }
    }

    private static void check(String routine, Matrix a, int status) {
        if (status != 0) {
            throw new ArithmeticException(
                    "LAPACK's " + routine + " failed on a " + a + " matrix, with status " + status);
        }
    }
}
