package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.ojalgo.OjAlgoUtils;
import org.ojalgo.matrix.decomposition.Cholesky;
import org.ojalgo.matrix.decomposition.Eigenvalue;
import org.ojalgo.matrix.decomposition.LU;
import org.ojalgo.matrix.decomposition.SingularValue;
import org.ojalgo.matrix.store.MatrixStore;
import org.ojalgo.matrix.store.R032Store;
import org.ojalgo.matrix.store.R064Store;

/** The portable back end. ojAlgo itself stays on one thread, since the caller decides how many a fit may use. */
final class OjAlgo extends CheckedAlgebra {
    static {
        // Without this, ojAlgo prints a notice to standard output on hardware that it has no profile of.
        System.setProperty("shut.up.ojAlgo", "true");
        OjAlgoUtils.limitThreadsTo(1);
    }

    OjAlgo(Workers workers) {
        super(workers);
    }

    @Override
    public String name() {
        return Backend.OJALGO.id();
    }

    @Override
    Matrix product(Product shape, Matrix a, Matrix b) {
        Matrix left = shape.transposeA() ? a.transpose() : a;
        Matrix right = shape.transposeB() ? b.transpose() : b;
        double[] result = new double[Math.multiplyExact(shape.rows(), shape.columns())];
        shape.forEachTile(this, tile -> {
            R064Store block = R064Store.FACTORY.make(tile.rows(), tile.columns());
            block.fillByMultiplying(
                    block(left, tile.row(), 0, tile.rows(), shape.inner()),
                    block(right, 0, tile.column(), shape.inner(), tile.columns()));
            for (int j = 0; j < tile.columns(); j++) {
                System.arraycopy(
                        block.data, j * tile.rows(), result, (int) tile.startC() + j * shape.rows(), tile.rows());
            }
        });
        return Matrix.wrap(shape.rows(), shape.columns(), result);
    }

    private static R064Store block(Matrix source, int row, int column, int rows, int columns) {
        double[] values = new double[rows * columns];
        for (int j = 0; j < columns; j++) {
            source.buffer().get(row + (column + j) * source.rows(), values, j * rows, rows);
        }
        return R064Store.wrap(values, rows);
    }

    static void multiply(
            Algebra algebra, Product shape, float scale, FloatBuffer a, FloatBuffer b, float keep, FloatBuffer c) {
        shape.forEachTile(algebra, tile -> {
            R032Store block = R032Store.FACTORY.make(tile.rows(), tile.columns());
            if (shape.inner() > 0) {
                block.fillByMultiplying(
                        block(a, (int) tile.startA(), shape.strideA(), shape.transposeA(), tile.rows(), shape.inner()),
                        block(
                                b,
                                (int) tile.startB(),
                                shape.strideB(),
                                shape.transposeB(),
                                shape.inner(),
                                tile.columns()));
            }
            for (int j = 0; j < tile.columns(); j++) {
                for (int i = 0; i < tile.rows(); i++) {
                    int cell = (int) tile.startC() + i + j * shape.rows();
                    c.put(cell, scale * block.data[i + j * tile.rows()] + (keep == 0 ? 0 : keep * c.get(cell)));
                }
            }
        });
    }

    private static R032Store block(
            FloatBuffer source, int start, int stride, boolean transpose, int rows, int columns) {
        float[] values = new float[rows * columns];
        for (int j = 0; j < columns; j++) {
            for (int i = 0; i < rows; i++) {
                values[i + j * rows] = source.get(start + (transpose ? j + i * stride : i + j * stride));
            }
        }
        return R032Store.wrap(values, rows);
    }

    private static R064Store store(Matrix source) {
        return R064Store.wrap(source.toArray(), source.rows());
    }

    @Override
    Matrix solveSquare(Matrix a, Matrix b) {
        R064Store system = store(a);
        LU<Double> lu = LU.R064.make(system);
        lu.decompose(system);
        MatrixStore<Double> upper = lu.getU();
        checkPivots(IntStream.range(0, a.rows())
                .mapToDouble(i -> upper.doubleValue(i, i))
                .toArray());
        return Matrix.copyOf(lu.getSolution(store(b)));
    }

    @Override
    Matrix invertRoot(Matrix a) {
        R064Store input = store(a);
        Cholesky<Double> cholesky = Cholesky.R064.make(input);
        if (!cholesky.decompose(input)) {
            throw new ArithmeticException("The " + a + " matrix is not positive definite");
        }
        R064Store inverse = store(Matrix.identity(a.rows()));
        inverse.substituteForwards(cholesky.getL(), false, false, true);
        return Matrix.copyOf(inverse);
    }

    @Override
    Eigen decomposeSymmetric(Matrix symmetric) {
        R064Store input = store(symmetric);
        Eigenvalue<Double> eigen = Eigenvalue.R064.make(input, true);
        if (!eigen.decompose(input)) {
            throw new ArithmeticException("ojAlgo cannot decompose the " + symmetric + " matrix");
        }
        MatrixStore<Double> values = eigen.getD();
        MatrixStore<Double> vectors = eigen.getV();
        int[] order = IntStream.range(0, symmetric.rows())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values.doubleValue(i.intValue(), i.intValue())))
                .mapToInt(Integer::intValue)
                .toArray();
        return new Eigen(
                Arrays.stream(order).mapToDouble(i -> values.doubleValue(i, i)).toArray(),
                Matrix.of(order.length, order.length, (i, j) -> vectors.doubleValue(i, order[j])));
    }

    @Override
    Svd decompose(Matrix a) {
        R064Store input = store(a);
        SingularValue<Double> svd = SingularValue.R064.make(input);
        if (!svd.decompose(input)) {
            throw new ArithmeticException("ojAlgo cannot decompose the " + a + " matrix");
        }
        return new Svd(Matrix.copyOf(svd.getU()), svd.getSingularValues().toRawCopy1D(), Matrix.copyOf(svd.getV()));
    }
}
