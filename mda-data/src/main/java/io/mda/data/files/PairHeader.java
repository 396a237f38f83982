package io.mda.data.files;

import io.mda.tables.MirnaNames;
import io.mda.tables.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The header of a pair list or a list of triples.
 *
 * @param frame the table
 * @param rows how many of its first rows are not data
 * @param cells a header for each column, or none at all
 */
record PairHeader(Frame frame, int rows, List<String> cells) {
    static PairHeader of(Frame frame, Optional<Boolean> given, Headers headers) {
        List<Row> sample = frame.sample();
        int rows = given.orElseGet(() -> isHeader(frame, 0, headers)) ? 1 : 0;
        // A title as wide as the table, or pandas' column numbers, may stand above the header.
        if (given.isEmpty()
                && rows == 1
                && sample.size() > 2
                && sample.get(1).cells().stream().anyMatch(headers::isHeader)
                && isHeader(frame, 1, headers)) {
            rows = 2;
        }
        if (rows == 0) {
            return new PairHeader(frame, 0, List.of());
        }
        if (rows >= sample.size()) {
            throw frame.fault(sample.get(0), "the file has a header, but no rows.");
        }
        Row header = sample.get(rows - 1);
        List<String> cells = new ArrayList<>(header.cells());
        if (frame.table().separator().isPresent() && header.size() < frame.width()) {
            // R writes no header above its row names, which are all different.
            Column first = new Column(0, "", sample.subList(rows, sample.size()));
            boolean rowNames = header.size() == frame.width() - 1 && first.isDistinct() && !first.hasMirnas();
            if (!rowNames && cells.stream().noneMatch(headers::isHeader)) {
                return new PairHeader(frame, rows, List.of());
            }
            if (!rowNames) {
                throw frame.fault(
                        header,
                        "the header has " + Notes.count(header.size(), "cell") + ", but the rows have " + frame.width()
                                + ". A name with the separator in it needs quotes.");
            }
            cells.add(0, "");
        } else if (header.filled() > frame.width() && cells.get(0).equals("#")) {
            cells.remove(0);
        } else if (header.filled() > frame.width() && headers.namesBothSides(header)) {
            throw frame.ragged(header);
        }
        return new PairHeader(frame, rows, cells);
    }

    /** Tells whether a cell is like those below it: a number above numbers, or a name that comes again. */
    private static boolean continuesBelow(Row top, Column column) {
        int i = column.index();
        return top.isNumber(i)
                ? !column.isText() && !column.isBlank()
                : !top.isEmpty(i)
                        && column.rows().stream()
                                .anyMatch(row -> row.cell(i).equals(top.cell(i))
                                        && !row.cells().equals(top.cells()));
    }

    private static boolean isHeader(Frame frame, int place, Headers headers) {
        Row top = frame.sample().get(place);
        List<Row> rest = frame.sample().subList(place + 1, frame.sample().size());
        if (top.cells().stream().anyMatch(MirnaNames::looksLike)) {
            return false;
        }
        if (headers.namesBothSides(top)
                || top.cells().stream().allMatch(cell -> cell.isEmpty() || isPlainHeader(cell, rest, headers))) {
            return true;
        }
        if (countsColumns(top, frame.width())) {
            return isPandasHeader(frame, top, rest);
        }
        if (IntStream.range(0, frame.width()).anyMatch(i -> continuesBelow(top, new Column(i, "", rest)))) {
            return false;
        }
        for (int i = 0; i < frame.width() && !rest.isEmpty(); i++) {
            Column column = new Column(i, "", rest);
            String cell = top.cell(i);
            boolean wordAboveNumbers = Marks.isText(top, i) && !column.isText() && !column.isBlank();
            boolean wordAboveMirnas = column.hasMirnas() && !NameColumn.mayBeMirna(cell) && !Marks.isMissing(cell);
            if (wordAboveNumbers || wordAboveMirnas || isWordAboveCodes(cell, column)) {
                return true;
            }
        }
        return top.cells().stream()
                        .anyMatch(cell -> headers.side(cell).isPresent()
                                && cell.length() > 1
                                && isPlainHeader(cell, rest, headers))
                && top.cells().stream().noneMatch(cell -> cell.matches(".*\\d\\d.*"));
    }

    /** A word such as "cancer" or "V1" heads a column, unless the column has it, or more like it, further down. */
    private static boolean isPlainHeader(String cell, List<Row> rest, Headers headers) {
        String shape = cell.replaceAll("\\d", "");
        return headers.isHeader(cell)
                && rest.stream()
                        .limit(2000)
                        .flatMap(row -> row.cells().stream())
                        .noneMatch(other -> other.startsWith(shape)
                                && other.substring(shape.length()).matches("\\d*"));
    }

    private static boolean isWordAboveCodes(String cell, Column column) {
        Predicate<String> code = Pattern.compile("\\d\\d").asPredicate();
        return column.rows().size() >= 10
                && cell.matches("\\D+")
                && column.rows().stream().allMatch(row -> code.test(row.cell(column.index())));
    }

    private static boolean countsColumns(Row row, int width) {
        int from = row.isEmpty(0) ? 1 : 0;
        return width - from >= 2
                && IntStream.range(from, width).allMatch(i -> row.cell(i).equals(Integer.toString(i - from)));
    }

    /** pandas heads unnamed columns 0, 1, which is also a pair of indices. */
    private static boolean isPandasHeader(Frame frame, Row top, List<Row> rest) {
        Column first = new Column(0, "", rest);
        Column second = new Column(1, "", rest);
        if (top.isEmpty(0) || frame.width() > 2 || first.isText() || second.isText()) {
            return true;
        }
        if (frame.table().separator().isEmpty() && frame.table().description().matches("(MATLAB|NumPy).*")) {
            return false;
        }
        if (!(first.any(value -> value == 0) || second.any(value -> value == 0))
                || rest.stream().anyMatch(row -> row.number(0) == 0 && row.number(1) == 1)) {
            return true;
        }
        throw frame.fault(
                top,
                "'0, 1' may be a pair or the header that pandas writes. Give --header or --no-header ('header' in a spec).");
    }

    List<Column> columns() {
        List<Row> body = frame.sample().subList(rows, frame.sample().size());
        return IntStream.range(0, frame.width())
                .mapToObj(i -> new Column(i, i < cells.size() ? cells.get(i) : "", body))
                .toList();
    }

    /** Tells whether a row is the header again, as where files were joined. */
    boolean repeatedBy(Row row) {
        return rows > 0
                && row.cell(1).equals(frame.sample().get(rows - 1).cell(1))
                && row.cells().equals(frame.sample().get(rows - 1).cells());
    }
}
