package io.mda.eval.predict.names;

import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.names.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the names under which a disease's pairs may already be known. */
final class DiseaseKin {
    /** Half of their weighted ancestry is shared. */
    private static final double CLOSELY_SIMILAR = 0.5;
    /** A user's matrix may be high everywhere, and must not make every disease a relative. */
    private static final int MOST_SIMILAR = 5;

    /**
     * Where a name stands.
     *
     * @param own the keys of its headings. One that it is only placed under is not among them, since it is no parent of
     *     what else lies there
     * @param broader those of the headings above it
     * @param tooBroad that a miRNA is known in some neoplasm says nothing of any one cancer
     * @param composed placed under an organ and a kind of tumour, it resembles that kind in every organ
     */
    private record DiseasePlace(
            Wording wording, Set<String> own, Set<String> broader, boolean tooBroad, boolean composed) {
        static DiseasePlace of(Entity disease) {
            Wording wording = Wording.of(disease.name());
            List<String> loose = disease.attribute(Entity.LOOSE_HEADING);
            List<String> ancestors = disease.attribute(Entity.ANCESTOR);
            boolean top = !disease.attribute(Entity.HEADING).isEmpty() && ancestors.isEmpty();
            return new DiseasePlace(
                    wording,
                    keys(List.of(disease.ownHeadings())),
                    keys(List.of(loose, ancestors)),
                    top || !wording.specific(),
                    loose.size() > 1);
        }

        private static Set<String> keys(List<List<String>> headings) {
            Set<String> keys = new HashSet<>();
            headings.forEach(some -> some.forEach(heading -> keys.add(Names.key(heading))));
            return keys;
        }

        boolean below(DiseasePlace other) {
            return wording.narrows(other.wording) || !Collections.disjoint(broader, other.own);
        }
    }

    private final Entities diseases;
    private final Likeness likeness;
    private final DiseaseHierarchy hierarchy;
    private final List<DiseasePlace> places;
    private final Map<Wording, BitSet> byWording = new HashMap<>();
    private final Map<String, BitSet> byWord = new HashMap<>();
    private final Map<String, BitSet> byOwnHeading = new HashMap<>();
    private final Map<String, BitSet> byBroaderHeading = new HashMap<>();

    DiseaseKin(Entities diseases, Likeness likeness, DiseaseHierarchy hierarchy) {
        this.hierarchy = hierarchy;
        this.diseases = diseases;
        this.likeness = likeness;
        this.places = diseases.all().stream().map(DiseasePlace::of).toList();
        for (int i = 0; i < places.size(); i++) {
            DiseasePlace place = places.get(i);
            index(i, List.of(place.wording()), byWording);
            index(i, place.wording().words(), byWord);
            index(i, place.own(), byOwnHeading);
            index(i, place.broader(), byBroaderHeading);
        }
    }

    private static <K> void index(int disease, Collection<K> keys, Map<K, BitSet> index) {
        keys.forEach(key -> index.computeIfAbsent(key, any -> new BitSet()).set(disease));
    }

    /** Lists the diseases that could be above or below a place: they share a word with it, or a line of headings. */
    private IntStream near(List<DiseasePlace> names) {
        BitSet near = new BitSet();
        for (DiseasePlace place : names) {
            Stream.of(
                            place.wording().words().stream().map(byWord::get),
                            place.own().stream().map(byBroaderHeading::get),
                            place.broader().stream().map(byOwnHeading::get))
                    .flatMap(found -> found)
                    .filter(Objects::nonNull)
                    .forEach(near::or);
        }
        return near.stream();
    }

    private DiseasePlace place(Subject subject) {
        return subject.newcomer() ? DiseasePlace.of(subject.entity()) : places.get(subject.index());
    }

    /** Returns each relative's number with its closest relation to the subject. */
    Map<Integer, Relation> of(Subject subject, List<Integer> synonyms) {
        Map<Integer, Relation> kin = new TreeMap<>();
        synonyms.forEach(other -> kin.put(other, Relation.SYNONYM));
        DiseasePlace own = place(subject);
        Stream.concat(Stream.of(own), kin.keySet().stream().map(places::get))
                .flatMap(place -> sameWording(place).stream())
                .filter(other -> !kin.containsKey(other))
                .toList()
                .forEach(other -> addWithOtherNames(kin, other, Relation.SIMILAR_NAME));

        // A name with no heading borrows its place in the hierarchy from the other names of its disease.
        List<DiseasePlace> names = new ArrayList<>(List.of(own));
        kin.keySet().forEach(other -> names.add(places.get(other)));
        List<Integer> above = new ArrayList<>();
        List<Integer> below = new ArrayList<>();
        for (int other : near(names).toArray()) {
            DiseasePlace place = places.get(other);
            for (DiseasePlace name : kin.containsKey(other) ? List.<DiseasePlace>of() : names) {
                if (place.below(name)) {
                    below.add(other);
                } else if (!place.tooBroad() && name.below(place)) {
                    above.add(other);
                }
            }
        }
        above.removeAll(below);
        below.forEach(other -> addWithOtherNames(kin, other, Relation.CHILD));
        parents(own, above).forEach(other -> addWithOtherNames(kin, other, Relation.PARENT));
        closelySimilar(likeness.semantic(subject), kin)
                .forEach(other -> addWithOtherNames(kin, other, Relation.SIMILAR));
        hierarchy.subtypes(subject, synonyms).stream()
                .flatMap(subtype -> diseases.synonyms(subtype).stream())
                .filter(subtype -> !synonyms.contains(subtype))
                .forEach(subtype -> kin.put(subtype, Relation.SUBTYPE));
        kin.remove(subject.index());
        return kin;
    }

    private List<Integer> sameWording(DiseasePlace place) {
        return place.wording().words().isEmpty()
                ? List.of()
                : byWording.getOrDefault(place.wording(), new BitSet()).stream()
                        .boxed()
                        .toList();
    }

    private void addWithOtherNames(Map<Integer, Relation> kin, int relative, Relation relation) {
        diseases.synonyms(relative).forEach(other -> kin.putIfAbsent(other, relation));
        sameWording(places.get(relative)).forEach(other -> kin.putIfAbsent(other, relation));
    }

    /** Keeps the nearest of the broader diseases, and any whose name is part of the subject's. */
    private List<Integer> parents(DiseasePlace own, List<Integer> above) {
        return above.stream()
                .filter(far -> own.wording().narrows(places.get(far).wording())
                        || above.stream().noneMatch(near -> strictlyBelow(places.get(near), places.get(far))))
                .toList();
    }

    private static boolean strictlyBelow(DiseasePlace first, DiseasePlace second) {
        return first.below(second) && !second.below(first);
    }

    private List<Integer> closelySimilar(double[] semantic, Map<Integer, Relation> kin) {
        return IntStream.range(0, semantic.length)
                .filter(other -> semantic[other] >= CLOSELY_SIMILAR && !kin.containsKey(other))
                .filter(other ->
                        !places.get(other).tooBroad() && !places.get(other).composed())
                .boxed()
                .sorted(Comparator.comparingDouble(other -> -semantic[other]))
                .limit(MOST_SIMILAR)
                .toList();
    }
}
