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

    /** The matrix whose memory this one uses, if that is not its own. */
    private final @Nullable FloatMatrix owner;

    FloatMatrix(Algebra algebra, int rows, int columns, @Nullable FloatPointer pointer) {
        this.algebra = algebra;
        this.rows = rows;
        this.columns = columns;
        this.pointer = pointer;
        this.owner = null;
        this.values =
                pointer == null || rows * columns == 0 ? FloatBuffer.allocate(rows * columns) : pointer.asBuffer();
    }

    private FloatMatrix(FloatMatrix owner, int rows, int columns) {
        this.algebra = owner.algebra;
        this.rows = rows;
        this.columns = columns;
        this.pointer = owner.pointer;
        this.owner = owner;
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

    /** Sets this to {@code A A'} or, if A is transposed, to {@code A' A}. That takes half the work of a product. */
    public void setGram(FloatMatrix a, boolean transpose) {
        int inner = transpose ? a.rows : a.columns;
        if (pointer == null
                || a.pointer == null
                || rows != columns
                || rows != (transpose ? a.columns : a.rows)
                || rows * inner == 0
                || equals(a)) {
            multiply(1, a, transpose, a, !transpose, 0);
            return;
        }
        a.values();
        FloatBuffer result = values();
        OpenBlas.gram(a.pointer, transpose, rows, inner, pointer);
        // In strips, so that both triangles are read and written within cached lines.
        for (int start = 0; start < rows; start += 16) {
            for (int i = start; i < rows; i++) {
                for (int j = start; j < Math.min(i, start + 16); j++) {
                    result.put(j + i * rows, result.get(i + j * rows));
                }
            }
        }
    }

    /** Sets this to {@code L B} for a lower triangular L, in half the work of a product. */
    public void setProductOfLower(FloatMatrix lower, FloatMatrix b) {
        if (pointer == null
                || lower.pointer == null
                || lower.rows != rows
                || lower.columns != rows
                || b.rows != rows
                || b.columns != columns
                || rows * columns == 0
                || equals(lower)) {
            setProduct(lower, b);
            return;
        }
        lower.values();
        values().put(0, b.values(), 0, rows * columns);
        OpenBlas.multiplyByLower(lower.pointer, rows, columns, pointer);
    }

    /** Replaces this symmetric matrix by its eigenvectors, and returns its eigenvalues, ascending. */
    public double[] decompose() {
        if (pointer != null && rows == columns && rows > 0) {
            values();
            return OpenBlas.decomposeInPlace(pointer, rows);
        }
        Algebra.Eigen eigen = algebra.eigen(toMatrix());
        write(eigen.vectors());
        return eigen.values();
    }

    /** Returns a matrix of another shape that is no larger, in the same memory. It closes with this one. */
    public FloatMatrix reshaped(int newRows, int newColumns) {
        Objects.checkFromIndexSize(0, newRows * newColumns, rows * columns);
        return new FloatMatrix(this, newRows, newColumns);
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
        FloatBuffer open = owner == null ? values : owner.values();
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
