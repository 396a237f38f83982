package io.mda.names;

import java.util.List;
import java.util.Set;

/**
 * Names that medicine uses for one disease, from {@code disease-names.txt}. A false synonym hides candidates and a missed one only marks
 * them as related, so a source's claim stands only where the words agree or both names have a star there.
 */
public final class CommonNames {
    private static final String STAR = "*";

    private static final List<List<String>> DISEASES = read();
    private static final List<List<Set<String>>> ESSENTIALS = DISEASES.stream()
            .map(names -> names.stream()
                    .filter(name -> name.endsWith(STAR))
                    .map(name -> Wording.essentials(plain(name)))
                    .toList())
            .filter(names -> !names.isEmpty())
            .toList();

    private static final NameIndex INDEX = index();

    private CommonNames() {}

    /** Returns each disease's names, the one to use first. */
    public static List<List<String>> all() {
        return DISEASES.stream()
                .map(names -> names.stream().map(CommonNames::plain).toList())
                .toList();
    }

    /** Returns the diseases that the list alone takes a name for. It needs no download, so it serves a user's own files. */
    public static List<String> meanings(String name) {
        return INDEX.find(name, Wording::equivalent);
    }

    private static NameIndex index() {
        NameIndex index = new NameIndex();
        all().forEach(names -> names.forEach(name -> index.add(name, names.get(0))));
        return index;
    }

    private static String plain(String name) {
        return name.replace(STAR, "");
    }

    private static List<List<String>> read() {
        return BundledText.lines(CommonNames.class, "disease-names.txt")
                .map(line -> List.of(line.split("; ")))
                .toList();
    }

    /** Checks a source's claim that two names are one disease, without waiting for the ontologies to load. */
    public static boolean oneDisease(String first, String second) {
        Set<String> ours = Wording.essentials(first);
        Set<String> theirs = Wording.essentials(second);
        return ours.equals(theirs)
                || ESSENTIALS.stream().anyMatch(names -> names.contains(ours) && names.contains(theirs));
    }
}
