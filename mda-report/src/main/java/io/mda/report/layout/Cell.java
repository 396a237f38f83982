package io.mda.report.layout;

import io.mda.eval.summary.Finding;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One cell, as each output has it.
 *
 * @param value for files: a number, or the whole text
 * @param brief for a terminal
 * @param parts for a page or a paper
 * @param detail smaller print beneath it
 * @param baseline marks a significant difference from degree
 * @param reference marks one from the spec's {@code against}
 */
public record Cell(
        Object value,
        String brief,
        List<TextPart> parts,
        String detail,
        boolean bold,
        Finding baseline,
        Finding reference) {
    public static final Cell EMPTY = new Cell("", "", List.of());

    /** Stands where a table for readers has no value. */
    public static final Cell NONE = of("–");

    /** The digits beyond these differ between back ends. */
    private static final MathContext DIGITS = new MathContext(8);

    /** A user's number, which a workbook holds as a number and text files as it was written. */
    public record Written(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    public Cell(Object value, String brief, List<TextPart> parts) {
        this(value, brief, parts, "", false, Finding.UNTESTED, Finding.UNTESTED);
    }

    public static Cell of(String text) {
        return of(List.of(TextPart.plain(text)));
    }

    public static Cell of(String text, String detail) {
        return new Cell(text, text, of(text).parts, detail, false, Finding.UNTESTED, Finding.UNTESTED);
    }

    public static Cell of(List<TextPart> parts) {
        String text = parts.stream().map(TextPart::text).collect(Collectors.joining());
        return text.isEmpty() ? EMPTY : new Cell(text, text, parts);
    }

    public static List<Cell> row(String... texts) {
        return Stream.of(texts).map(Cell::of).toList();
    }

    public static Cell count(int count, String link) {
        return new Cell(count, Integer.toString(count), List.of(new TextPart(Integer.toString(count), link)));
    }

    public static Cell number(double value, String layout) {
        String text = String.format(Locale.ROOT, layout, value);
        return new Cell(rounded(value), text, List.of(TextPart.plain(text)));
    }

    public static double rounded(double value) {
        return new BigDecimal(value).round(DIGITS).doubleValue();
    }

    public String text() {
        return parts.stream().map(TextPart::text).collect(Collectors.joining());
    }

    /** Returns a number or a string. */
    public Object typed() {
        return value instanceof Written written ? Double.valueOf(written.text()) : value;
    }

    public Cell briefly(String text) {
        return new Cell(value, text, parts, detail, bold, baseline, reference);
    }

    /** Shows a terminal only the first few of some items, and counts the rest. */
    public Cell briefly(List<String> items, int most) {
        String first = String.join("; ", items.subList(0, Math.min(most, items.size())));
        return briefly(first + (items.size() > most ? " +" + (items.size() - most) : ""));
    }

    public Cell boldIf(boolean best) {
        return new Cell(value, brief, parts, detail, best, baseline, reference);
    }

    public Cell againstBaseline(Finding finding) {
        return new Cell(value, brief, parts, detail, bold, finding, reference);
    }

    public Cell againstReference(Finding finding) {
        return new Cell(value, brief, parts, detail, bold, baseline, finding);
    }

    /** Returns its marks for a page or a paper, after a space. */
    String mark() {
        return marks("▲", "▼", "△", "▽");
    }

    String marks(String better, String worse, String betterThanReference, String worseThanReference) {
        String marks = mark(baseline, better, worse) + mark(reference, betterThanReference, worseThanReference);
        return marks.isEmpty() ? "" : " " + marks;
    }

    private static String mark(Finding finding, String better, String worse) {
        return finding == Finding.BETTER ? better : finding == Finding.WORSE ? worse : "";
    }
}
