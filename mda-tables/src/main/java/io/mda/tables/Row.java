package io.mda.tables;

import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.names.MirnaNames;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;

/** One row of a table. Cells are counted from 0, and a cell beyond the last is empty. */
public final class Row {
    private static final double LARGEST_WHOLE = 1e15;
    private static final String MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";

    /** What MARCH1 and SEPT2 are in a text file that has been through a spreadsheet. Oct-4 is a name. */
    private static final Pattern SAVED_DATE = Pattern.compile(
            "\\d\\d?-" + MONTH + "(-\\d{2,4})?|" + MONTH + "-0\\d|(19|20)\\d\\d-\\d\\d-\\d\\d([ T]00:00:00)?");

    private static final Pattern SAVED_EXPONENT = Pattern.compile("\\d[.,]\\d+E\\+\\d\\d");

    private final long line;
    private final List<String> texts;
    private final double[] numbers;
    private final List<SheetCell.CellKind> kinds;

    private Row(long line, List<String> texts, double[] numbers, List<SheetCell.CellKind> kinds) {
        this.kinds = kinds;
        this.line = line;
        this.texts = texts;
        this.numbers = numbers;
    }

    /** Returns a row of text, at a line that is counted from 1. */
    public static Row of(long line, List<String> cells) {
        return new Row(line, cells, new double[0], List.of());
    }

    static Row ofSheet(long line, List<SheetCell> cells) {
        return new Row(
                line,
                cells.stream().map(SheetCell::text).toList(),
                new double[0],
                cells.stream().map(SheetCell::kind).toList());
    }

    /** Arrays keep their numbers: printing and parsing millions of them would be most of the reading time. */
    static Row ofNumbers(long line, double[] numbers) {
        return new Row(line, List.of(), numbers, List.of());
    }

    /** Returns the line on which the row starts, or its number in a sheet or array, counted from 1. */
    public long line() {
        return line;
    }

    /** Returns the number of cells, empty ones included. */
    public int size() {
        return texts.size() + numbers.length;
    }

    /** Returns the number of cells up to the last that is not empty. */
    public int filled() {
        int filled = size();
        while (filled > 0 && isEmpty(filled - 1)) {
            filled--;
        }
        return filled;
    }

    /** Tells whether a cell holds nothing. */
    public boolean isEmpty(int column) {
        return column >= numbers.length && cell(column).isEmpty();
    }

    public String cell(int column) {
        if (column < numbers.length) {
            return text(numbers[column]);
        }
        return column < texts.size() ? texts.get(column) : "";
    }

    public List<String> cells() {
        return IntStream.range(0, size()).mapToObj(this::cell).toList();
    }

    /** Returns a cell's value, written with a decimal point or a decimal comma, or NaN if it is not a number. That tells what kind of cell it is; {@link NumberColumns} reads values, whose marks may stand between thousands. */
    public double number(int column) {
        return column < numbers.length ? numbers[column] : Decimals.parse(cell(column));
    }

    /** Tells whether a cell holds a finite number. */
    public boolean isNumber(int column) {
        return Double.isFinite(number(column));
    }

    /** Tells whether a cell is text, and not a number of an array. */
    boolean isWritten(int column) {
        return column >= numbers.length;
    }

    /** Returns the day in a cell that a workbook holds as a date. Its text is as in ISO 8601, and it is no number. */
    public Optional<LocalDate> date(int column) {
        return is(SheetCell.CellKind.DATE, column)
                ? Optional.of(LocalDate.parse(cell(column).split("T", 2)[0]))
                : Optional.empty();
    }

    /**
     * Returns the text of a cell that should hold a name.
     *
     * @throws InputException if a spreadsheet has turned the name into a date or a number, from which it cannot be told
     */
    public String name(Path file, int column) {
        String text = cell(column);
        boolean date =
                is(SheetCell.CellKind.DATE, column) || SAVED_DATE.matcher(text).matches();
        if (date
                || is(SheetCell.CellKind.QUANTITY, column)
                || SAVED_EXPONENT.matcher(text).matches()) {
            throw InputException.at(
                    file,
                    line,
                    "cell " + CellReference.convertNumToColString(column) + line + " holds the "
                            + (date ? "date " : "number ") + text + ", where a name should be. A spreadsheet turns"
                            + " names such as " + (date ? "MARCH1 into dates" : "2310009E13 or 250.10 into numbers")
                            + ". Format the column as text, and enter the name again.");
        }
        return text;
    }

    /** Returns a fault that says what a cell holds, and goes on with a clause. */
    public InputException fault(Path file, int column, String clause) {
        String content = isEmpty(column) ? " is empty" : " holds " + Phrases.quote(cell(column));
        return InputException.at(file, line, "column " + (column + 1) + content + clause);
    }

    /** Stops here if a side has come to have too many entities. */
    public void checkLimit(Path file, int entities) {
        if (entities > Entities.LIMIT) {
            throw InputException.at(file, line, "the file passes the limit of 20,000 diseases and 20,000 miRNAs.");
        }
    }

    /** Tells whether it is a comment, or the fence around a table pasted from Markdown. {@code #id} heads a column. */
    public boolean isComment() {
        String first = cell(0);
        if (!(first.startsWith("#") || first.startsWith("%")) || CellValues.isMissing(first)) {
            return first.startsWith("```");
        }
        return filled() == 1 || first.matches("(?s)(. |##|%%).*") || MirnaNames.looksLike(first.substring(1));
    }

    /** NumPy writes a header as a comment. */
    public Row uncommented() {
        List<String> cells = new ArrayList<>(cells());
        cells.set(0, cell(0).replaceFirst("^[#%]+\\s*", ""));
        return isComment() ? of(line, cells) : this;
    }

    private boolean is(SheetCell.CellKind kind, int column) {
        return column < kinds.size() && kinds.get(column) == kind;
    }

    static String text(double value) {
        boolean whole = value == Math.rint(value) && Math.abs(value) < LARGEST_WHOLE;
        return whole ? Long.toString((long) value) : Double.toString(value);
    }

    @Override
    public String toString() {
        return line + ": " + cells();
    }
}
