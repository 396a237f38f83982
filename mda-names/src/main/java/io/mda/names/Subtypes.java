package io.mda.names;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Says which diseases a disease is a subtype of, so that a paper on it is a paper on them too.
 *
 * <p>The links come from {@code disease-subtypes.txt}, from any ontologies that are {@linkplain #add added}, and from the
 * words of a name: {@code advanced gastric adenocarcinoma} is a stomach cancer. Words are believed only for a tumour, and for
 * a name that no link places. A wrong link hides true candidates, so the list may also deny one.
 */
public final class Subtypes implements Serializable {
    private static final String DENIAL = "not ";

    /** What a name says before "-induced", or after "in" or "with", is a cause or a setting, and not the disease. */
    private static final Pattern CAUSE_OR_SETTING = Pattern.compile(
            "(?i)[^,]*[- ](?:induced|related|associated|derived|mediated|like)\\b| (?:in|with|without|after|following|due to|caused by|secondary to) .*");

    /** A name's noun is the last word before the first of these. */
    private static final Pattern AFTER_THE_NOUN = Pattern.compile("(?i),| of | type | \\d| \\[");

    /** Each word for a tumour, with the broader ones. */
    private static final Map<String, List<String>> TUMOURS = Map.of(
            "cancer",
            List.of("cancer"),
            "carcinoma",
            List.of("carcinoma", "cancer"),
            "adenocarcinoma",
            List.of("adenocarcinoma", "carcinoma", "cancer"));

    private static final Pattern OTHER_TUMOUR = Pattern.compile(".*oma|leukemia");

    /** Every choice of a name's words is tried, so a longer name is placed by its links alone. */
    private static final int MOST_WORDS = 8;

    private final TextIndex parents = new TextIndex();
    private final TextIndex denied = new TextIndex();
    private final TextIndex stated = new TextIndex();

    /** Reads mda's own list, whose names a function turns into the ones that the ontologies use. */
    public Subtypes(UnaryOperator<String> preferred) {
        BundledText.lines(Subtypes.class, "disease-subtypes.txt").forEach(line -> {
            String[] parts = line.split(": ", 2);
            String broad = key(preferred.apply(parts[0]));
            for (String narrow : parts[1].split("; ")) {
                boolean denial = narrow.startsWith(DENIAL);
                String key = key(preferred.apply(denial ? narrow.substring(DENIAL.length()) : narrow));
                (denial ? List.of(denied) : List.of(parents, stated)).forEach(links -> links.add(key, broad));
            }
        });
    }

    /** Returns the text by which a disease is known here. Its spellings, plurals and inversions share it. */
    public static String key(String name) {
        return key(Wording.words(name));
    }

    private static String key(Collection<String> words) {
        return String.join(" ", new TreeSet<>(words));
    }

    /** Adds an ontology's link. */
    public void add(String narrow, String broad) {
        String child = key(narrow);
        String parent = key(broad);
        if (!child.equals(parent) && !parents.get(child).contains(parent)) {
            parents.add(child, parent);
        }
    }

    /** Tells whether mda's own list puts a disease directly under another. Both are given by their {@linkplain #key keys}. */
    public boolean states(Set<String> narrow, Set<String> broad) {
        return narrow.stream().flatMap(key -> stated.get(key).stream()).anyMatch(broad::contains);
    }

    /** Tells whether some link leads up from a name. */
    public boolean places(String name) {
        return parents.has(key(name));
    }

    /**
     * Returns the {@linkplain #key keys} of all that a disease is a subtype of.
     *
     * @param names the names of the disease
     * @param above names that are known from elsewhere to be broader
     */
    public Set<String> broader(Collection<String> names, Collection<String> above) {
        Set<String> own = names.stream().map(Subtypes::key).collect(Collectors.toSet());
        boolean placed = own.stream().anyMatch(parents::has);
        Set<String> reached = new HashSet<>(own);
        above.forEach(name -> reached.add(key(name)));
        names.forEach(name -> reached.addAll(spelledOutIn(name, placed)));
        Set<String> barred = new HashSet<>();
        own.forEach(key -> barred.addAll(denied.get(key)));
        Deque<String> queue = new ArrayDeque<>(reached);
        while (!queue.isEmpty()) {
            String key = queue.remove();
            barred.addAll(denied.get(key));
            if (!barred.contains(key)) {
                parents.get(key).stream().filter(reached::add).forEach(queue::add);
            }
        }
        reached.removeAll(barred);
        reached.removeAll(own);
        return reached;
    }

    /** Returns the keys of the shorter names within a name: its noun, with each choice of its other words. */
    private static List<String> spelledOutIn(String name, boolean placed) {
        String disease = CAUSE_OR_SETTING.matcher(name).replaceAll("").strip();
        List<String> opening = Wording.words(AFTER_THE_NOUN.split(disease, 2)[0]);
        List<String> others = new ArrayList<>(Wording.words(disease));
        if (opening.isEmpty() || others.size() > MOST_WORDS) {
            return List.of();
        }
        String noun = opening.get(opening.size() - 1);
        others.remove(noun);
        List<String> keys = new ArrayList<>();
        for (String broaderNoun : TUMOURS.getOrDefault(
                noun, placed && !OTHER_TUMOUR.matcher(noun).matches() ? List.of() : List.of(noun))) {
            for (int choice = 0; choice < 1 << others.size(); choice++) {
                List<String> words = new ArrayList<>(List.of(broaderNoun));
                BitSet.valueOf(new long[] {choice}).stream().forEach(i -> words.add(others.get(i)));
                keys.add(key(words));
            }
        }
        return keys;
    }
}
