package io.mda.api;

import java.io.Serializable;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.ojalgo.matrix.store.MatrixStore;
import org.ojalgo.matrix.store.R064Store;
import org.ojalgo.structure.Access2D;

/**
 * A dense, column-major, read-only matrix. It never gives out its array, so predictors can share it; to write, take
 * {@link #toArray()}. Products and decompositions are in {@link Algebra}, and all of ojAlgo is behind {@link #view()}.
 */
public final class Matrix implements Serializable {
    private final int rows;
    private final int columns;
    private final double[] values;

    /** Gives the value of a cell. */
    @FunctionalInterface
    public interface Cells {
        /** Returns the value at a row and column. */
        double at(int row, int column);
    }

    private Matrix(int rows, int columns, double[] values) {
        if (rows < 0 || columns < 0 || (long) rows * columns != values.length) {
            throw new IllegalArgumentException(values.length + " values do not fill " + rows + " x " + columns);
        }
        this.rows = rows;
        this.columns = columns;
        this.values = values;
    }

    /** Takes over an array, without a copy: cell (i, j) is at {@code i + j * rows}. Do not write to it afterwards. */
    public static Matrix wrap(int rows, int columns, double[] columnMajor) {
        return new Matrix(rows, columns, columnMajor);
    }

    /** Computes every cell, column by column. */
    public static Matrix of(int rows, int columns, Cells cells) {
        double[] values = new double[Math.multiplyExact(rows, columns)];
        for (int j = 0; j < columns; j++) {
            for (int i = 0; i < rows; i++) {
                values[i + j * rows] = cells.at(i, j);
            }
        }
        return new Matrix(rows, columns, values);
    }

    /** Copies rows of equal length. */
    public static Matrix ofRows(double[]... rows) {
        int columns = rows.length == 0 ? 0 : rows[0].length;
        if (Arrays.stream(rows).anyMatch(row -> row.length != columns)) {
            throw new IllegalArgumentException("Not every row has " + columns + " values");
        }
        return of(rows.length, columns, (i, j) -> rows[i][j]);
    }

    /** Copies an ojAlgo matrix. */
    public static Matrix copyOf(Access2D<?> source) {
        return of(source.getRowDim(), source.getColDim(), source::doubleValue);
    }

    /** Returns the identity matrix. */
    public static Matrix identity(int size) {
        return of(size, size, (i, j) -> i == j ? 1 : 0);
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns one cell. */
    public double get(int row, int column) {
        return values[Objects.checkIndex(row, rows) + column * rows];
    }

    /** Returns a column-major copy to write in. */
    public double[] toArray() {
        return values.clone();
    }

    /** Copies one column into the start of an array. */
    public void copyColumn(int column, double[] target) {
        System.arraycopy(values, column * rows, target, 0, rows);
    }

    /** Returns a read-only, column-major view for bulk reads. */
    public DoubleBuffer buffer() {
        return DoubleBuffer.wrap(values).asReadOnlyBuffer();
    }

    /** Returns a read-only ojAlgo view, without a copy. */
    public MatrixStore<Double> view() {
        return R064Store.FACTORY.makeWrapper(new Access2D<Double>() {
            @Override
            public int getRowDim() {
                return rows;
            }

            @Override
            public int getColDim() {
                return columns;
            }

            @Override
            public double doubleValue(int row, int column) {
                return Matrix.this.get(row, column);
            }

            @Override
            public Double get(long row, long column) {
                return Matrix.this.get((int) row, (int) column);
            }
        });
    }

    /** Returns the transpose. */
    public Matrix transpose() {
        double[] result = new double[values.length];
        // Strips of 16 columns keep both the reads and the writes within cached lines.
        for (int start = 0; start < columns; start += 16) {
            int end = Math.min(columns, start + 16);
            for (int i = 0; i < rows; i++) {
                for (int j = start; j < end; j++) {
                    result[j + i * columns] = values[i + j * rows];
                }
            }
        }
        return new Matrix(columns, rows, result);
    }

    /** Applies a function to every cell. */
    public Matrix map(DoubleUnaryOperator function) {
        double[] result = new double[values.length];
        Arrays.setAll(result, i -> function.applyAsDouble(values[i]));
        return new Matrix(rows, columns, result);
    }

    /** Applies a function to the matching cells of this matrix and another of its shape. */
    public Matrix combine(Matrix other, DoubleBinaryOperator function) {
        if (rows != other.rows || columns != other.columns) {
            throw new IllegalArgumentException("Cannot combine " + this + " with " + other);
        }
        double[] result = new double[values.length];
        Arrays.setAll(result, i -> function.applyAsDouble(values[i], other.values[i]));
        return new Matrix(rows, columns, result);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Matrix that && rows == that.rows && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * rows + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return rows + " x " + columns;
    }
}
