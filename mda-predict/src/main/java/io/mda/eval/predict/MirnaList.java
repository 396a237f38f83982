package io.mda.eval.predict;

import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.names.MirnaNames;
import io.mda.tables.Row;
import io.mda.tables.Table;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A user's own miRNAs: a bare list, or a table with a column of them, as DESeq2 or edgeR writes it.
 *
 * @param file where it came from, for messages
 * @param headers one for each column; a table with none gets {@code input}, {@code column-2} and so on
 * @param rows every row, in order, as wide as the headers
 * @param column the one that holds the miRNAs
 * @param notes how it was read
 */
public record MirnaList(Path file, List<String> headers, List<List<String>> rows, int column, List<String> notes) {
    /** The most rows that a list may have. */
    public static final int MOST_ROWS = 20_000;

    /** The most bytes. */
    public static final int MOST_BYTES = 5 << 20;

    /** What a list past either limit is told. */
    public static final String TOO_LONG = "a list may have 20,000 rows and 5 MB. Keep only the miRNAs.";

    private static final Pattern GAPS = Pattern.compile("[\\s,;]+");

    /** Reads a file. Its miRNAs are in the column that is named, or else in the first that holds the most. */
    public static MirnaList read(TableFile source, Optional<String> column) {
        if (source.path().toFile().length() > MOST_BYTES) {
            throw InputException.in(source.path(), TOO_LONG);
        }
        List<String> notes = new ArrayList<>();
        Table table = source.open(
                head -> head.stream().flatMap(row -> row.cells().stream()).anyMatch(MirnaNames::looksLike), notes::add);
        return read(table, source.header(), column, notes);
    }

    /** Reads pasted text, which messages call by a name. */
    public static MirnaList parse(String name, String text) {
        return read(Table.ofText(Path.of(name), text), Optional.empty(), Optional.empty(), new ArrayList<>());
    }

    private static MirnaList read(
            Table written, Optional<Boolean> hasHeader, Optional<String> named, List<String> notes) {
        List<Row> head = written.head(MOST_ROWS + 2);
        if (head.size() > MOST_ROWS + 1) {
            throw InputException.in(written.file(), TOO_LONG);
        }
        Table table = runsAcross(head) ? written.reshaped(MirnaList::eachCell) : written;
        Header header = Header.of(Frame.of(table, HeaderWords.USUAL), hasHeader, HeaderWords.USUAL);
        List<Column> columns = header.columns();
        Column mirnas = named.map(header::column)
                .orElseGet(() -> Collections.max(
                        columns,
                        Comparator.comparingDouble(Column::mirnaShare)
                                .thenComparingInt(it -> HeaderWords.USUAL.rating(it.header(), Side.MIRNA))
                                .thenComparing(Column::isText)));
        List<List<String>> rows = new ArrayList<>();
        header.forEachRow(
                row -> true,
                notes::add,
                row -> rows.add(columns.stream().map(it -> row.cell(it.index())).toList()));
        if (rows.size() > MOST_ROWS) {
            throw InputException.in(written.file(), TOO_LONG);
        }
        if (Column.where(columns, Column::hasMirnas).size() > 1) {
            notes.add("took the miRNAs from column " + mirnas);
        }
        List<String> headers = columns.stream()
                .map(it -> !it.header().isEmpty()
                        ? it.header()
                        : it.equals(mirnas) ? "input" : "column-" + (it.index() + 1))
                .toList();
        return new MirnaList(
                table.file(),
                headers,
                rows,
                mirnas.index(),
                notes.stream()
                        .map(note -> table.file().getFileName() + ": " + note + ".")
                        .toList());
    }

    /** Names typed side by side make one line, or lines that hold nothing else and are of unequal length. */
    private static boolean runsAcross(List<Row> rows) {
        List<String> cells = rows.stream()
                .flatMap(row -> eachCell(row).stream())
                .map(row -> row.cell(0))
                .toList();
        boolean table = rows.size() > 1
                && rows.stream().map(row -> eachCell(row).size()).distinct().count() == 1;
        return !table && 4 * cells.stream().filter(MirnaNames::looksLike).count() > 3L * cells.size();
    }

    private static List<Row> eachCell(Row row) {
        return row.isComment()
                ? List.of(row)
                : row.cells().stream()
                        .flatMap(GAPS::splitAsStream)
                        .filter(cell -> !cell.isEmpty())
                        .map(cell -> Row.of(row.line(), List.of(cell)))
                        .toList();
    }

    /** Returns the miRNA of each row, as it was written. */
    public List<String> names() {
        return rows.stream().map(row -> row.get(column)).toList();
    }
}
