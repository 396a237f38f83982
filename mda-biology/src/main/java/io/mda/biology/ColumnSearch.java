package io.mda.biology;

import io.mda.tables.columns.Header;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds a table's column by what it holds, so that neither a header nor an order of columns is needed. */
final class ColumnSearch {
    private ColumnSearch() {}

    /** Returns the first column, other than {@code taken}, with the most distinct cells that are wanted. */
    static OptionalInt holding(Header table, Predicate<String> wanted, int taken) {
        List<Set<String>> cells = new ArrayList<>();
        table.forEachRow(row -> {
            for (int column = 0; column < row.filled(); column++) {
                if (column == cells.size()) {
                    cells.add(new HashSet<>());
                }
                if (column != taken && !row.isEmpty(column)) {
                    cells.get(column).add(row.cell(column));
                }
            }
        });
        long[] counts = cells.stream()
                .mapToLong(column -> column.stream().filter(wanted).count())
                .toArray();
        long most = Arrays.stream(counts).max().orElse(0);
        return IntStream.range(0, counts.length)
                .filter(i -> most > 0 && counts[i] == most)
                .findFirst();
    }
}
