package io.mda.report.layout;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a table as GitHub's Markdown. */
public final class Markdown {
    /** What could start markup, mathematics, an emoji or a link. */
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>|&~$#@]|:(?=\\S)|(?<=www)\\.");

    private Markdown() {}

    public static String of(ShownTable table) {
        StringBuilder text = new StringBuilder("Table: " + escape(table.caption()) + "\n\n");
        text.append(line(table.columns().stream().map(column -> escape(column.title()))));
        text.append(line(table.columns().stream().map(it -> it.kind() == ColumnKind.NUMBER ? "--:" : ":--")));
        table.rows().forEach(row -> text.append(line(row.stream().map(Markdown::cell))));
        return text.toString();
    }

    private static String line(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String cell(Cell cell) {
        String value = cell.bold() ? "**" + escape(cell.text()) + "**" : escape(cell.text());
        String detail = cell.detail().startsWith("[") ? cell.detail() : "(" + cell.detail() + ")";
        return value + cell.mark() + (cell.detail().isEmpty() ? "" : " " + escape(detail));
    }

    private static String escape(String text) {
        return SPECIAL.matcher(text.replaceAll("[\\p{Cntrl}\\v]+", " ")).replaceAll("\\\\$0");
    }

    /** Returns plain text as a paragraph. */
    public static String paragraph(String text) {
        return escape(text) + "\n\n";
    }

    /** Returns plain texts as a list; nothing for none. */
    public static String list(List<String> items) {
        return items.isEmpty()
                ? ""
                : items.stream().map(item -> "- " + escape(item) + "\n").collect(Collectors.joining("", "", "\n"));
    }
}
