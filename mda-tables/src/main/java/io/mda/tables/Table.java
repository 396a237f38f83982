package io.mda.tables;

import io.mda.api.Entities;
import io.mda.api.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A user's table: delimited text, xlsx, xls, MATLAB or NumPy, gzipped or not, told apart by content and not by name.
 * Rows are streamed, and can be read any number of times. Cells come without surrounding spaces, and rows with no
 * content are left out. Every failure is an {@link InputException} that names the file.
 *
 * <pre>{@code Table.open(file).forEach(row -> use(row.line(), row.cell(0), row.number(1)));}</pre>
 */
public final class Table {
    /** So many bytes tell a format. */
    static final int SIGNATURE = 128;

    private static final int FIRST_ROWS = 20;

    private final Path file;
    private final FileFormat format;
    private final List<String> sheets;
    private final String sheet;
    private final Function<Row, List<Row>> reshaping;

    /** The rows, if they are kept and need not be read again. */
    private final Optional<List<Row>> held;

    private Table(
            Path file,
            FileFormat format,
            List<String> sheets,
            String sheet,
            Function<Row, List<Row>> reshaping,
            Optional<List<Row>> held) {
        this.file = file;
        this.format = format;
        this.sheets = sheets;
        this.sheet = sheet;
        this.reshaping = reshaping;
        this.held = held;
    }

    static Table of(Path file, FileFormat format) throws IOException {
        List<String> sheets = format.parts();
        return new Table(file, format, sheets, sheets.size() == 1 ? sheets.get(0) : "", List::of, Optional.empty());
    }

    /** Opens a file whose encoding, if it is text, was not given. */
    public static Table open(Path file) {
        return open(file, StandardCharsets.UTF_8);
    }

