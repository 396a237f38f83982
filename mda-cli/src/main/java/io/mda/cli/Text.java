package io.mda.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Lays text out for a terminal. */
final class Text {
    private static final int WIDTH = 110;

    private Text() {}

    /** Replaces control characters, so that a name from a file cannot drive the terminal. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\r\\n\\t]]", "?");
    }

    /** Writes {@code 1 fit} or {@code 5,430 fits}. */
    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Prints rows in left-aligned columns. */
    static void table(PrintWriter out, String indent, List<List<String>> rows) {
        List<Integer> widths = new ArrayList<>();
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                if (i == widths.size()) {
                    widths.add(0);
                }
                widths.set(i, Math.max(widths.get(i), row.get(i).length()));
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int i = 0; i < row.size(); i++) {
                line.append(row.get(i))
                        .append(" ".repeat(widths.get(i) - row.get(i).length() + 2));
            }
            out.println(printable(line.toString().stripTrailing()));
        }
    }

    /** Prints a paragraph after a lead, wrapped under its own first word. */
    static void paragraph(PrintWriter out, String lead, String text) {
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
