package io.mda.tables.columns;

import io.mda.api.InputException;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a table starts and how wide it is, found from a sample of its first rows.
 *
 * @param table the file
 * @param titles the rows above the table
 * @param sample the table's first rows, any header included; for a narrow table, tens of thousands
 * @param written the number of cells in a line of text, with those after a trailing separator
 * @param width the number of columns
 */
public record Frame(Table table, List<Row> titles, List<Row> sample, int written, int width) {
    /** No list of indices has this many columns. */
    public static final int WIDE = 6;

    private static final int SAMPLE_CELLS = 120_000;
    private static final int SAMPLE_LEAST_ROWS = 8;
    private static final int LETTERS_A_CELL = 50;
    private static final int MOST_LABEL_COLUMNS = 4;

    /** Frames a table. */
    public static Frame of(Table table, HeaderWords words) {
        List<Row> rows = sample(table);
        List<Row> content = rows.stream().filter(row -> !row.isComment()).toList();
        if (content.isEmpty()) {
            throw InputException.in(table.file(), "the file is empty" + (rows.isEmpty() ? "." : " but for comments."));
        }
        boolean text = table.separator().isPresent();
        int written = text ? commonestSize(content) : widest(content.stream());
        int start = new Preamble(rows, written, text, words).length();
        List<Row> sample = new ArrayList<>(List.of(rows.get(start).uncommented()));
        rows.stream().skip(start + 1L).filter(row -> !row.isComment()).forEach(sample::add);
        Row top = sample.get(0);
        int longest = allowsShortRows(table, top, words) ? Math.max(written, top.size()) : written;
        int width = widest(sample.stream().filter(row -> !text || row.size() <= longest));
        return new Frame(table, rows.subList(0, start), sample, written, width == 0 ? written : width);
    }

    private static int widest(Stream<Row> rows) {
        return rows.mapToInt(Row::filled).max().orElse(0);
    }

    /** Under a header, cells left off the end of a row shift nothing, unless the separator also occurs in names. */
    private static boolean allowsShortRows(Table table, Row top, HeaderWords words) {
        return !table.maySplitNames()
                && (words.namesBothSides(top) || top.cells().stream().allMatch(words::isSurelyHeader));
    }

    private static List<Row> sample(Table table) {
        List<Row> rows = new ArrayList<>();
        long[] cells = {0};
        table.read(row -> {
            row.checkLimit(table.file(), row.filled() - MOST_LABEL_COLUMNS);
            rows.add(row);
            cells[0] += row.size() + row.cell(row.size() - 1).length() / LETTERS_A_CELL;
            return cells[0] < SAMPLE_CELLS || rows.size() < SAMPLE_LEAST_ROWS;
        });
        return rows;
    }

    /** Of sizes that are equally common, takes the first, passing over what can only be a title. */
    private static int commonestSize(List<Row> rows) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        rows.stream().filter(row -> row.size() > 1).forEach(row -> counts.merge(row.size(), 1, Integer::sum));
        return counts.isEmpty()
                ? 1
                : Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    public Path file() {
        return table.file();
    }

    /** Returns the first row, which may be a header. */
    public Row top() {
        return sample.get(0);
    }

    /** Returns the columns of the sample below its first rows, under these headers. */
    public List<Column> columns(int skipped, List<String> headers) {
        List<Row> body = sample.subList(skipped, sample.size());
        return IntStream.range(0, width)
                .mapToObj(i -> new Column(i, i < headers.size() ? headers.get(i) : "", body))
                .toList();
    }

    /** Returns a fault at the first row. */
    public InputException fault(String message) {
        return fault(top(), message);
    }

    /** Returns a fault at a row's line. */
    public InputException fault(Row row, String message) {
        return InputException.at(file(), row.line(), message);
    }

    /** Gives every row below the header, once it is known to have the table's width. */
    void forEachAfter(int headerRows, Predicate<Row> mayBeShort, Consumer<String> notes, Consumer<Row> action) {
        if (headerRows == 0 && !titles.isEmpty() && isOverlongHeader(titles.get(titles.size() - 1))) {
            throw ragged(titles.get(titles.size() - 1));
        }
        Row header = sample.get(Math.max(0, headerRows - 1));
        boolean anyMayBeShort =
                table.separator().isEmpty() || (headerRows > 0 && allowsShortRows(table, top(), HeaderWords.USUAL));
        Map<String, Long> skipped = new TreeMap<>();
        table.forEach(row -> {
            if (row.line() < sample.get(headerRows).line()) {
                return;
            }
            if (row.isComment()) {
                skipped.merge("comment", 1L, Long::sum);
            } else if (headerRows > 0
                    && row.cell(1).equals(header.cell(1))
                    && row.cells().equals(header.cells())) {
                skipped.merge("repeated header", 1L, Long::sum);
            } else if (isFull(row) || (row.filled() <= width && (anyMayBeShort || mayBeShort.test(row)))) {
                action.accept(row);
            } else {
                throw ragged(row);
            }
        });
        if (!titles.isEmpty()) {
            List<String> texts = titles.stream()
                    .map(row -> String.join(" ", row.cells()).strip())
                    .toList();
            notes.accept(
                    "skipped " + Phrases.count(texts.size(), "row") + " above the table: " + Phrases.examples(texts));
        }
        skipped.forEach((kind, count) -> notes.accept("skipped " + Phrases.count(count, kind)));
    }

    /** A matrix's header whose names hold the separator would otherwise pass for a title. */
    private boolean isOverlongHeader(Row title) {
        return width >= WIDE && title.filled() > width && !title.isComment() && title.line() == top().line() - 1;
    }

    private boolean isFull(Row row) {
        int most = table.separator().isEmpty() ? width : Math.max(width, Math.min(written, top().size()));
        return row.filled() <= most
                && (row.size() == written || row.size() == width || (width == 2 && row.filled() == 2));
    }

    /** Returns the fault of a row with another width than the table's. */
    public InputException ragged(Row row) {
        String cells = Phrases.count(row.size() > written && row.filled() > width ? row.filled() : row.size(), "cell");
        String advice = table.maySplitNames() ? " A name with the separator in it needs quotes." : "";
        return fault(
                row, "the row has " + cells + ", but the table has " + Phrases.count(width, "column") + "." + advice);
    }
}
