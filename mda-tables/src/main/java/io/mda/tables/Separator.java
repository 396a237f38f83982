package io.mda.tables;

import io.mda.api.InputException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What stands between the cells of a line of text. */
public enum Separator {
    TAB("\t"),
    SEMICOLON(";"),
    BAR("|"),
    COMMA(","),
    /** One space or several. */
    SPACE(" "),
    /** A colon. It is never found unasked, since identifiers hold colons. */
    COLON(":"),
    /** Two colons, as in recommender systems' files. Like one, they are never found unasked. */
    DOUBLE_COLON("::"),
    /** Nothing: each line is one cell. */
    NONE("\u001f");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
    private static final Pattern QUOTED_CELL =
            Pattern.compile("(?<![^\t;|, \n])\"[^\"]*+(?:\"\"[^\"]*+)*+\"(?![^\t;|, \n])");
    private static final Pattern SPACES = Pattern.compile(" +");

    final String text;

    Separator(String text) {
        this.text = text;
    }

    /** Counts a line's cells, passing over separators between quotes. */
    long cells(String line) {
        return width(QUOTED_CELL.matcher(line).replaceAll("q"));
    }

    /**
     * Picks the separator that gives the most lines one width. Ties go to the earlier constant, since names hold spaces
     * and commas, and numbers decimal commas, but neither holds a tab.
     */
    static Separator of(List<String> sample) {
        // A quoted cell may hold line breaks, and the lines inside it say nothing of the separator.
        List<String> lines = QUOTED_CELL
                .matcher(String.join("\n", sample))
                .replaceAll("q")
                .lines()
                .map(line -> QUOTED.matcher(line).replaceAll("q"))
                .toList();
        Separator best = NONE;
        long agreeing = 0;
        for (Separator candidate : List.of(TAB, SEMICOLON, BAR, COMMA)) {
            long count = candidate.agreeing(lines);
            if (count > agreeing) {
                best = candidate;
                agreeing = count;
            }
        }
        boolean common = 2 * agreeing >= lines.size() || (agreeing > 0 && best.width(lines.get(lines.size() - 1)) > 1);
        if (common && !(best == COMMA && hasDecimalCommasOnly(lines))) {
            return best;
        }
        long spaced = SPACE.agreeing(lines);
        if (spaced >= agreeing && 2 * spaced > lines.size()) {
            return SPACE;
        }
        return best == COMMA && 4 * agreeing < lines.size() ? NONE : best;
    }

    private long agreeing(List<String> lines) {
        Map<Long, Long> linesByWidth = lines.stream()
                .map(this::width)
                .filter(width -> width > 1)
                .collect(Collectors.groupingBy(width -> this == TAB ? 0L : width, Collectors.counting()));
        return linesByWidth.values().stream().max(Long::compare).orElse(0L);
    }

    /** Counts a line's cells as if it had no quotes. */
    long width(String line) {
        return this == SPACE
                ? SPACES.splitAsStream(line.strip()).count()
                : (line.length() - line.replace(text, "").length()) / text.length() + 1;
    }

    private static boolean hasDecimalCommasOnly(List<String> lines) {
        return lines.stream()
                .filter(line -> line.contains(","))
                .allMatch(line -> SPACE.width(line) > 1
                        && SPACES.splitAsStream(line)
                                .allMatch(word -> !word.contains(",")
                                        || (!word.endsWith(",") && !Double.isNaN(Decimals.parse(word)))));
    }

    /** Takes a separator as an option gives it: by its name, such as {@code double-colon}, or as itself. */
    public static Separator named(String written) {
        return Stream.of(values())
                .filter(it -> it.name().equalsIgnoreCase(written.replace('-', '_'))
                        || it.text.equals(written.replace("\\t", "\t")))
                .findAny()
                .orElseThrow(() -> new InputException(
                        "--separator must be tab, comma, semicolon, bar, space, : or ::, not " + written + "."));
    }
}
