package io.mda.tables;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the values of a table, with one decimal mark for each column.
 *
 * <p>A cell such as {@code 1,234} is a little over one or over a thousand. The rest of its column decides, or else the rest
 * of the table. The table is searched for such signs only when a cell needs them.
 */
public final class NumberColumns {
    private static final Pattern EITHER = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** Thousands that cannot be decimals: there are several groups, or decimals follow. Group 1 stands between thousands. */
    private static final Pattern GROUPED =
            Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}([.,'\u2019\\h])\\d{3}(?:\\1\\d{3})*+(?:(?!\\1)[.,]\\d+)?");

    /** After so many cells with one decimal mark and none with the other, the rest of the table is not searched. */
    private static final int ENOUGH = 1000;

    /** What a cell shows of its column. */
    private enum Sign {
        DECIMAL_POINT,
        DECIMAL_COMMA,
        WHOLE_NUMBER,
        /** A cell such as 12.500, whose last zero is needless if it is a decimal. */
        TRAILING_ZERO
    }

    private final Table table;
    private final Map<Integer, Set<Sign>> signsByColumn = new HashMap<>();
    private final Map<Sign, Integer> counts = new EnumMap<>(Sign.class);
    private boolean searched;

    /** Prepares to read a table's values. */
    public NumberColumns(Table table) {
        this.table = table;
    }

    /** Tells whether a cell holds a number, with or without marks between its thousands. */
    public static boolean isNumber(Row row, int column) {
        return row.isNumber(column) || GROUPED.matcher(row.cell(column)).matches();
    }

    /**
     * Returns a cell's value, or NaN if it is no number.
     *
     * @throws InputException if it can be read in two ways, and nothing in the table says which
     */
    public double value(Row row, int column) {
        double plain = row.number(column);
        if (Math.abs(plain) < 1 || !row.isWritten(column)) {
            return plain;
        }
        String cell = row.cell(column);
        if (Double.isNaN(plain)) {
            Matcher grouped = GROUPED.matcher(cell);
            return grouped.matches() ? Decimals.parse(cell.replace(grouped.group(1), "")) : plain;
        }
        return isEither(cell) && !isDecimal(row, column) ? Decimals.parse(cell.replaceAll("[.,]", "")) : plain;
    }

    private static boolean isEither(String cell) {
        char mark = cell.length() < 5 ? ' ' : cell.charAt(cell.length() - 4);
        return (mark == '.' || mark == ',') && EITHER.matcher(cell).matches();
    }

    private boolean isDecimal(Row row, int column) {
        boolean comma = row.cell(column).contains(",");
        // A workbook's numbers come with a decimal point, whatever it shows.
        if (!comma && table.separator().isEmpty()) {
            return true;
        }
        search();
        Set<Sign> own = signsByColumn.getOrDefault(column, Set.of());
        // Semicolons suggest decimal commas, so the points of other columns do not make thousands of a comma there.
        boolean semicolons = table.separator().equals(Optional.of(Separator.SEMICOLON));
        Set<Sign> others = comma && semicolons && !counts.containsKey(Sign.DECIMAL_COMMA) ? Set.of() : counts.keySet();
        for (Set<Sign> signs : List.of(own, others)) {
            if (signs.contains(Sign.DECIMAL_POINT) != signs.contains(Sign.DECIMAL_COMMA)) {
                return comma == signs.contains(Sign.DECIMAL_COMMA);
            }
        }
        boolean mayBeCounts = own.contains(Sign.WHOLE_NUMBER)
                && (semicolons
                        || (own.contains(Sign.TRAILING_ZERO)
                                && !table.separator().equals(Optional.of(Separator.COMMA))));
        if (!comma && !mayBeCounts) {
            return true;
        }
        String cell = row.cell(column);
        throw row.fault(
                table.file(),
                column,
                ", which may be " + cell.replaceAll("[.,]", "") + " or " + Row.text(row.number(column))
                        + ", and no other cell shows which. Save the table with commas between its cells, decimal points, and no mark between thousands.");
    }

    private void search() {
        if (!searched) {
            searched = true;
            table.read(row -> {
                for (int column = 0; column < row.size(); column++) {
                    note(row, column);
                }
                int points = counts.getOrDefault(Sign.DECIMAL_POINT, 0);
                int commas = counts.getOrDefault(Sign.DECIMAL_COMMA, 0);
                return Math.max(points, commas) < ENOUGH || Math.min(points, commas) > 0;
            });
        }
    }

    private void note(Row row, int column) {
        sign(row, column).ifPresent(sign -> {
            signsByColumn
                    .computeIfAbsent(column, any -> EnumSet.noneOf(Sign.class))
                    .add(sign);
            counts.merge(sign, 1, Integer::sum);
        });
    }

    private Optional<Sign> sign(Row row, int column) {
        String cell = row.cell(column);
        if (!isNumber(row, column)) {
            return Optional.empty();
        }
        if (isEither(cell)) {
            return Optional.of(Sign.TRAILING_ZERO).filter(any -> cell.endsWith("0"));
        }
        int last = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
        if (last < 0) {
            // Programs write a bare 0 or 1 among decimals, and a header may number its columns.
            return Optional.of(Sign.WHOLE_NUMBER).filter(any -> Math.abs(row.number(column)) > 1 && row.line() > 1);
        }
        // A mark that comes twice stands between thousands, so the other one is the decimal mark.
        boolean point = (cell.charAt(last) == '.') == (cell.indexOf(cell.charAt(last)) == last);
        return Optional.of(point ? Sign.DECIMAL_POINT : Sign.DECIMAL_COMMA)
                .filter(any -> !point || table.separator().isPresent());
    }
}
