package io.mda.data.files;

import io.mda.api.Dataset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** What was read and how, gathered for the dataset; and the phrases that notes and faults share. */
final class Notes {
    private static final int EXAMPLES = 3;
    private static final int LONGEST = 60;

    private final List<String> sentences = new ArrayList<>();
    private final Set<Path> files = new LinkedHashSet<>();

    void read(Path file) {
        files.add(file);
    }

    void add(Path file, String clause) {
        sentences.add(file.getFileName() + ": " + clause + ".");
    }

    List<String> sentences() {
        return List.copyOf(sentences);
    }

    Dataset addedTo(Dataset dataset) {
        Dataset noted = dataset;
        for (Path file : files) {
            noted = noted.readFrom(file);
        }
        for (String sentence : sentences) {
            noted = noted.noting(sentence);
        }
        return noted;
    }

    /** Quotes a user's text on one short line, with no control characters for a terminal to act on. */
    static String quote(String text) {
        String line = text.replaceAll("\\p{Cc}+", " ");
        return "'" + (line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line) + "'";
    }

    static String examples(Collection<String> texts) {
        return texts.stream().limit(EXAMPLES).map(Notes::quote).collect(Collectors.joining(", "))
                + (texts.size() > EXAMPLES ? " and " + (texts.size() - EXAMPLES) + " more" : "");
    }

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Names a setting as both the command line and a spec have it. */
    static String option(String key, String value) {
        return "--" + key + " " + value + " ('" + key + "' in a spec)";
    }
}
