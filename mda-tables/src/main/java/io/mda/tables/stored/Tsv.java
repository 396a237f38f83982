package io.mda.tables.stored;

import io.mda.api.InputException;
import io.mda.tables.CellValues;
import io.mda.tables.DelimitedText;
import io.mda.tables.Packing;
import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A table that {@link TsvWriter} wrote, read back exactly: a header, then rows of the same width. Nothing is guessed or
 * stripped. For users' files there is {@link Table}.
 *
 * @param file where it was read
 * @param rows all but the header
 */
public record Tsv(Path file, List<String> header, List<Row> rows) {
    /** Reads a whole file; any fault is an {@link InputException}. */
    public static Tsv read(Path file) {
        List<Row> rows = new ArrayList<>();
        try {
            new DelimitedText(file, () -> TextFiles.open(file), Separator.TAB)
                    .records(record -> rows.add(Row.of(
                            record.getStartingLineNumber(),
                            record.getFields().stream().map(CellValues::unguard).toList())));
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
        if (rows.isEmpty()) {
            throw InputException.in(file, "the file is empty.");
        }
        List<String> header = rows.get(0).cells();
        for (Row row : rows) {
            if (row.size() != header.size()) {
                throw InputException.at(
                        file,
                        row.line(),
                        "the row has " + row.size() + " cells, but the header has " + header.size() + ".");
            }
        }
        return new Tsv(file, header, List.copyOf(rows.subList(1, rows.size())));
    }

    /** Returns the place of a column that must be there. */
    public int column(String name) {
        int column = header.indexOf(name);
        if (column < 0) {
            throw InputException.at(file, 1, "there is no column '" + name + "'.");
        }
        return column;
    }
}
