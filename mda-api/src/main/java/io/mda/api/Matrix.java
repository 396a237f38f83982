package io.mda.api;

import java.io.Serializable;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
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

    /** Copies columns that each have {@code rows} values. */
    public static Matrix ofColumns(int rows, double[]... columns) {
        double[] values = new double[Math.multiplyExact(rows, columns.length)];
        for (int j = 0; j < columns.length; j++) {
            checkLength(columns[j], rows, "rows");
            System.arraycopy(columns[j], 0, values, j * rows, rows);
        }
        return new Matrix(rows, columns.length, values);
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

    /** Returns a copy to write in, with one array a column. */
    public double[][] toColumns() {
        double[][] copy = new double[columns][];
        Arrays.setAll(copy, j -> Arrays.copyOfRange(values, j * rows, (j + 1) * rows));
        return copy;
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
        checkShape(other);
        double[] result = new double[values.length];
        Arrays.setAll(result, i -> function.applyAsDouble(values[i], other.values[i]));
        return new Matrix(rows, columns, result);
    }

    /** Returns the sum of all cells. */
    public double sum() {
        return sum(0, 1, values.length);
    }

    private double sum(int start, int step, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[start + i * step];
        }
        return sum;
    }

    /** Returns each row's sum. */
    public double[] rowSums() {
        return IntStream.range(0, rows).mapToDouble(i -> sum(i, rows, columns)).toArray();
    }

    /** Returns each column's sum. */
    public double[] columnSums() {
        return IntStream.range(0, columns)
                .mapToDouble(j -> sum(j * rows, 1, rows))
                .toArray();
    }

    /** Returns the cells (i, i). */
    public double[] diagonal() {
        return IntStream.range(0, Math.min(rows, columns))
                .mapToDouble(i -> get(i, i))
                .toArray();
    }

    /** Returns the sum of the diagonal. */
    public double trace() {
        return sum(0, rows + 1, Math.min(rows, columns));
    }

    /** Returns the sum of the products of matching cells. */
    public double dot(Matrix other) {
        checkShape(other);
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += values[i] * other.values[i];
        }
        return sum;
    }

    /** Returns the sum of the squares of all cells. */
    public double squaredNorm() {
        return dot(this);
    }

    /** Returns {@code this + other}. */
    public Matrix plus(Matrix other) {
        return plus(1, other);
    }

    /** Returns {@code this + weight other}. */
    public Matrix plus(double weight, Matrix other) {
        checkShape(other);
        double[] result = toArray();
        for (int i = 0; i < result.length; i++) {
            result[i] += weight * other.values[i];
        }
        return new Matrix(rows, columns, result);
    }

    /** Returns {@code this - other}. */
    public Matrix minus(Matrix other) {
        return plus(-1, other);
    }

    /** Returns {@code this + value I}. */
    public Matrix plusDiagonal(double value) {
        double[] result = toArray();
        for (int i = 0; i < Math.min(rows, columns); i++) {
            result[i + i * rows] += value;
        }
        return new Matrix(rows, columns, result);
    }

    /** Multiplies every cell by a number. */
    public Matrix times(double factor) {
        double[] result = toArray();
        for (int i = 0; i < result.length; i++) {
            result[i] *= factor;
        }
        return new Matrix(rows, columns, result);
    }

    /** Multiplies each row by its own factor: {@code diag(factors) this}. */
    public Matrix scaleRows(double[] factors) {
        checkLength(factors, rows, "rows");
        double[] result = toArray();
        for (int start = 0; start < result.length; start += rows) {
            for (int i = 0; i < rows; i++) {
                result[start + i] *= factors[i];
            }
        }
        return new Matrix(rows, columns, result);
    }

    /** Multiplies each column by its own factor: {@code this diag(factors)}. */
    public Matrix scaleColumns(double[] factors) {
        checkLength(factors, columns, "columns");
        double[] result = toArray();
        for (int j = 0; j < columns; j++) {
            double factor = factors[j];
            for (int i = j * rows; i < (j + 1) * rows; i++) {
                result[i] *= factor;
            }
        }
        return new Matrix(rows, columns, result);
    }

    private void checkShape(Matrix other) {
        if (rows != other.rows || columns != other.columns) {
            throw new IllegalArgumentException("Cannot combine " + this + " with " + other);
        }
    }

    private static void checkLength(double[] given, int wanted, String of) {
        if (given.length != wanted) {
            throw new IllegalArgumentException(given.length + " values do not match " + wanted + " " + of);
        }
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
