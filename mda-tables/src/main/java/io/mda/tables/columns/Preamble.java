package io.mda.tables.columns;

import io.mda.names.MirnaNames;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import java.util.List;
import java.util.stream.IntStream;

/** Finds where a table starts, below any titles and comments. */
record Preamble(List<Row> rows, int width, boolean text, HeaderWords words) {
    private static final int MOST_TITLES = 30;
    private static final int MOST_CELLS_OF_A_TITLE = 3;

    /** In one column a title cannot be told from a name, so a header is sought only this far down. */
    private static final int MOST_TITLES_OF_A_LIST = 3;

    Preamble {
        width = isOneColumn(rows, text ? width : 1) ? 1 : width;
    }

    /** Where most rows have one cell, with empty ones before or after it, a lone cell shows no title. */
    private static boolean isOneColumn(List<Row> rows, int size) {
        long lone = rows.stream()
                .filter(row -> used(row) == 1 && row.size() >= size && !row.isComment())
                .count();
        return 2 * lone > rows.size();
    }

    /** Returns the place of the first row: an unmistakable header above any data, or else the first that is no title. */
    int length() {
        int searched = Math.min(rows.size(), 1 + (width > 1 ? MOST_TITLES : MOST_TITLES_OF_A_LIST));
        for (int i = 0; i < searched && (rows.get(i).isComment() || !isData(rows.get(i))); i++) {
            if (isHeader(rows.get(i)) && !(i + 1 < rows.size() && isHeader(rows.get(i + 1)))) {
                return i;
            }
        }
        return (int)
                rows.stream().limit(rows.size() - 1L).takeWhile(this::isTitle).count();
    }

    private boolean isHeader(Row written) {
        if (width == 1) {
            return used(written) == 1
                    && words.isSurelyHeader(written.cell(written.filled() - 1))
                    && !written.isComment();
        }
        if (written.isComment() && written.size() != width) {
            return false;
        }
        Row row = written.uncommented();
        return words.namesBothSides(row) && !(text && (row.size() < width - 1 || isSentence(row)));
    }

    /** A sentence that mentions both sides splits into too many cells, many of them no header. */
    private boolean isSentence(Row row) {
        long others = row.cells().stream()
                .filter(cell -> !cell.isEmpty() && !words.isHeader(cell))
                .count();
        return row.size() > width && (2 * others >= row.size() || (others > 0 && row.size() >= 2 * width));
    }

    private static boolean isData(Row row) {
        return row.cells().stream().anyMatch(MirnaNames::looksLike)
                || IntStream.range(0, row.size()).allMatch(i -> row.isEmpty(i) || row.isNumber(i));
    }

    /** A title is words, in few of the cells or in another number of them. A row that starts with a code is data. */
    private boolean isTitle(Row row) {
        boolean words = IntStream.range(0, row.size()).anyMatch(i -> CellValues.isText(row, i)) && !isData(row);
        boolean code = row.cell(0).matches("[A-Za-z]+[:_]?\\d\\d+");
        boolean fewCells = used(row) == 1 || (used(row) <= MOST_CELLS_OF_A_TITLE && 2 * used(row) < width);
        boolean prose = text && Math.abs(row.size() - width) > 1 && !CellValues.isCode(row.cell(0));
        return row.isComment() || (width > 1 && words && !code && (fewCells || prose));
    }

    private static long used(Row row) {
        return IntStream.range(0, row.size()).filter(i -> !row.isEmpty(i)).count();
    }
}
