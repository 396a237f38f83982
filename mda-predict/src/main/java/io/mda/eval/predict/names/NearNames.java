package io.mda.eval.predict.names;

import io.mda.api.Names;
import io.mda.names.Wording;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a name that was not found may have meant: a slip of the keys, other words, or part of a name. */
final class NearNames {
    private static final int MOST = 5;
    private static final double FARTHEST = 0.35;

    /** A name this near is taken for a slip of the keys. Names that are much farther than the nearest are noise. */
    private static final double SLIP = 0.15;

    /** Names this close to the nearest are as good as it is. */
    private static final double TIE = 0.02;

    private static final double PART_OF_A_NAME = 0.12;
    private static final double OUTSIDE = 0.05;

    private final Form asked;

    /** The dataset's own names, the best studied first, and then those outside it. */
    private final Map<String, Suggestion> suggestions = new LinkedHashMap<>();

    private record Suggestion(String name, double distance, long sharedWords, boolean own) {}

    NearNames(String typed) {
        this.asked = new Form(typed);
    }

    /** Offers one of the dataset's entities, which goes by these names too. Offer the best studied first. */
    void addOwn(String name, List<String> names) {
        List<Form> forms = names.stream().map(Form::new).toList();
        suggestions.put(
                Names.key(name),
                new Suggestion(
                        name,
                        forms.stream().mapToDouble(asked::distance).min().orElse(1),
                        asked.sharedWords(new Form(name)),
                        true));
    }

    /** Offers a name that the dataset lacks, but can place. */
    void addOutside(String name) {
        suggestions.putIfAbsent(
                Names.key(name), new Suggestion(name, OUTSIDE + asked.distance(new Form(name)), 0, false));
    }

    /** Offers another name for something that has been offered. There are very many, so only a slip of the keys counts. */
    void addSynonym(String synonym, String name) {
        double distance = Form.share(asked.key(), synonym.toLowerCase(Locale.ROOT), SLIP);
        if (distance <= SLIP) {
            suggestions.computeIfPresent(
                    Names.key(name),
                    (key, old) -> new Suggestion(
                            old.name(),
                            Math.min(old.distance(), distance + (old.own() ? 0 : OUTSIDE)),
                            old.sharedWords(),
                            old.own()));
        }
    }

    /** Returns the nearest names. Unless one is a mere slip, those that share the most words go before a far likeness of letters. */
    List<String> best() {
        double nearest = suggestions.values().stream()
                .mapToDouble(Suggestion::distance)
                .min()
                .orElse(1);
        Stream<Suggestion> bySpelling = suggestions.values().stream()
                .filter(it -> it.distance() <= Math.min(FARTHEST, nearest + SLIP))
                .sorted(Comparator.comparing(it -> it.distance() > nearest + TIE));
        Stream<Suggestion> byWords = suggestions.values().stream()
                .filter(it -> nearest > SLIP && it.sharedWords() > 0)
                .sorted(Comparator.comparingLong(it -> -it.sharedWords()))
                .limit(MOST - 1);
        return Stream.concat(byWords, bySpelling)
                .map(Suggestion::name)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private record Form(String key, Wording wording, String sortedWords) {
        Form(String name) {
            this(Names.key(name), Wording.of(name));
        }

        private Form(String key, Wording wording) {
            this(
                    key,
                    wording,
                    wording.words().stream()
                            .filter(word -> !word.equals("disease"))
                            .sorted()
                            .collect(Collectors.joining(" ")));
        }

        double distance(Form name) {
            double edits = Math.min(share(key, name.key, FARTHEST), share(sortedWords, name.sortedWords, FARTHEST));
            boolean part = name.wording.narrows(wording) || (key.length() > 3 && name.key.startsWith(key));
            return part ? Math.min(edits, PART_OF_A_NAME) : edits;
        }

        /** Counts the shared words, if one of them says more than "cancer", "acute" or "mir" does. */
        long sharedWords(Form name) {
            List<String> shared = wording.words().stream()
                    .filter(name.wording.words()::contains)
                    .toList();
            return shared.stream().anyMatch(Wording::tellsApart) ? shared.size() : 0;
        }

        static double share(String first, String second, double farthest) {
            int longer = Math.max(first.length(), second.length());
            int edits = new LevenshteinDistance((int) (farthest * longer)).apply(first, second);
            return edits < 0 || longer == 0 ? 1 : (double) edits / longer;
        }
    }
}
