package io.mda.eval.predict;

import io.mda.api.InputException;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.eval.predict.lists.ListTable;
import io.mda.names.MirnaNames;
import io.mda.tables.Row;
import io.mda.tables.Table;
import io.mda.tables.Upload;
import io.mda.tables.columns.TableFile;
import io.mda.tables.stored.TsvWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A user's own miRNAs: a bare list, or a table with a column of them, as DESeq2, edgeR or limma writes it.
 *
 * @param file where it came from, for messages
 * @param counterparts whether a mouse's or a rat's miRNAs are taken for the human ones
 * @param notes how it was read
 */
public record MirnaList(Path file, ListTable table, boolean counterparts, List<String> notes) {
    /** The most bytes that a list may have. */
    public static final int MOST_BYTES = 25 << 20;

    /** Reads a file. Its miRNAs are in the column that is named, or else in the first that holds the most. */
    public static MirnaList read(TableFile source, ListOptions options) {
        if (source.path().toFile().length() > MOST_BYTES) {
            throw InputException.in(source.path(), ListTable.TOO_LONG);
        }
        List<String> notes = new ArrayList<>();
        Table table = source.open(MirnaList::holdsMirnas, notes::add);
        return read(table, source.header(), options, notes);
    }

    private static boolean holdsMirnas(List<Row> head) {
        return head.stream().flatMap(row -> row.cells().stream()).anyMatch(MirnaNames::looksLike);
    }

    /** Returns an uploaded file, or a sheet of it, as text for {@link #parse}. */
    public static String textOf(Upload upload, Optional<String> sheet) {
        String text = upload.asText(sheet, MirnaList::holdsMirnas, ListTable.MOST_ROWS + 2, TsvWriter::line);
        if (text.length() > MOST_BYTES) {
            throw InputException.in(upload.name(), ListTable.TOO_LONG);
        }
        return text;
    }

    /** Reads pasted text, which messages call by a name. */
    public static MirnaList parse(String name, String text) {
        return parse(name, text, ListOptions.USUAL);
    }

    /** Reads pasted text with options. */
    public static MirnaList parse(String name, String text, ListOptions options) {
        return read(Table.ofText(Path.of(name), text), Optional.empty(), options, new ArrayList<>());
    }

    private static MirnaList read(Table table, Optional<Boolean> hasHeader, ListOptions options, List<String> notes) {
        ListTable laidOut = ListTable.read(table, hasHeader, options, notes::add);
        return new MirnaList(
                table.file(),
                laidOut,
                options.counterparts(),
                notes.stream()
                        .map(note -> table.file().getFileName() + ": " + note + ".")
                        .toList());
    }

    /** Returns a header for each column. A table with none gets {@code input}, {@code column-2} and so on. */
    public List<String> headers() {
        return table.headers();
    }

    /** Returns the rows that are kept, in order. */
    public List<ListTable.ListRow> kept() {
        return table.entries().stream().filter(ListTable.ListRow::kept).toList();
    }

    /** Returns the cells of each row that is kept. */
    public List<List<String>> rows() {
        return kept().stream().map(ListTable.ListRow::cells).toList();
    }

    /** Returns the miRNA of each row that is kept. */
    public List<String> names() {
        return kept().stream().map(ListTable.ListRow::name).toList();
    }
}
