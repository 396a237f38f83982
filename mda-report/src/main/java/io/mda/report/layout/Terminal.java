package io.mda.report.layout;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays text out for a terminal. */
public final class Terminal {
    private static final int WIDTH = 110;

    private Terminal() {}

    /** Replaces control characters, so that a name from a file cannot drive the terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\r\\n\\t]]", "?");
    }

    /** Prints rows in left-aligned columns. */
    public static void table(PrintWriter out, String indent, List<List<String>> rows) {
        aligned(rows, Set.of()).forEach(line -> out.println(printable((indent + line).stripTrailing())));
    }

    /** Returns a table's lines, its header first. A + or a - marks a significant difference. */
    public static List<String> lines(ShownTable table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.columns().stream().map(column -> oneLine(column.title())).toList());
        table.rows()
                .forEach(row -> rows.add(row.stream()
                        .map(cell -> oneLine(cell.brief()) + cell.marks("+", "-", "+", "-"))
                        .toList()));
        return aligned(
                rows,
                IntStream.range(0, table.columns().size())
                        .filter(i -> table.columns().get(i).kind() == ColumnKind.NUMBER)
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** A name may hold a line break or a terminal's escape, which must not shape the page. */
    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Returns a line for each row, with the columns of these numbers set flush right. */
    private static List<String> aligned(List<List<String>> rows, Set<Integer> flushRight) {
        Map<Integer, Integer> widths = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths.merge(i, row.get(i).length(), Math::max)));
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < row.size(); i++) {
                String padding =
                        " ".repeat(widths.getOrDefault(i, 0) - row.get(i).length());
                line.add(flushRight.contains(i) ? padding + row.get(i) : row.get(i) + padding);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    /** Prints a paragraph after a lead, wrapped under its own first word. */
    public static void paragraph(PrintWriter out, String lead, String text) {
        StringBuilder line = new StringBuilder(lead);
        for (String word : printable(text).split("\\s+")) {
            if (line.length() > lead.length() && line.length() + word.length() > WIDTH) {
                out.println(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(lead.length()));
            }
            line.append(word).append(' ');
        }
        out.println(line.toString().stripTrailing());
    }
}
