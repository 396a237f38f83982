package io.mda.report.layout;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a table for {@code \input} into an article: a float, or a long table where one page is too short. Columns that
 * do not fit the line go into further parts beneath.
 */
public final class Latex {
    private static final int MOST_LINES_IN_A_FLOAT = 44;
    /** The digits of {@code \footnotesize} on a line of the article class. */
    private static final double LINE = 80;
    /** A float can shrink to the line, and is still legible from this width. */
    private static final double SHRUNK_LINE = 104;

    private static final int LONGEST_WORD = 16;
    private static final Pattern PIECE = Pattern.compile("[^-/._]{1,12}[-/._]?|[-/._]");
    private static final String STYLE = "\\footnotesize\\setlength{\\tabcolsep}{3pt}\n";

    private final ShownTable table;
    private final double[] widths;

    private Latex(ShownTable table) {
        this.table = table;
        long prose = table.columns().stream()
                .filter(it -> it.kind() == ColumnKind.PROSE)
                .count();
        double spare = Math.max(0, LINE - Widths.total(table)) / Math.max(1, prose);
        widths = IntStream.range(0, table.columns().size())
                .mapToDouble(i -> Widths.of(table, i) + (content(i) == ColumnKind.PROSE ? spare : 0))
                .toArray();
    }

    public static String of(ShownTable table, String label) {
        String caption = "\\caption{" + escape(table.caption()) + "}\\label{tab:" + label.replace('_', '-') + "}";
        List<Latex> parts =
                Widths.split(table, SHRUNK_LINE).stream().map(Latex::new).toList();
        if (parts.stream().mapToDouble(Latex::lines).sum() <= MOST_LINES_IN_A_FLOAT) {
            return "% Needs \\usepackage{booktabs,graphicx}\n\\begin{table}\n\\centering" + STYLE + caption + "\n"
                    + parts.stream().map(Latex::shrinking).collect(Collectors.joining("\\par\\medskip\n"))
                    + "\\end{table}\n";
        }
        StringBuilder text = new StringBuilder("% Needs \\usepackage{booktabs,longtable}\n{" + STYLE);
        String top = caption + " \\\\\n";
        for (ShownTable part : Widths.split(table, LINE)) {
            text.append(new Latex(part).overPages(top));
            // Every long table takes a number, and the parts share one.
            text.append("\\addtocounter{table}{-1}\n");
            top = "";
        }
        return text + "\\addtocounter{table}{1}}\n";
    }

    private String shrinking() {
        return "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n\\begin{tabular}{" + layout()
                + "}\n" + head() + body() + "\\end{tabular}}\n";
    }

    private String overPages(String top) {
        return "\\begin{longtable}{" + layout() + "}\n" + top + head() + "\\endfirsthead\n" + head() + "\\endhead\n"
                + body() + "\\end{longtable}\n";
    }

    private ColumnKind content(int column) {
        return table.columns().get(column).kind();
    }

    /** Estimates the height, with four lines for the head. */
    private double lines() {
        return 4
                + table.rows().stream()
                        .mapToDouble(row -> IntStream.range(0, row.size())
                                .mapToDouble(i -> (row.get(i).text() + "\n"
                                                + row.get(i).detail())
                                        .lines()
                                        .mapToDouble(line -> content(i) == ColumnKind.NUMBER
                                                ? 1
                                                : Math.ceil(line.length() / widths[i]))
                                        .sum())
                                .max()
                                .orElse(1))
                        .sum();
    }

    private String layout() {
        return table.columns().stream()
                .map(it -> it.kind() == ColumnKind.NUMBER ? "r" : "l")
                .collect(Collectors.joining());
    }

    private String head() {
        return "\\toprule\n"
                + line(i -> wrapped(
                        i,
                        "b",
                        table.columns().get(i).title(),
                        escape(table.columns().get(i).title()))) + "\\midrule\n";
    }

    private String body() {
        return table.rows().stream()
                .map(row -> line(i -> cell(i, row.get(i))))
                .collect(Collectors.joining("", "", "\\bottomrule\n"));
    }

    private String line(IntFunction<String> cells) {
        return IntStream.range(0, widths.length).mapToObj(cells).collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    private String cell(int column, Cell cell) {
        String value =
                (cell.bold() ? "\\textbf{" + escape(cell.text()) + "}" : escape(cell.text())) + escape(cell.mark());
        String lines = value
                + cell.detail()
                        .lines()
                        .map(line -> "\\\\{\\scriptsize " + escape(line) + "}")
                        .collect(Collectors.joining());
        if (content(column) != ColumnKind.NUMBER) {
            return cell.detail().isEmpty()
                    ? wrapped(column, "t", cell.text(), value)
                    : box(column, "t", "\\strut " + lines);
        }
        return cell.detail().isEmpty() ? value : "\\begin{tabular}[t]{@{}r@{}}" + lines + "\\end{tabular}";
    }

    private String wrapped(int column, String alignment, String plain, String latex) {
        return plain.length() <= widths[column] ? latex : box(column, alignment, latex);
    }

    /** A digit is about half an em wide. */
    private String box(int column, String alignment, String latex) {
        return "\\parbox[" + alignment + "]{" + String.format(Locale.ROOT, "%.1f", (widths[column] + 1) / 2)
                + "em}{\\ragged" + (content(column) == ColumnKind.NUMBER ? "left " : "right ") + latex + "\\strut}";
    }

    private static String escape(String text) {
        // A checksum, a path or a DOI is wider than a column, and LaTeX finds no place to break it.
        String escaped = Stream.of(text.split("(?<= )", -1))
                .map(word -> word.length() <= LONGEST_WORD
                        ? escapeEach(word)
                        : PIECE.matcher(word)
                                .results()
                                .map(piece -> escapeEach(piece.group()))
                                .collect(Collectors.joining("\\allowbreak{}")))
                .collect(Collectors.joining());
        // Two hyphens, commas or quotes in a row would join into another sign.
        return escaped.replaceAll("([-,'])(?=\\1)", "$1{}");
    }

    private static String escapeEach(String text) {
        return text.codePoints().mapToObj(Latex::escape).collect(Collectors.joining());
    }

    private static String escape(int character) {
        String plain = Character.toString(character);
        return switch (character) {
            case '&', '%', '$', '#', '_', '{', '}' -> "\\" + plain;
            // At the start of a row, these would be read as options of the line break before it.
            case '[', ']', '*', '(' -> "{" + plain + "}";
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '`' -> "\\textasciigrave{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "\\texttt{\\char34}";
            case '−' -> "$-$";
            case '±' -> "$\\pm$";
            case '→' -> "$\\rightarrow$";
            case '▲' -> "$\\uparrow$";
            case '▼' -> "$\\downarrow$";
            case '△' -> "$\\Uparrow$";
            case '▽' -> "$\\Downarrow$";
            case '†' -> "\\dag{}";
            case '–' -> "\\textendash{}";
            default -> Character.isISOControl(character) ? " " : plain;
        };
    }
}
