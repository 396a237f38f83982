package io.mda.qimc;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Few rows and columns of a sparse matrix Y that together hold all its entries. They shorten the inner dimension of
 * {@code S Y R}: a row that is left out is folded, with its column of S, into the columns that it touches.
 *
 * <p>Many entities with one or two pairs share their partners, so a cover can be a third shorter than the side. The
 * shortest is found from a maximum matching, by König's theorem.
 *
 * @param rows the rows that are kept, ascending
 * @param columns the columns that hold the entries of all other rows, ascending
 */
record Cover(int[] rows, int[] columns) {
    /** Covers a matrix given as each row's columns, and keeps every row that has more than {@code longest} entries. */
    static Cover of(int[][] entries, int columns, int longest) {
        int[] rowOf = new int[columns];
        int[] columnOf = new int[entries.length];
        Arrays.fill(rowOf, -1);
        Arrays.fill(columnOf, -1);
        // A column stays reached only if the search that reached it found no way to enlarge the matching.
        int[] reachedFrom = rowOf.clone();
        int[] queue = new int[entries.length];
        boolean[] folded = new boolean[entries.length];
        for (int row = 0; row < entries.length; row++) {
            folded[row] = entries[row].length <= longest && !augment(row, entries, rowOf, columnOf, reachedFrom, queue);
        }
        int[] reached = IntStream.range(0, columns)
                .filter(column -> reachedFrom[column] >= 0)
                .toArray();
        for (int column : reached) {
            folded[rowOf[column]] = true;
        }
        return new Cover(
                IntStream.range(0, entries.length).filter(row -> !folded[row]).toArray(), reached);
    }

    /** Searches breadth first for an alternating path from a row to a free column, and matches along it. */
    private static boolean augment(
            int root, int[][] entries, int[] rowOf, int[] columnOf, int[] reachedFrom, int[] queue) {
        queue[0] = root;
        int queued = 1;
        for (int next = 0; next < queued; next++) {
            for (int column : entries[queue[next]]) {
                if (reachedFrom[column] >= 0) {
                    continue;
                }
                reachedFrom[column] = queue[next];
                if (rowOf[column] >= 0) {
                    queue[queued++] = rowOf[column];
                    continue;
                }
                int free = column;
                while (free >= 0) {
                    int row = reachedFrom[free];
                    int released = columnOf[row];
                    rowOf[free] = row;
                    columnOf[row] = free;
                    free = released;
                }
                // The queued rows still hold, between them, exactly the columns that this search reached.
                for (int i = 0; i < queued; i++) {
                    reachedFrom[columnOf[queue[i]]] = -1;
                }
                return true;
            }
        }
        return false;
    }

    int size() {
        return rows.length + columns.length;
    }
}
