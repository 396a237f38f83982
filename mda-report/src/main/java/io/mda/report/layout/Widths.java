package io.mda.report.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How wide a table's columns are, counted in digits, and where a table that is too wide is cut. */
public final class Widths {
    /** The space between two columns, which holds the marks too. */
    private static final int GAP = 3;
    /** A longer name is wrapped. */
    private static final int LONGEST_NAME = 22;

    private static final int LEAST_PROSE = 14;
    private static final double SMALL_PRINT = 0.8;

    private Widths() {}

    /** Returns the least width of a column, whose title may wrap between words. */
    static double of(ShownTable table, int index) {
        TableColumn column = table.columns().get(index);
        if (column.kind() == ColumnKind.PROSE) {
            return LEAST_PROSE;
        }
        double cells = table.rows().stream()
                .map(row -> row.get(index))
                .mapToDouble(cell -> Math.max(
                        cell.text().length(),
                        SMALL_PRINT * longest(cell.detail().lines())))
                .max()
                .orElse(0);
        // A title takes about three lines at most, and its capitals are wider than digits.
        double title = Math.max(
                column.title().length() / 2.5,
                1 + longest(Stream.of(column.title().split("[ -]"))));
        return Math.min(LONGEST_NAME, Math.max(cells, title));
    }

    private static int longest(Stream<String> texts) {
        return texts.mapToInt(String::length).max().orElse(0);
    }

    static double total(ShownTable table) {
        return IntStream.range(0, table.columns().size())
                .mapToDouble(i -> of(table, i) + GAP)
                .sum();
    }

    /** Cuts a table into the fewest even parts that fit. Each repeats the names that lead a row. */
    public static List<ShownTable> split(ShownTable table, double room) {
        int names = (int) table.columns().stream()
                .takeWhile(it -> it.kind() == ColumnKind.NAME)
                .count();
        int others = table.columns().size() - names;
        List<ShownTable> parts = List.of(table);
        for (int count = 2; count <= others && parts.stream().anyMatch(part -> total(part) > room); count++) {
            parts = new ArrayList<>();
            for (int part = 0; part < count; part++) {
                int from = names + (part * others + count - 1) / count;
                int to = names + ((part + 1) * others + count - 1) / count;
                parts.add(table.with(IntStream.concat(IntStream.range(0, names), IntStream.range(from, to))
                        .boxed()
                        .toList()));
            }
        }
        return parts;
    }
}
