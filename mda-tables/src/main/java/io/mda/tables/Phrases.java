package io.mda.tables;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The phrases that notes and faults about a table share. */
public final class Phrases {
    private static final int EXAMPLES = 3;
    private static final int LONGEST = 60;

    private Phrases() {}

    /** Quotes a user's text on one short line, with no control characters for a terminal to act on. */
    public static String quote(String text) {
        String line = text.replaceAll("\\p{Cc}+", " ");
        return "'" + (line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line) + "'";
    }

    /** Quotes the first few texts, and counts the rest. */
    public static String examples(Collection<String> texts) {
        return texts.stream().limit(EXAMPLES).map(Phrases::quote).collect(Collectors.joining(", "))
                + (texts.size() > EXAMPLES ? " and " + (texts.size() - EXAMPLES) + " more" : "");
    }

    /** Writes a count with its noun. A dataset's label, such as "drugs", may be a plural already. */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 || noun.endsWith("s") ? "" : "s");
    }

    /** Names a setting of the associations as both the command line and a spec have it. */
    public static String option(String key, String value) {
        return "--" + key + " " + value + " ('" + key + "' in a spec)";
    }

    /** Names a setting of any other file, whose role is its key in the dataset, such as {@code disease-names}. */
    public static String option(String role, String key, String value) {
        return "--set " + role + "." + key + "=" + value + " (in a spec, '" + key + "' beside the file's 'path')";
    }

    /** Writes the first few of some items between semicolons, and counts the rest. */
    public static String firstFew(List<String> items, int most) {
        return String.join("; ", items.subList(0, Math.min(most, items.size())))
                + (items.size() > most ? "; and " + (items.size() - most) + " more" : "");
    }
}
