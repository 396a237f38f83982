package io.mda.tables.stored;

import io.mda.tables.CellValues;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * Writes tab-separated rows in which users' text stays text. A cell that a spreadsheet would run as a formula, such as
 * {@code =1+1}, gets a leading apostrophe; a negative number does not. A cell with a tab, quote or line break is
 * quoted. {@link Tsv} and {@link Table} undo both. Lines end in a line feed on every system.
 */
public final class TsvWriter implements Closeable {
    /** A spreadsheet that also splits at commas or semicolons would find a formula after one. */
    private static final Pattern INNER_FORMULA = Pattern.compile("[,;]\\s*[=+@-]");

    private final Writer out;
    private final char separator;

    /** Writes to a stream, which {@link #close} closes. */
    public TsvWriter(Writer out) {
        this(out, '\t');
    }

    private TsvWriter(Writer out, char separator) {
        this.out = out;
        this.separator = separator;
    }

    /** Writes to a stream on behalf of a file: with commas if its name ends in {@code .csv}, else with tabs. */
    public static TsvWriter suiting(Path file, Writer out) {
        return new TsvWriter(out, file.toString().toLowerCase(Locale.ROOT).endsWith(".csv") ? ',' : '\t');
    }

    /** Writes a row of each cell's {@code toString()}. */
    public void row(Object... cells) throws IOException {
        row(Arrays.asList(cells));
    }

    /** Writes a row of each cell's {@code toString()}. */
    public void row(List<?> cells) throws IOException {
        out.write(line(cells, separator));
    }

    /** Returns a row as it is written, with its line feed. */
    public static String line(List<?> cells) {
        return line(cells, '\t');
    }

    private static String line(List<?> cells, char separator) {
        StringJoiner line = new StringJoiner(String.valueOf(separator), "", "\n");
        cells.forEach(value -> line.add(cell(value, separator)));
        return line.toString();
    }

    private static String cell(Object value, char separator) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return value.toString();
        }
        String text = CellValues.guard(value.toString());
        return needsQuotes(text, separator) ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    private static boolean needsQuotes(String text, char separator) {
        return text.indexOf(separator) >= 0
                || text.indexOf('\t') >= 0
                || text.indexOf('\r') >= 0
                || text.indexOf('\n') >= 0
                || text.indexOf('"') >= 0
                || ((text.indexOf(',') >= 0 || text.indexOf(';') >= 0)
                        && INNER_FORMULA.matcher(text).find());
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
