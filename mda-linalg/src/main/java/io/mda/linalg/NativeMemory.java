package io.mda.linalg;

import io.mda.api.Matrix;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;

/**
 * Memory outside the heap, all freed on {@link #close()}. It comes straight from {@code malloc}: JavaCPP's own
 * allocator measures the process on every call, and caps the total at the size of the heap.
 */
final class NativeMemory implements AutoCloseable {
    /** Some BLAS kernels order their sums by an operand's alignment, so every block has the same. */
    private static final int ALIGNMENT = 64;
    /** The most values in one copy; a buffer cannot span 2 GB. */
    private static final int CHUNK = 1 << 27;

    private final List<Pointer> blocks = new ArrayList<>();

    private Pointer allocate(long bytes) {
        Pointer block = Pointer.malloc(bytes + ALIGNMENT);
        if (block == null || block.isNull()) {
            throw new OutOfMemoryError("Cannot allocate " + bytes + " bytes outside the heap");
        }
        blocks.add(block);
        return new Address(block.address() + (-block.address() & (ALIGNMENT - 1)));
    }

    /** Returns room for values, not cleared. */
    DoublePointer doubles(long count) {
        return new DoublePointer(allocate(count * Double.BYTES)).capacity(count);
    }

    /** Returns zeros. */
    FloatPointer floats(long count) {
        Pointer start = allocate(count * Float.BYTES);
        Pointer.memset(new BytePointer(start), 0, count * Float.BYTES);
        return new FloatPointer(start).capacity(count);
    }

    DoublePointer copyOf(Matrix matrix) {
        DoubleBuffer source = matrix.buffer();
        DoublePointer copy = doubles(source.limit());
        for (long start = 0; start < source.limit(); start += CHUNK) {
            int length = (int) Math.min(CHUNK, source.limit() - start);
            at(copy, start).capacity(length).asBuffer().put(source.slice((int) start, length));
        }
        return copy;
    }

    static double[] read(DoublePointer source, int count) {
        double[] values = new double[count];
        source.get(values);
        return values;
    }

    static Matrix read(DoublePointer source, int rows, int columns) {
        return Matrix.wrap(rows, columns, read(source, Math.multiplyExact(rows, columns)));
    }

    static DoublePointer at(DoublePointer start, long offset) {
        return new DoublePointer(new Address(start.address() + offset * Double.BYTES));
    }

    static FloatPointer at(FloatPointer start, long offset) {
        return new FloatPointer(new Address(start.address() + offset * Float.BYTES));
    }

    @Override
    public void close() {
        blocks.forEach(Pointer::free);
        blocks.clear();
    }

    private static final class Address extends Pointer {
        Address(long value) {
            address = value;
        }
    }
}
