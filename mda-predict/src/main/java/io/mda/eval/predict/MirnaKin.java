package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.tables.MirnaNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the names under which a miRNA's pairs may already be known, and the names that stand for a family. */
final class MirnaKin {
    private static final Pattern LETTERED = Pattern.compile("(.*\\b(?:mir|let)-\\d+)[a-z]+");

    private final Entities mirnas;
    private final Map<String, List<Integer>> byPrecursor = new HashMap<>();
    private final Map<Integer, List<Integer>> members = new HashMap<>();
    private final Map<Integer, List<Integer>> families = new HashMap<>();

    MirnaKin(Associations known) {
        this.mirnas = known.entities(Side.MIRNA);
        Map<String, List<Integer>> lettered = new HashMap<>();
        for (int i = 0; i < mirnas.size(); i++) {
            String precursor = precursor(mirnas.name(i));
            byPrecursor.computeIfAbsent(precursor, key -> new ArrayList<>()).add(i);
            Matcher name = LETTERED.matcher(precursor);
            if (name.matches()) {
                lettered.computeIfAbsent(name.group(1), key -> new ArrayList<>())
                        .add(i);
            }
        }
        boolean stated = mirnas.all().stream()
                .anyMatch(mirna -> !mirna.attribute(Entity.MEMBER).isEmpty());
        for (int i = 0; i < mirnas.size(); i++) {
            List<Integer> siblings = lettered.getOrDefault(precursor(mirnas.name(i)), List.of());
            if (stated ? !mirnas.get(i).attribute(Entity.MEMBER).isEmpty() : standsFor(known, i, siblings)) {
                members.put(i, siblings);
                for (int member : siblings) {
                    families.computeIfAbsent(member, key -> new ArrayList<>()).add(i);
                }
            }
        }
    }

    /** Judges by names alone. The pair counts keep a stray hsa-mir-21a and hsa-mir-21b from making a family of 21. */
    private static boolean standsFor(Associations known, int mirna, List<Integer> siblings) {
        int theirs =
                siblings.stream().mapToInt(s -> known.degree(Side.MIRNA, s)).sum();
        long letters = siblings.stream()
                .map(s -> precursor(known.entities(Side.MIRNA).name(s)))
                .distinct()
                .count();
        return letters > 1 && 2 * theirs >= known.degree(Side.MIRNA, mirna);
    }

    /** Tells whether two names are one, or one of them is an arm or a copy of the other. */
    static boolean nested(String first, String second) {
        return covers(first, second) || covers(second, first);
    }

    private static boolean covers(String wider, String narrower) {
        String name = MirnaNames.spelledOut(narrower);
        return Stream.of(name, MirnaNames.withoutArm(name), MirnaNames.withoutCopy(name), precursor(name))
                .anyMatch(MirnaNames.spelledOut(wider)::equals);
    }

    /** Returns the text that all copies, arms and spellings of a precursor share. */
    static String precursor(String name) {
        String spelled = MirnaNames.spelledOut(name);
        return MirnaNames.joined(name).isEmpty() ? MirnaNames.precursor(spelled) : spelled;
    }

    /** Returns the numbers of the names that stand for a family. */
    BitSet familyWide() {
        BitSet wide = new BitSet();
        members.keySet().forEach(wide::set);
        return wide;
    }

    /** Returns each relative's number with its closest relation to the subject. */
    Map<Integer, Relation> of(Subject subject) {
        Map<Integer, Relation> kin = new TreeMap<>();
        members.getOrDefault(subject.index(), List.of()).forEach(other -> kin.put(other, Relation.MEMBER));
        families.getOrDefault(subject.index(), List.of()).forEach(other -> kin.put(other, Relation.FAMILY));
        byPrecursor
                .getOrDefault(precursor(subject.name()), List.of())
                .forEach(other -> kin.put(other, Relation.SAME_PRECURSOR));
        mirnas.synonyms(subject.entity()).forEach(other -> kin.put(other, Relation.SYNONYM));
        kin.remove(subject.index());
        return kin;
    }
}
