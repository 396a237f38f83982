package io.mda.eval.predict;

import io.mda.api.Names;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a disease's name says, for the many names that no ontology holds. {@code Colonic Neoplasms} and {@code
 * Carcinoma, Colon} have one wording, and {@code Early-Stage Colon Carcinoma} a narrower one.
 */
record Wording(Set<String> words) {
    private static final Pattern BREAKS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern POSSESSIVE = Pattern.compile("['\u2019]s\\b");
    /** A negation belongs to its word: non-small-cell is no kind of small-cell. */
    private static final Pattern NEGATION = Pattern.compile("\\bnon[- ]");

    private static final Pattern ORDERED = Pattern.compile("\\d+|[+'\u2032](?!s\\b)|-(?![\\p{L}\\p{N}])");

    private static final Set<String> FILLERS = Set.of("of", "the", "and", "unspecific");
    private static final Set<String> GENERIC = Set.of("cancer", "disease", "syndrome", "infection", "injury");
    private static final Map<String, String> USUAL_WORD = usualWords(
            "cancer neoplasm neoplasia carcinoma adenocarcinoma tumor tumour",
            "disease disorder",
            "leukemia leukaemia",
            "breast mammary",
            "cervix cervical",
            "colon colonic",
            "endometrium endometrial",
            "esophagus esophageal oesophagus oesophageal",
            "heart cardiac",
            "kidney renal",
            "larynx laryngeal",
            "liver hepatic hepatocellular",
            "lung pulmonary",
            "mouth oral",
            "ovary ovarian",
            "pancreas pancreatic",
            "prostate prostatic",
            "rectum rectal",
            "skin cutaneous",
            "stomach gastric",
            "uterus uterine");

    private static Map<String, String> usualWords(String... groups) {
        Map<String, String> usual = new HashMap<>();
        for (String group : groups) {
            String[] words = group.split(" ");
            Arrays.stream(words).forEach(word -> usual.put(singular(word), words[0]));
        }
        return Map.copyOf(usual);
    }

    private static String singular(String word) {
        if (word.length() > 4 && word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        return word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    }

    /** Returns what a name shares with its plural and its inversions, as in {@code Carcinoma, Hepatocellular}. */
    static String inAnyOrder(String name) {
        Set<String> words = spelled(name);
        // The order of numbers tells names apart, as do the signs in HER2+ and HER2-.
        return words.isEmpty()
                ? name
                : new TreeSet<>(words)
                        + ORDERED.matcher(name)
                                .results()
                                .map(MatchResult::group)
                                .toList()
                                .toString();
    }

    /** Tells whether a name has no number or sign, whose meaning a set of words would lose. */
    static boolean plain(String name) {
        return !ORDERED.matcher(name).find();
    }

    private static Set<String> spelled(String name) {
        String text = POSSESSIVE.matcher(Names.key(name)).replaceAll("");
        return BREAKS.splitAsStream(NEGATION.matcher(text).replaceAll("non"))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .map(Wording::singular)
                .collect(Collectors.toUnmodifiableSet());
    }

    static Wording of(String name) {
        return new Wording(spelled(name).stream()
                .filter(word -> !word.equals("malignant"))
                .map(word -> USUAL_WORD.getOrDefault(word, word))
                .collect(Collectors.toUnmodifiableSet()));
    }

    /** Tells whether the name says more than that it is some tumour or some disease. */
    boolean specific() {
        return !GENERIC.containsAll(words);
    }

    /** Tells whether this name has all the words of another, and more. */
    boolean narrows(Wording other) {
        return !other.words.isEmpty() && words.size() > other.words.size() && words.containsAll(other.words);
    }
}
