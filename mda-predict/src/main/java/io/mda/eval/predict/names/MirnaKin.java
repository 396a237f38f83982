package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.names.MirnaNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the names under which a miRNA's pairs may already be known, and the names that stand for a family. */
final class MirnaKin {

    private final Entities mirnas;
    private final Map<String, List<Integer>> byPrecursor = new HashMap<>();
    private final Map<Integer, List<Integer>> members = new HashMap<>();
    private final Map<Integer, List<Integer>> families = new HashMap<>();

    MirnaKin(Associations known) {
        this.mirnas = known.entities(Side.MIRNA);
        Map<String, List<Integer>> lettered = new HashMap<>();
        for (int i = 0; i < mirnas.size(); i++) {
            String precursor = MirnaNames.precursorKey(mirnas.name(i));
            byPrecursor.computeIfAbsent(precursor, key -> new ArrayList<>()).add(i);
            int mirna = i;
            MirnaNames.withoutLetter(precursor)
                    .ifPresent(family -> lettered.computeIfAbsent(family, key -> new ArrayList<>())
                            .add(mirna));
        }
        boolean stated = mirnas.all().stream()
                .anyMatch(mirna -> !mirna.attribute(Entity.MEMBER).isEmpty());
        for (int i = 0; i < mirnas.size(); i++) {
            List<Integer> siblings = lettered.getOrDefault(MirnaNames.precursorKey(mirnas.name(i)), List.of());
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
                .map(s -> MirnaNames.precursorKey(known.entities(Side.MIRNA).name(s)))
                .distinct()
                .count();
        return letters > 1 && 2 * theirs >= known.degree(Side.MIRNA, mirna);
    }

    /** Returns the numbers of the names that stand for a family. */
    BitSet familyWide() {
        BitSet wide = new BitSet();
        members.keySet().forEach(wide::set);
        return wide;
    }

    /** Returns each relative's number with its closest relation to the subject. */
    Map<Integer, Relation> of(Subject subject, List<Integer> synonyms) {
        Map<Integer, Relation> kin = new TreeMap<>();
        members.getOrDefault(subject.index(), List.of()).forEach(other -> kin.put(other, Relation.MEMBER));
        families.getOrDefault(subject.index(), List.of()).forEach(other -> kin.put(other, Relation.FAMILY));
        byPrecursor
                .getOrDefault(MirnaNames.precursorKey(subject.name()), List.of())
                .forEach(other -> kin.put(other, Relation.SAME_PRECURSOR));
        synonyms.forEach(other -> kin.put(other, Relation.SYNONYM));
        kin.remove(subject.index());
        return kin;
    }
}
