package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;

/**
 * The matrices of one fit, held where the back end multiplies them without a copy: outside the heap for OpenBLAS. All
 * are freed on {@link #close()}. A workspace belongs to the thread that opened it.
 *
 * <pre>{@code
 * try (Workspace work = Workspace.on(training.algebra())) {
 *     FloatMatrix s = work.floats(similarity.values());
 *     FloatMatrix projected = work.floats(rank, s.columns());
 *     projected.setProduct(work.floats(factors), s);
 *     return projected.toMatrix();
 * }
 * }</pre>
 */
public final class Workspace implements AutoCloseable {
    private final Algebra algebra;
    private final boolean offHeap;
    private final NativeMemory memory = new NativeMemory();
    private final List<FloatMatrix> matrices = new ArrayList<>();
    private boolean closed;

    private Workspace(Algebra algebra) {
        this.algebra = algebra;
        this.offHeap = algebra.name().equals(Backend.OPENBLAS.id());
    }

    /** Opens a workspace on an algebra's back end and threads. */
    public static Workspace on(Algebra algebra) {
        return new Workspace(algebra);
    }

    /** Throws a {@link CancellationException} if this thread is interrupted. A long solver calls it every round. */
    public static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The fit was interrupted");
        }
    }

    /** Returns a matrix of zeros. */
    public FloatMatrix floats(int rows, int columns) {
        checkOpen();
        int size = Math.multiplyExact(rows, columns);
        FloatMatrix matrix = new FloatMatrix(algebra, rows, columns, offHeap ? memory.floats(size) : null);
        matrices.add(matrix);
        return matrix;
    }

    /** Returns a copy in single precision. Values under {@link FloatMatrix#NEGLIGIBLE} become 0. */
    public FloatMatrix floats(Matrix source) {
        FloatMatrix copy = floats(source.rows(), source.columns());
        copy.write(source);
        return copy;
    }

    /** Returns {@code X -> A X} in double precision, for a large A that is then not copied for each product. */
    public UnaryOperator<Matrix> multiplierBy(Matrix a) {
        checkOpen();
        UnaryOperator<Matrix> multiplier =
                offHeap ? OpenBlas.multiplierBy(algebra, a, memory) : x -> algebra.multiply(a, x);
        return x -> {
            checkOpen();
            return multiplier.apply(x);
        };
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The workspace is closed");
        }
    }

    @Override
    public void close() {
        closed = true;
        matrices.forEach(FloatMatrix::release);
        memory.close();
    }
}
