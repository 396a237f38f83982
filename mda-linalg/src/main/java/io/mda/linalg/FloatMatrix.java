package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.bytedeco.javacpp.FloatPointer;
import org.jspecify.annotations.Nullable;

/**
 * A writable, column-major, single-precision matrix of a {@link Workspace}. For work cell by cell, copy it to an array
 * and back: the copies cost little, and the compiler vectorises loops over arrays. Several threads may read and write
 * different columns at once.
 */
public final class FloatMatrix {
    /**
     * Products of smaller values are subnormal, and many processors take a hundred times as long over those. Write 0 in
     * their place.
     */
    public static final float NEGLIGIBLE = 1e-18f;

    private final Algebra algebra;
    private final int rows;
    private final int columns;
    private final @Nullable FloatPointer pointer;
    private @Nullable FloatBuffer values;

    FloatMatrix(Algebra algebra, int rows, int columns, @Nullable FloatPointer pointer) {
        this.algebra = algebra;
        this.rows = rows;
        this.columns = columns;
        this.pointer = pointer;
        this.values =
                pointer == null || rows * columns == 0 ? FloatBuffer.allocate(rows * columns) : pointer.asBuffer();
    }

    /** Rounds to single precision; a value under {@link #NEGLIGIBLE} becomes 0. */
    public static float round(double value) {
        float single = (float) value;
        return Math.abs(single) < NEGLIGIBLE ? 0 : single;
    }

    /** Rounds every value, as {@link #round(double)} does. */
    public static void round(double[] values, float[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = round(values[i]);
        }
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    /** Sets this to {@code A B}. */
    public void setProduct(FloatMatrix a, FloatMatrix b) {
        multiply(1, a, false, b, false, 0);
    }

    /** Sets this to {@code scale op(A) op(B) + keep this}, where op transposes if asked. */
    public void multiply(
            float scale, FloatMatrix a, boolean transposeA, FloatMatrix b, boolean transposeB, float keep) {
        Product shape = Product.of(a.rows, a.columns, transposeA, b.rows, b.columns, transposeB);
        if (shape.rows() != rows || shape.columns() != columns) {
            throw new IllegalArgumentException(
                    "A product of " + shape.rows() + " x " + shape.columns() + " does not fit " + this);
        }
        FloatBuffer left = a.values();
        FloatBuffer right = b.values();
        FloatBuffer result = values();
        if (equals(a) || equals(b)) {
            throw new IllegalArgumentException("A product cannot overwrite its own operand");
        }
        if (pointer != null && a.pointer != null && b.pointer != null) {
            OpenBlas.multiply(algebra, shape, scale, a.pointer, b.pointer, keep, pointer);
        } else {
            OjAlgo.multiply(algebra, shape, scale, left, right, keep, result);
        }
    }

    /** Copies all values, column by column, to the start of an array. */
    public void read(float[] target) {
        values().get(0, target, 0, rows * columns);
    }

    /** Copies each column to an array of its own. */
    public void read(float[][] target) {
        for (int j = 0; j < columns; j++) {
            readColumn(j, target[j]);
        }
    }

    /** Copies a column to the start of an array. */
    public void readColumn(int column, float[] target) {
        values().get(Objects.checkIndex(column, columns) * rows, target, 0, rows);
    }

    /** Takes all values, column by column, from the start of an array. */
    public void write(float[] source) {
        values().put(0, source, 0, rows * columns);
    }

    /** Takes each column from an array of its own. */
    public void write(float[][] source) {
        for (int j = 0; j < columns; j++) {
            writeColumn(j, source[j]);
        }
    }

    /** Takes the values of a matrix of this shape, as {@link #round(double)} rounds them. */
    public void write(Matrix source) {
        double[] column = new double[rows];
        float[] rounded = new float[rows];
        for (int j = 0; j < columns; j++) {
            source.copyColumn(j, column);
            round(column, rounded);
            writeColumn(j, rounded);
        }
    }

    /** Takes a column from the start of an array. */
    public void writeColumn(int column, float[] source) {
        values().put(Objects.checkIndex(column, columns) * rows, source, 0, rows);
    }

    /** Returns a copy in double precision, which outlives the workspace. */
    public Matrix toMatrix() {
        FloatBuffer source = values();
        double[] copy = new double[rows * columns];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = source.get(i);
        }
        return Matrix.wrap(rows, columns, copy);
    }

    private FloatBuffer values() {
        FloatBuffer open = values;
        if (open == null) {
            throw new IllegalStateException("The workspace is closed");
        }
        return open;
    }

    void release() {
        values = null;
    }

    @Override
    public String toString() {
        return rows + " x " + columns;
    }
}
