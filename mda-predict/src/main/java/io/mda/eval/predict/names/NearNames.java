package io.mda.eval.predict.names;

import io.mda.api.Names;
import io.mda.names.Wording;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a name that was not found may have meant: a slip of the keys, other words, or part of a name. */
final class NearNames {
    private static final int MOST = 5;
    private static final double FARTHEST = 0.35;
    /** Names that are much farther than the nearest are noise. */
    private static final double SPREAD = 0.15;

    private static final double PART_OF_A_NAME = 0.12;
    private static final double OUTSIDE = 0.05;

    private NearNames() {}

    /** Returns the nearest names; ties keep the given order, and the dataset's own go before those outside it. */
    static List<String> of(String typed, List<String> own, Collection<String> outside) {
        Form asked = new Form(typed);
        Map<String, Map.Entry<String, Double>> distances = new LinkedHashMap<>();
        own.forEach(name -> distances.put(Names.key(name), Map.entry(name, asked.distance(new Form(name)))));
        outside.forEach(name ->
                distances.putIfAbsent(Names.key(name), Map.entry(name, OUTSIDE + asked.distance(new Form(name)))));
        double nearest = distances.values().stream()
                .mapToDouble(Map.Entry::getValue)
                .min()
                .orElse(1);
        return distances.values().stream()
                .filter(name -> name.getValue() <= Math.min(FARTHEST, nearest + SPREAD))
                .sorted(Comparator.comparingDouble(Map.Entry::getValue))
                .limit(MOST)
                .map(Map.Entry::getKey)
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
            double edits = Math.min(share(key, name.key), share(sortedWords, name.sortedWords));
            boolean part = name.wording.narrows(wording) || (key.length() > 3 && name.key.startsWith(key));
            return part ? Math.min(edits, PART_OF_A_NAME) : edits;
        }

        private static double share(String first, String second) {
            int longer = Math.max(first.length(), second.length());
            int edits = new LevenshteinDistance((int) (FARTHEST * longer)).apply(first, second);
            return edits < 0 || longer == 0 ? 1 : (double) edits / longer;
        }
    }
}
