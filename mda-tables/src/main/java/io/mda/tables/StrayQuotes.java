package io.mda.tables;

import io.mda.api.InputException;
import io.mda.names.MirnaNames;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Passes text on to the CSV parser with its stray quotes escaped. People and database dumps start a cell with a quote
 * that encloses nothing: a ditto mark, or {@code "Oncomir" is its name}. By RFC 4180 such a quote runs to the next one,
 * and takes the rows between into one cell. A quote that can be read both ways is refused.
 */
final class StrayQuotes extends Reader {
    private static final String INSIDE = "[^\"]*+(?:\"\"[^\"]*+)*+";
    private static final Pattern CLOSING = Pattern.compile(INSIDE + "\"");

    private final Path file;
    private final BufferedReader source;
    private final Separator separator;
    private final String gap;
    private final Pattern quotedCell;
    private long lineNumber;
    private String rowAbove = "";
    private Reader ready = new StringReader("");

    StrayQuotes(Path file, BufferedReader source, Separator separator) {
        this.file = file;
        this.source = source;
        this.separator = separator;
        this.gap = separator.text;
        String padding = "[ \t&&[^" + gap + "]]*";
        this.quotedCell = Pattern.compile(padding + "\"(" + INSIDE + ")\"" + padding + "(?=\\Q" + gap + "\\E|\\z)");
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = ready.read(buffer, offset, length);
        String line = count < 0 ? source.readLine() : null;
        if (line == null) {
            return count;
        }
        lineNumber++;
        String row = line.contains("\"") ? escaped(line) : line;
        rowAbove = row.isBlank() ? rowAbove : row;
        ready = new StringReader(row + "\n");
        return ready.read(buffer, offset, length);
    }

    /** Returns the row that starts with this line, and takes the further lines that its quoted cells hold. */
    private String escaped(String line) throws IOException {
        StringJoiner row = new StringJoiner(gap);
        String text = line;
        for (int start = 0; start <= text.length(); ) {
            int end = text.indexOf(gap, start);
            String cell = text.substring(start, end < 0 ? text.length() : end);
            String written = cell;
            if (cell.strip().startsWith("\"")) {
                String below = linesUntilClosed(text, text.indexOf('"', start));
                String span = below.isEmpty() ? text : text + below;
                Matcher quoted = quotedCell.matcher(span).region(start, span.length());
                if (quoted.lookingAt() && !isTwoDittoMarks(span, quoted)) {
                    takeLines(below, span, quoted);
                    text = span;
                    cell = quoted.group();
                    written = cell;
                } else {
                    written = asText(cell.strip());
                }
            }
            row.add(written);
            start += cell.length() + gap.length();
        }
        return row.toString();
    }

    /** Looks ahead for the lines down to the one that closes a quote. There are none if this one does, or none does. */
    private String linesUntilClosed(String text, int open) throws IOException {
        if (CLOSING.matcher(text).region(open + 1, text.length()).lookingAt()) {
            return "";
        }
        source.mark(4 * TextFiles.LINE_LIMIT);
        StringBuilder below = new StringBuilder();
        String line = "";
        while (line != null && !CLOSING.matcher(line).lookingAt()) {
            line = below.length() < TextFiles.LINE_LIMIT ? source.readLine() : null;
            below.append('\n').append(line);
        }
        source.reset();
        return line == null ? "" : below.toString();
    }

    /** Each quote is alone in its cell. Within a line that may also be {@code ","}, and the row's width decides. */
    private boolean isTwoDittoMarks(String span, Matcher quoted) {
        String inside = quoted.group(1);
        String[] cells = ("\"" + inside + "\"").split("\n|" + Pattern.quote(gap), -1);
        if (!inside.contains(gap)
                || !cells[0].strip().equals("\"")
                || !cells[cells.length - 1].strip().equals("\"")) {
            return false;
        }
        if (inside.contains("\n") || separator == Separator.TAB) {
            return true;
        }
        List<String> rest =
                new ArrayList<>(List.of(span.substring(quoted.start()).split(Pattern.quote(gap), -1)));
        rest.replaceAll(cell -> cell.strip().equals("\"") ? "ditto" : cell);
        String row = span.substring(0, quoted.start()) + String.join(gap, rest);
        return row.chars().filter(c -> c == '"').count() % 2 == 0 && separator.cells(row) <= separator.cells(rowAbove);
    }

    /** A quote left open is text only between tabs, where writers seldom quote, and not where the file is cut short. */
    private String asText(String cell) throws IOException {
        boolean dittoOrQuotation =
                cell.equals("\"") || CLOSING.matcher(cell.substring(1)).lookingAt();
        source.mark(2);
        boolean lastLine = source.read() < 0;
        source.reset();
        if (!dittoOrQuotation && (separator != Separator.TAB || lastLine)) {
            throw fault("is never closed, or text follows the closing one. Inside a quoted cell, write a quote twice.");
        }
        return '"' + cell.replace("\"", "\"\"") + '"';
    }

    private void takeLines(String below, String span, Matcher quoted) throws IOException {
        long count = below.lines().skip(1).count();
        if (count > 0 && holdsRows(span, quoted)) {
            throw fault("opens a cell that ends " + count + " line(s) further down, but those lines look like rows."
                    + " Remove the quote or, if they are one cell, its line breaks.");
        }
        for (long i = 0; i < count; i++) {
            source.readLine();
            lineNumber++;
        }
    }

    /** A quoted cell of several lines makes one row, so at most one of its lines may look like a row by itself. */
    private boolean holdsRows(String span, Matcher quoted) {
        String cell = quoted.group(1);
        if (separator == Separator.TAB && cell.lines().skip(1).anyMatch(line -> separator.width(line) > 2)) {
            return true;
        }
        long usual = separator.cells(separator.cells(rowAbove) > 1 ? rowAbove : span);
        // These are the cell's lines as they would read if its quotes were stray.
        String before = span.substring(span.lastIndexOf('\n', quoted.start()) + 1, quoted.start());
        String unquoted =
                withoutStrayQuote(before) + cell.replace("\"", "") + withoutStrayQuote(span.substring(quoted.end()));
        Predicate<String> wideEnough = line -> !line.isBlank() && separator.cells(line) >= usual;
        // Rows may leave off their last cells, so a miRNA's name beside another cell is enough too.
        Predicate<String> namesAMirna = line -> line.contains(gap)
                && Stream.of(line.replace("\"", "").split(Pattern.quote(gap)))
                        .map(String::strip)
                        .anyMatch(MirnaNames::looksLike);
        return unquoted.lines().filter(wideEnough.or(namesAMirna)).count() > 1;
    }

    /** A quote with no partner in its line would hide the separators after it. */
    private static String withoutStrayQuote(String line) {
        return line.chars().filter(letter -> letter == '"').count() % 2 == 0 ? line : line.replace("\"", "");
    }

    private InputException fault(String message) {
        return InputException.at(file, lineNumber, "a quote (\") " + message);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
