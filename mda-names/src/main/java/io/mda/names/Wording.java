package io.mda.names;

import io.mda.api.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules on the words of diseases' names, in English.
 *
 * <p>A wording is the set of a name's words, each in its usual form. {@code Colonic Neoplasms} and {@code Carcinoma,
 * Colon} have one wording, and {@code Early-Stage Colon Carcinoma} a narrower one. It shows that two diseases are
 * related, never that they are one: opposite subtypes have one wording too.
 *
 * @param words with no order and no signs
 */
public record Wording(Set<String> words) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    /** The signs in HER2+ and HER2- tell names apart, but a hyphen between words does not. */
    private static final Pattern WORD_OR_SIGN = Pattern.compile(WORD + "|[\\p{S}'\u2032*]|-(?![\\p{L}\\p{N}])");

    private static final Pattern POSSESSIVE = Pattern.compile("'s\\b|(?<=s)'");
    /** A negation belongs to its word: non-small-cell is no kind of small-cell. */
    private static final Pattern NEGATION = Pattern.compile("\\bnon[- ]");

    private static final Pattern PLAIN = Pattern.compile("[a-z0-9 ,]*+(?:(?<=[a-z0-9])-[a-z0-9][a-z0-9 ,]*+){0,9}");
    private static final Pattern ACCENT = Pattern.compile("(?<=[a-z])\\p{M}+");
    private static final Pattern OF = Pattern.compile("(?i) of ");
    private static final Pattern CARCINOMA = Pattern.compile("(?i)\\bcarcinomas?\\b");
    private static final Pattern QUALIFIER = Pattern.compile(
            "\\d.*|acute|chronic|adult|childhood|juvenile|infantile|congenital|familial|hereditary|primary|secondary|benign|malignant|carcinoma|adenocarcinoma|adenoma");
    private static final Map<String, String> NUMERALS = Map.of("i", "1", "ii", "2", "iii", "3", "iv", "4");

    private static final Set<String> PHASES = Set.of("acute", "chronic", "late", "onset");
    private static final Set<String> FILLERS = Set.of("of", "the", "and", "unspecific");
    private static final Set<String> GENERIC = Set.of("cancer", "disease", "syndrome", "infection", "injury");
    /** Hepatitis B Virus Infection says no more than Hepatitis B. */
    private static final Set<String> IDLE = Set.of("disease", "syndrome", "infection", "virus", "type", "human");
    /** These count as cancer in a wording, but name only some of an organ's tumours. */
    private static final Set<String> SUBTYPES = Set.of("carcinoma", "adenocarcinoma", "hepatocellular", "malignant");

    private static final Map<String, String> USUAL_WORD = usualWords(
            "cancer neoplasm neoplasia carcinoma adenocarcinoma tumor",
            "disease disorder",
            "breast mammary",
            "cervix cervical",
            "colon colonic",
            "endometrium endometrial",
            "esophagus esophageal",
            "heart cardiac",
            "kidney renal",
            "larynx laryngeal",
            "liver hepatic hepatocellular",
            "lung pulmonary",
            "nasopharynx nasopharyngeal",
            "mouth oral",
            "ovary ovarian",
            "pancreas pancreatic",
            "prostate prostatic",
            "rectum rectal",
            "skin cutaneous",
            "stomach gastric",
            "testis testicular",
            "uterus uterine");

    private static Map<String, String> usualWords(String... groups) {
        Map<String, String> usual = new HashMap<>();
        for (String group : groups) {
            String[] words = group.split(" ");
            Arrays.stream(words).forEach(word -> usual.put(singular(american(word)), words[0]));
        }
        return Map.copyOf(usual);
    }

    private static String singular(String word) {
        if (word.length() > 4 && word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        // A short word may be an abbreviation: PCOS is not the plural of PCO.
        return word.length() > 4 && word.endsWith("s") && !word.endsWith("us")
                ? word.substring(0, word.length() - 1)
                : word;
    }

    /** Gives British and American spellings one form, which need be neither. A short word may be an abbreviation. */
    private static String american(String word) {
        return word.length() <= 4
                ? word
                : word.replace("ae", "e")
                        .replace("oe", "e")
                        .replace("our", "or")
                        .replace("tre", "ter")
                        .replace("iz", "is")
                        .replace("leuc", "leuk");
    }

    private static List<String> spelled(String name) {
        List<String> words = new ArrayList<>();
        String previous = "";
        for (String word : tokens(name)) {
            if (!FILLERS.contains(word)) {
                words.add(singular(american(previous.equals("type") ? NUMERALS.getOrDefault(word, word) : word)));
            }
            previous = word;
        }
        return words;
    }

    /** Splits a name into words and signs. Most of the ontologies' many names are plain, and take the short way. */
    private static List<String> tokens(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (PLAIN.matcher(lower).matches() && !lower.contains("non")) {
            List<String> words = new ArrayList<>(
                    Arrays.asList(lower.replace(',', ' ').replace('-', ' ').split(" ")));
            words.removeIf(String::isEmpty);
            return words;
        }
        String text = ACCENT.matcher(Normalizer.normalize(Names.key(name), Normalizer.Form.NFD))
                .replaceAll("");
        text = NEGATION.matcher(POSSESSIVE.matcher(text).replaceAll("")).replaceAll("non");
        return WORD_OR_SIGN.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Returns the text that a name's spellings and plurals share. */
    public static String spelling(String name) {
        return String.join(" ", spelled(name));
    }

    private static List<String> usual(List<String> words) {
        return words.stream()
                .filter(word -> !word.equals("malignant"))
                .map(word -> USUAL_WORD.getOrDefault(word, word))
                .toList();
    }

    /** Returns a name's wording. Names that are {@link #same} or {@link #alike} have equal ones. */
    public static Wording of(String name) {
        Set<String> words = new HashSet<>(usual(spelled(name)));
        words.removeIf(word -> !Character.isLetterOrDigit(word.codePointAt(0)));
        return new Wording(Collections.unmodifiableSet(words));
    }

    /**
     * Tells whether two names differ only in plurals, punctuation or a comma inversion, as {@code Leukemia, Myeloid,
     * Acute} and {@code acute myeloid leukemias} do. Any other change of order may change the meaning.
     */
    public static boolean same(String first, String second) {
        return match(first, second, words -> words);
    }

    /**
     * Tells whether one name may be typed for another, as {@code cancer of the lung} for {@code Lung Neoplasms}. They are
     * the {@link #same} once words take their usual form, and a leading word such as cancer goes last.
     */
    public static boolean alike(String first, String second) {
        return of(first).specific() && match(first, second, words -> genericLast(usual(words)));
    }

    /**
     * Tells whether two names say the same in other words, as {@code Adenocarcinoma of the Stomach} and {@code gastric
     * adenocarcinoma} do. Unlike {@link #alike}, it keeps the kinds of tumour apart.
     */
    public static boolean equivalent(String first, String second) {
        return match(
                OF.matcher(first).replaceAll(","), OF.matcher(second).replaceAll(","), Wording::usualKeepingSubtypes);
    }

    private static List<String> usualKeepingSubtypes(List<String> words) {
        return words.stream()
                .map(word -> SUBTYPES.contains(word) ? word : USUAL_WORD.getOrDefault(word, word))
                .toList();
    }

    /** Returns a name's words in their order and usual form, with the kinds of tumour kept apart. */
    static List<String> words(String name) {
        return usualKeepingSubtypes(spelled(name));
    }

    /** Words the carcinoma of a site as its neoplasms. */
    public static Optional<String> asNeoplasms(String name) {
        Matcher carcinoma = CARCINOMA.matcher(name);
        return carcinoma.find() && of(name).specific()
                ? Optional.of(carcinoma.replaceFirst("neoplasms"))
                : Optional.empty();
    }

    /** Tells whether a name says all that another does, and more, or marks a subtype where the other does not. */
    public static boolean qualifies(String name, String other) {
        Set<String> ours = essentials(name);
        Set<String> theirs = essentials(other);
        return (ours.size() > theirs.size() && ours.containsAll(theirs))
                || ours.stream().anyMatch(word -> QUALIFIER.matcher(word).matches() && !theirs.contains(word));
    }

    private static List<String> genericLast(List<String> words) {
        return !words.isEmpty() && GENERIC.contains(words.get(0)) ? firstLast(words) : words;
    }

    private static boolean match(String first, String second, UnaryOperator<List<String>> form) {
        List<List<String>> ours = readings(first).map(form).toList();
        List<List<String>> theirs = readings(second).map(form).toList();
        return !ours.get(0).isEmpty()
                && (theirs.contains(ours.get(0))
                        || ours.contains(theirs.get(0))
                        || ours.get(1).equals(theirs.get(1)));
    }

    /** Reads the parts between commas as they are written, from last to first, and with the first one last. */
    private static Stream<List<String>> readings(String name) {
        List<String> parts = List.of(name.split(",", -1));
        List<String> reversed = new ArrayList<>(parts);
        Collections.reverse(reversed);
        return Stream.of(parts, reversed, firstLast(parts)).map(order -> spelled(String.join(" ", order)));
    }

    private static List<String> firstLast(List<String> items) {
        List<String> moved = new ArrayList<>(items);
        Collections.rotate(moved, -1);
        return moved;
    }

    /**
     * Returns the words that say which disease is meant, to check a source's claim that two names are one. Where they
     * differ, one name is broader or another disease, or words cannot tell.
     */
    public static Set<String> essentials(String name) {
        return usualKeepingSubtypes(spelled(name)).stream()
                .filter(word -> !IDLE.contains(word))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns the words that place a disease: a heading with no others is broader. A qualifier alone places nothing. */
    public static Set<String> topics(String name) {
        List<String> spelled = spelled(name);
        Set<String> words = new HashSet<>(usualKeepingSubtypes(spelled));
        if (usual(spelled).contains("cancer")) {
            words.add("cancer");
        }
        words.remove("disease");
        boolean idle = words.stream().allMatch(word -> PHASES.contains(word) || word.equals("syndrome"));
        return idle ? Set.of() : words;
    }

    /** Tells whether the name says more than that it is some tumour or some disease. */
    public boolean specific() {
        return !GENERIC.containsAll(words);
    }

    /** Tells whether one word of a wording says which disease is meant. Short words and qualifiers do not. */
    public static boolean tellsApart(String word) {
        return word.length() > 3
                && !GENERIC.contains(word)
                && !IDLE.contains(word)
                && !PHASES.contains(word)
                && !QUALIFIER.matcher(word).matches();
    }

    /** Tells whether this name has all the words of another, and more. */
    public boolean narrows(Wording other) {
        return !other.words.isEmpty() && words.size() > other.words.size() && words.containsAll(other.words);
    }
}
