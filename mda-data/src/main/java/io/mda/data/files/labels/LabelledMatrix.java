package io.mda.data.files.labels;

import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table read as a matrix: which leading rows and columns are labels, and not values.
 *
 * @param header the rows that label the columns
 * @param labelColumns how many columns label the rows, with any empty ones before them
 * @param labelColumn the one of them that names the rows, or -1
 */
public record LabelledMatrix(Header header, int labelColumns, int labelColumn) {
    private static final int MOST_LABELS = 3;

    /** What R, MATLAB and pandas call a column that has no name. */
    private static final Pattern FILLER = Pattern.compile("(?:V|X|Var|Column|Unnamed: )(\\d+)");

    public static LabelledMatrix of(Frame frame, Optional<Boolean> headed) {
        Header header = Header.ofMatrix(frame, headed);
        List<Column> labels = header.columns().stream()
                .limit(Math.min(MOST_LABELS, frame.width() - 1))
                .takeWhile(column -> isMargin(frame, column) || labelsRows(header, column))
                .toList();
        // Of several, the miRNAs name the rows, else the first with text, else the last.
        List<Column> best = new ArrayList<>(Column.where(labels, Column::hasMirnas));
        best.addAll(Column.where(labels, Column::isText));
        labels.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> !isMargin(frame, last))
                .ifPresent(best::add);
        return new LabelledMatrix(
                header, labels.size(), best.isEmpty() ? -1 : best.get(0).index());
    }

    /** A table on a sheet need not start in the first column. */
    private static boolean isMargin(Frame frame, Column column) {
        return frame.sample().stream().allMatch(row -> row.isEmpty(column.index()));
    }

    /** Labels are words, or stand below an empty corner, or are numbers that all differ, as the last column's do not. */
    private static boolean labelsRows(Header header, Column column) {
        Frame frame = header.frame();
        boolean noCorner = frame.top().isEmpty(0) || frame.top().filled() == frame.width() - 1;
        boolean belowCorner = header.rows() > 0 && column.index() == 0 && noCorner;
        boolean valuesDiffer =
                column.rows().size() > 2 && new Column(frame.width() - 1, "", column.rows()).numbersRows();
        boolean rowNumbers = column.numbersRows() && column.any(value -> value > 1) && !valuesDiffer;
        return !column.isBlank() && (column.isText() || belowCorner || rowNumbers);
    }

    public Frame frame() {
        return header.frame();
    }

    public int columns() {
        return frame().width() - labelColumns;
    }

    /** Returns the cell above the row labels, which may say what the rows are. */
    public String corner() {
        Row top = frame().top();
        return header.rows() == 0 || labelColumn < 0 || top.filled() == columns() ? "" : top.cell(labelColumn);
    }

    /** Returns the columns' labels, or none. R leaves out the cell above the row labels. */
    public List<String> columnLabels() {
        if (header.rows() == 0) {
            return List.of();
        }
        Row row = frame().sample().get(header.rows() - 1);
        boolean cornerless = labelColumns == 1 && row.filled() == columns() && !row.isEmpty(0);
        String first = row.cell(0);
        boolean cornerWord = first.length() > 2
                && HeaderWords.USUAL.isHeader(first)
                && !FILLER.matcher(first).matches();
        if (row.filled() > frame().width() || (cornerless && cornerWord)) {
            throw frame().ragged(row);
        }
        int from = cornerless ? 0 : labelColumns;
        return plain(IntStream.range(from, from + columns())
                .mapToObj(i -> WrittenNames.name(frame().file(), row, i))
                .toList());
    }

    /** Gives each row of values, and returns the rows' labels, or none. */
    public List<String> forEachRow(Notes notes, Consumer<Row> action) {
        List<String> labels = new ArrayList<>();
        Path file = frame().file();
        header.forEachRow(row -> false, notes.on(file), row -> {
            labels.add(labelColumn < 0 ? "" : WrittenNames.name(file, row, labelColumn));
            row.checkLimit(file, Math.max(labels.size(), columns()));
            action.accept(row);
        });
        return labelColumn < 0 ? List.of() : plain(labels);
    }

    /** Writes labels that only count, such as V1, as plain numbers. ICD's codes V70 and X58 do not count. */
    private static List<String> plain(List<String> labels) {
        List<String> numbers = new ArrayList<>(labels);
        numbers.replaceAll(label -> FILLER.matcher(label).matches() ? label.replaceAll("\\D", "") : label);
        return WrittenNames.ofEdge(numbers, numbers.size()).counts() ? numbers : labels;
    }

    public String description(int rows) {
        String edges = labelColumn < 0 ? "columns" : header.rows() == 0 ? "rows" : "rows and columns";
        String kind = labelColumn < 0 && header.rows() == 0 ? "a bare matrix" : "a matrix with labelled " + edges;
        return frame().table().description() + ", read as " + kind + ", " + rows + " x " + columns();
    }
}
