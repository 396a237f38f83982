package io.mda.linalg;

import io.mda.api.Algebra;
import java.util.function.Consumer;

/** The shape of {@code C = op(A) op(B)}, where C is {@code rows x columns} and op may transpose. */
record Product(boolean transposeA, boolean transposeB, int rows, int columns, int inner) {
    private static final int TILE_LENGTH = 320;
    private static final double SMALLEST_SPLIT = 2e7;

    /** A block of C, with the place of its first value in each column-major operand. */
    record ProductTile(int row, int column, int rows, int columns, long startA, long startB, long startC) {}

    /** Takes the shapes as they are stored. */
    static Product of(int rowsA, int columnsA, boolean transposeA, int rowsB, int columnsB, boolean transposeB) {
        int inner = transposeA ? rowsA : columnsA;
        if (inner != (transposeB ? columnsB : rowsB)) {
            throw new IllegalArgumentException("Cannot multiply " + describe(rowsA, columnsA, transposeA) + " by "
                    + describe(rowsB, columnsB, transposeB));
        }
        return new Product(transposeA, transposeB, transposeA ? columnsA : rowsA, transposeB ? rowsB : columnsB, inner);
    }

    private static String describe(int rows, int columns, boolean transposed) {
        return (transposed ? "the transpose of " : "") + rows + " x " + columns;
    }

    int strideA() {
        return Math.max(1, transposeA ? inner : rows);
    }

    int strideB() {
        return Math.max(1, transposeB ? columns : inner);
    }

    boolean isEmpty() {
        return rows == 0 || columns == 0 || inner == 0;
    }

    /**
     * Cuts C across its longer side. The cuts depend on the shape alone, so every sum is taken in the same order on any
     * number of threads.
     */
    void forEachTile(Algebra algebra, Consumer<ProductTile> kernel) {
        if (rows == 0 || columns == 0) {
            return;
        }
        int length = Math.max(rows, columns);
        int wanted = (double) rows * columns * inner < SMALLEST_SPLIT ? 1 : 2 * ceiling(length, 2 * TILE_LENGTH);
        int step = 16 * ceiling(length, 16 * wanted);
        algebra.forEach(ceiling(length, step), index -> {
            int start = index * step;
            int size = Math.min(step, length - start);
            kernel.accept(rows > columns ? tile(start, 0, size, columns) : tile(0, start, rows, size));
        });
    }

    private ProductTile tile(int row, int column, int height, int width) {
        long startA = transposeA ? (long) row * inner : row;
        long startB = transposeB ? column : (long) column * inner;
        return new ProductTile(row, column, height, width, startA, startB, row + (long) column * rows);
    }

    private static int ceiling(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
