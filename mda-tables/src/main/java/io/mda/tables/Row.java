package io.mda.tables;

import java.util.List;
import java.util.stream.IntStream;

/** One row of a table. Cells are counted from 0, and a cell beyond the last is empty. */
public final class Row {
    private static final double LARGEST_WHOLE = 1e15;

    private final long line;
    private final List<String> texts;
    private final double[] numbers;

    private Row(long line, List<String> texts, double[] numbers) {
        this.line = line;
        this.texts = texts;
        this.numbers = numbers;
    }

    /** Returns a row of text, at a line that is counted from 1. */
    public static Row of(long line, List<String> cells) {
        return new Row(line, cells, new double[0]);
    }

    /** Arrays keep their numbers: printing and parsing millions of them would be most of the reading time. */
    static Row ofNumbers(long line, double[] numbers) {
        return new Row(line, List.of(), numbers);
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

    /** Returns a cell's text. */
    public String cell(int column) {
        if (column < numbers.length) {
            return text(numbers[column]);
        }
        return column < texts.size() ? texts.get(column) : "";
    }

    /** Returns the text of every cell. */
    public List<String> cells() {
        return IntStream.range(0, size()).mapToObj(this::cell).toList();
    }

    /** Returns a cell's value, written with a decimal point or a decimal comma, or NaN if it is not a number. */
    public double number(int column) {
        return column < numbers.length ? numbers[column] : Decimals.parse(cell(column));
    }

    /** Tells whether a cell holds a finite number. */
    public boolean isNumber(int column) {
        return Double.isFinite(number(column));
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
