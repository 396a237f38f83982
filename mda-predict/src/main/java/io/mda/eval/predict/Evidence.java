package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Subject;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Another source's pairs, found under the dataset's names. Each of its names is taken as it would be if typed. */
final class Evidence {
    final String name;
    private final Associations pairs;
    private final Map<Side, NameMatcher> matchers = new EnumMap<>(Side.class);
    private final Map<String, BitSet> rows = new HashMap<>();
    private final Map<String, List<Integer>> columns = new HashMap<>();
    /** The source's entities, by the key of the name that each is taken to mean. */
    private final Map<Side, Map<String, List<Integer>>> byMeaning = new EnumMap<>(Side.class);

    private final Novelty novelty;

    Evidence(String name, Dataset source, Function<Side, Lookup> lookup, Novelty novelty) {
        this.name = name;
        this.pairs = source.associations();
        this.novelty = novelty;
        for (Side side : Side.values()) {
            Entities theirs = pairs.entities(side);
            Map<String, List<Integer>> meant = new HashMap<>();
            lookup.apply(side)
                    .findAll(theirs.names())
                    .forEach((written, subject) -> meant.computeIfAbsent(
                                    Names.key(subject.name()), key -> new ArrayList<>())
                            .add(theirs.index(written)));
            byMeaning.put(side, meant);
            matchers.put(side, NameMatcher.of(theirs, side));
        }
    }

    boolean holds(Subject disease, Subject mirna) {
        BitSet row = row(disease);
        if (!row.isEmpty()) {
            for (int column : columns(mirna)) {
                if (row.get(column)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tells whether the source has any pair of an entity. */
    boolean covers(Subject subject) {
        return subject.side() == Side.DISEASE
                ? !row(subject).isEmpty()
                : !columns(subject).isEmpty();
    }

    /** Lists the source's names that count for the subject although no table gives them as its own. */
    List<String> otherNames(Subject subject) {
        Entities theirs = pairs.entities(subject.side());
        List<Integer> own = matcher(subject).counterparts(subject.entity(), Closeness.ALIAS);
        return same(subject).stream()
                .filter(i -> !own.contains(i))
                .map(theirs::name)
                .toList();
    }

    /** Lists the source's entities that are the subject, or are taken to mean it or one of its synonyms. */
    private List<Integer> same(Subject subject) {
        Map<String, List<Integer>> meant = byMeaning.getOrDefault(subject.side(), Map.of());
        return Stream.concat(
                        matcher(subject).counterparts(subject.entity(), Closeness.SPELLING).stream(),
                        novelty.names(subject).flatMap(own -> meant.getOrDefault(Names.key(own), List.of()).stream()))
                .distinct()
                .sorted()
                .toList();
    }

    private BitSet row(Subject disease) {
        return rows.computeIfAbsent(disease.name(), key -> {
            BitSet row = new BitSet();
            for (int same : same(disease)) {
                for (int mirna : pairs.partners(Side.DISEASE, same)) {
                    row.set(mirna);
                }
            }
            return row;
        });
    }

    /** An arm or a copy confirms its precursor, and the other way round, but one arm does not confirm the other. */
    private List<Integer> columns(Subject mirna) {
        return columns.computeIfAbsent(
                mirna.name(),
                key -> Stream.concat(same(mirna).stream(), matcher(mirna).matching(key, Closeness.ARM_OR_COPY).stream())
                        .toList());
    }

    private NameMatcher matcher(Subject subject) {
        return Objects.requireNonNull(matchers.get(subject.side()));
    }
}