    /** Opens a file that, if it is text with no byte-order mark, is in this encoding. */
    public static Table open(Path file, Charset encoding) {
        try {
            return of(file, format(file, encoding));
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    /** Opens text that was pasted. It touches no file, and its name serves only in messages. */
    public static Table ofText(Path name, String text) {
        try {
            FileFormat format = DelimitedText.of(
                    name,
                    () -> new BufferedReader(new CheckedText(name, new StringReader(text), StandardCharsets.UTF_8)));
            return of(name, format);
        } catch (IOException e) {
            throw Packing.fault(name, e);
        }
    }

    private static FileFormat format(Path file, Charset encoding) throws IOException {
        String start;
        try (InputStream bytes = TextFiles.bytes(file)) {
            start = new String(bytes.readNBytes(SIGNATURE), StandardCharsets.ISO_8859_1);
        }
        Foreign.refuse(file, start);
        if (start.startsWith(Zip.START)) {
            return new Zip(file, Optional.empty()).format();
        }
        if (start.startsWith(Xls.START)) {
            return Xls.load(file, () -> Packing.open(file));
        }
        if (start.startsWith("MATLAB 5.0 MAT-file") || start.endsWith("\0\1IM") || start.endsWith("\1\0MI")) {
            return Matlab.load(file);
        }
        if (start.startsWith("\u0093NUMPY")) {
            return new Npy(file);
        }
        return DelimitedText.of(file, () -> TextFiles.open(file, encoding));
    }

    /** Refuses an array from its stated shape. A long list is fine; a matrix has at most one row an entity. */
    static void checkShape(Path file, long rows, long columns) {
        boolean list = Math.min(rows, columns) <= 10 && Math.max(rows, columns) <= Packing.LIMIT / 16;
        if (!list && Math.max(rows, columns) > Entities.LIMIT + 1) {
            throw InputException.in(
                    file,
                    "the array is " + rows + " x " + columns
                            + ", past the limit of 20,000 diseases and 20,000 miRNAs.");
        }
    }

    public Path file() {
        return file;
    }

    /** Returns what the file was taken for, such as {@code xlsx workbook, sheet 'Pairs'}. */
    public String description() {
        return format.name() + (sheet.isEmpty() ? "" : ", " + format.partWord() + " '" + sheet + "'");
    }

    /** Returns the visible sheets, MATLAB variables or NumPy arrays that hold something. With several, one must be chosen. */
    public List<String> sheets() {
        return sheets;
    }

    /** Returns the sheets whose first rows pass a test. */
    List<String> sheets(Predicate<List<Row>> plausible) {
        return sheets.stream()
                .filter(name -> plausible.test(sheet(name).head(FIRST_ROWS)))
                .toList();
    }

    /** Chooses a sheet or variable by its name or, failing that, by its place among {@link #sheets}, from 1. */
    public Table sheet(String name) {
        if (sheets.isEmpty()) {
            throw InputException.in(
                    file, "sheet '" + name + "' was asked for, but this " + format.name() + " has none.");
        }
        List<String> fitting = new ArrayList<>(sheets.contains(name) ? List.of(name) : List.of());
        sheets.stream()
                .filter(other -> other.strip().equalsIgnoreCase(name.strip()))
                .forEach(fitting::add);
        sheets.stream()
                .filter(other -> name.equals(Integer.toString(sheets.indexOf(other) + 1)))
                .forEach(fitting::add);
        if (fitting.isEmpty()) {
            String all = String.join(", ", sheets);
            throw InputException.in(
                    file, "no " + format.partWord() + " '" + name + "' holds data. There are: " + all + ".");
        }
        return new Table(file, format, sheets, fitting.get(0), reshaping, Optional.empty());
    }

    /** Returns the separator of a text file: the one that was found, unless another was set. */
    public Optional<Separator> separator() {
        return format instanceof DelimitedText text ? Optional.of(text.separator()) : Optional.empty();
    }

    /** Sets the separator of a text file; other formats pass it over. */
    public Table separator(Separator separator) {
        return format instanceof DelimitedText text
                ? new Table(
                        file,
                        new DelimitedText(file, text.source(), separator),
                        sheets,
                        sheet,
                        reshaping,
                        Optional.empty())
                : this;
    }

    /** Tells whether the separator is one that names hold too. */
    public boolean maySplitNames() {
        return format instanceof DelimitedText text
                && Set.of(Separator.COMMA, Separator.SPACE).contains(text.separator());
    }

    /** Returns the table with other rows in place of each. */
    public Table reshaped(Function<Row, List<Row>> rows) {
        return new Table(file, format, sheets, sheet, rows, held);
    }

    /** Returns a table of the first rows alone, which are read now and never again. */
    public Table inMemory(int count) {
        return new Table(file, format, sheets, sheet, List::of, Optional.of(head(count)));
    }

    public void forEach(Consumer<Row> action) {
        read(row -> {
            action.accept(row);
            return true;
        });
    }

    /** Returns all rows, for a table that is known to be small. */
    public List<Row> rows() {
        return head(Integer.MAX_VALUE);
    }

    /** Returns the first rows, and reads no further. */
    public List<Row> head(int count) {
        List<Row> rows = new ArrayList<>();
        read(row -> rows.add(row) && rows.size() < count);
        return rows;
    }

    /** Gives each row in turn, until the receiver returns false. */
    public void read(Predicate<Row> receiver) {
        if (sheet.isEmpty() && sheets.size() > 1) {
            throw InputException.in(
                    file,
                    "there are several " + format.partWord() + "s: " + String.join(", ", sheets)
                            + ". Choose one with --sheet, or 'sheet' in a spec.");
        }
        if (sheet.isEmpty() && format instanceof Xlsx) {
            return;
        }
        Predicate<Row> reshaped =
                row -> row.filled() == 0 || reshaping.apply(row).stream().allMatch(receiver);
        try {
            if (held.isPresent()) {
                FileFormat.give(held.get(), reshaped);
            } else {
                format.read(sheet, reshaped);
            }
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }
}
