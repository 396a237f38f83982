package io.mda.data.files;

import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.tables.MirnaNames;
import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where a table starts and how wide it is, found from a sample of its first rows.
 *
 * @param table the rows
 * @param titles the rows above the table
 * @param sample the table's first rows, any header included; for a narrow table, tens of thousands
 * @param written the number of cells in a line of text, with those after a trailing separator
 * @param width the number of columns
 */
record Frame(Table table, List<Row> titles, List<Row> sample, int written, int width) {
    private static final int SAMPLE_CELLS = 120_000;
    private static final int SAMPLE_LEAST_ROWS = 8;
    private static final int MOST_TITLES = 30;
    private static final int MOST_LABEL_COLUMNS = 4;

    static Frame of(Table table, Headers headers) {
        List<Row> rows = sample(table);
        List<Row> content = rows.stream().filter(row -> !isComment(row)).toList();
        if (content.isEmpty()) {
            throw InputException.in(
                    table.file(), rows.isEmpty() ? "the file is empty." : "the file holds only comments.");
        }
        if (rows.get(0).cell(0).startsWith("%%MatrixMarket")) {
            throw InputException.in(
                    table.file(), "Matrix Market files are not read. Save the matrix as .mat, .npy or CSV.");
        }
        boolean text = table.separator().isPresent();
        int written = text
                ? commonestSize(content)
                : content.stream().mapToInt(Row::filled).max().orElse(0);
        int start = start(rows, written, text, headers);
        List<Row> sample = new ArrayList<>(List.of(uncommented(rows.get(start))));
        rows.stream().skip(start + 1L).filter(row -> !isComment(row)).forEach(sample::add);
        // Cells left off the end of a row shift nothing, unless the separator also occurs in names.
        boolean optionalTail = text && !splitsNames(table) && headers.namesBothSides(sample.get(0));
        int width = sample.stream()
                .filter(row -> row.size() <= written
                        || (optionalTail && row.line() == sample.get(0).line()))
                .mapToInt(Row::filled)
                .max()
                .orElse(written);
        return new Frame(
                table,
                rows.subList(0, start),
                sample,
                written,
                text ? width : sample.stream().mapToInt(Row::filled).max().orElse(0));
    }

    private static List<Row> sample(Table table) {
        List<Row> rows = new ArrayList<>();
        long[] cells = {0};
        table.read(row -> {
            if (row.filled() > Entities.LIMIT + MOST_LABEL_COLUMNS) {
                throw pastLimit(table.file(), row.line());
            }
            rows.add(row);
            cells[0] += row.size() + row.cell(row.size() - 1).length() / 50;
            return cells[0] < SAMPLE_CELLS || rows.size() < SAMPLE_LEAST_ROWS;
        });
        return rows;
    }

    static InputException pastLimit(Path file, long line) {
        return InputException.at(file, line, "the file passes the limit of 20,000 entities a side.");
    }

    /** Of sizes that are equally common, takes the first, passing over what can only be a title. */
    private static int commonestSize(List<Row> rows) {
        Map<Integer, Long> counts =
                rows.stream().collect(Collectors.groupingBy(Row::size, LinkedHashMap::new, Collectors.counting()));
        if (counts.size() > 1) {
            counts.remove(1);
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static int start(List<Row> rows, int width, boolean text, Headers headers) {
        for (int i = 0; i < Math.min(MOST_TITLES, rows.size()); i++) {
            Row row = uncommented(rows.get(i));
            if (!isComment(rows.get(i)) && looksLikeData(row)) {
                break;
            }
            boolean fits = row.size() >= width - 1 || !text;
            boolean last = i + 1 == rows.size() || !headers.namesBothSides(rows.get(i + 1));
            long others = row.cells().stream()
                    .filter(cell -> !cell.isEmpty() && !headers.isHeader(cell))
                    .count();
            boolean prose =
                    text && row.size() > width && (2 * others >= row.size() || (others > 0 && row.size() >= 2 * width));
            if (fits
                    && last
                    && !prose
                    && headers.namesBothSides(row)
                    && (!isComment(rows.get(i)) || row.size() == width)) {
                return i;
            }
        }
        int start = 0;
        while (start < rows.size() - 1 && (isComment(rows.get(start)) || isTitle(rows.get(start), width, text))) {
            start++;
        }
        return start;
    }

    private static boolean looksLikeData(Row row) {
        return row.cells().stream().anyMatch(MirnaNames::looksLike)
                || IntStream.range(0, row.size()).allMatch(i -> row.isEmpty(i) || row.isNumber(i));
    }

    private static boolean isTitle(Row row, int width, boolean text) {
        long used = IntStream.range(0, row.size()).filter(i -> !row.isEmpty(i)).count();
        if (width < 2 || looksLikeData(row)) {
            return false;
        }
        boolean sparse = used == 1 || (used <= 3 && 2 * used < width);
        boolean words = IntStream.range(0, row.size()).anyMatch(i -> Marks.isText(row, i));
        boolean startsWithCode = row.cell(0).matches("\\S*\\d\\d\\S*");
        return words && (sparse || (text && !startsWithCode && Math.abs(row.size() - width) > 1));
    }

    static boolean isComment(Row row) {
        String first = row.cell(0);
        if (!(first.startsWith("#") || first.startsWith("%")) || Marks.isMissing(first)) {
            return false;
        }
        String rest = first.substring(1);
        return row.filled() == 1
                || rest.startsWith(" ")
                || rest.startsWith(first.substring(0, 1))
                || MirnaNames.looksLike(rest);
    }

    /** NumPy writes a header as a comment. */
    private static Row uncommented(Row row) {
        if (!isComment(row)) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        cells.set(0, cells.get(0).replaceFirst("^[#%]+\\s*", ""));
        return Row.of(row.line(), cells);
    }

    private static boolean splitsNames(Table table) {
        return table.separator()
                .filter(Set.of(Separator.COMMA, Separator.SPACE)::contains)
                .isPresent();
    }

    Path file() {
        return table.file();
    }

    InputException fault(Row row, String message) {
        return InputException.at(file(), row.line(), message);
    }

    /** Gives every row after the sample's first few, once it is known to have the table's width. */
    void forEachAfter(int headerRows, Notes notes, Consumer<Row> action) {
        if (headerRows >= sample.size()) {
            throw fault(sample.get(0), "the file has a header, but no rows.");
        }
        for (Row title : titles) {
            boolean lostHeader =
                    headerRows == 0 && !isComment(title) && width >= Layouts.WIDE && title.filled() > width;
            if (lostHeader && title.line() == sample.get(0).line() - 1) {
                throw ragged(title);
            }
        }
        long first = sample.get(headerRows).line();
        boolean optionalTail = headerRows > 0 && !splitsNames(table) && Headers.USUAL.namesBothSides(sample.get(0));
        long[] comments = {0};
        table.forEach(row -> {
            if (row.line() >= first && isComment(row)) {
                comments[0]++;
            } else if (row.line() >= first) {
                if (!fits(row, optionalTail)) {
                    throw ragged(row);
                }
                action.accept(row);
            }
        });
        if (!titles.isEmpty()) {
            notes.add(
                    file(),
                    "skipped " + Notes.count(titles.size(), "row") + " above the table: "
                            + Notes.examples(titles.stream()
                                    .map(row -> String.join(" ", row.cells()).strip())
                                    .toList()));
        }
        if (comments[0] > 0) {
            notes.add(file(), "skipped " + Notes.count(comments[0], "comment"));
        }
    }

    private boolean fits(Row row, boolean optionalTail) {
        if (table.separator().isEmpty() || optionalTail) {
            return row.filled() <= width;
        }
        return row.filled() <= Math.max(width, Math.min(written, sample.get(0).size()))
                && (row.size() == written || row.size() == width || (width == 2 && row.filled() == 2));
    }

    InputException ragged(Row row) {
        int cells = row.size() > written && row.filled() > width ? row.filled() : row.size();
        return fault(
                row,
                "the row has " + Notes.count(cells, "cell") + ", but the table has " + Notes.count(width, "column")
                        + "."
                        + (splitsNames(table)
                                ? " A name with a "
                                        + table.separator().orElseThrow().name().toLowerCase(Locale.ROOT)
                                        + " in it needs quotes."
                                : ""));
    }
}
