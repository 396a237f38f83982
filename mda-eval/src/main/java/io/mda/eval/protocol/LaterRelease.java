package io.mda.eval.protocol;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.names.Synonyms;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains on the whole dataset, and tests on the pairs that a newer source adds. */
public final class LaterRelease implements Protocol<LaterRelease.Parameters> {
    /** The settings of {@code later-release}. */
    public record Parameters(
            @Parameter(doc = "The newer dataset, whose pairs that are unknown here are the test set.")
            DatasetSpec source) {}

    @Override
    public About about() {
        return About.of("later-release", "Trains on every known pair, and tests on those that a newer source adds.");
    }

    @Override
    public List<Split> split(Dataset dataset, Parameters parameters, Context context) {
        Associations known = dataset.associations();
        Associations later = Synonyms.grouped(context.load(parameters.source()), Optional.empty())
                .associations();
        // A source that maps the names itself has said which entities are one, so synonyms add nothing to it.
        boolean mapped = !mapping(later.entities(Side.DISEASE)).isEmpty();
        Map<Integer, List<Integer>> rowsByLaterDisease =
                byLaterDisease(known.entities(Side.DISEASE), later.entities(Side.DISEASE));
        Map<Integer, List<Integer>> columnsByLaterMirna = byLaterMirna(dataset, later.entities(Side.MIRNA), mapped);

        Set<Pair> added = new TreeSet<>();
        Set<Pair> underOtherName = new TreeSet<>();
        List<Integer> evaluated = new ArrayList<>();
        rowsByLaterDisease.forEach((laterDisease, rows) -> {
            int row = bestStudied(known, Side.DISEASE, rows);
            evaluated.add(row);
            Set<Integer> old = partners(known, rows, mapped);
            old.stream()
                    .filter(mirna -> !known.contains(row, mirna))
                    .forEach(mirna -> underOtherName.add(new Pair(row, mirna)));
            for (int laterMirna : partners(later, List.of(laterDisease), mapped)) {
                List<Integer> columns = columnsByLaterMirna.getOrDefault(laterMirna, List.of());
                if (!columns.isEmpty() && Collections.disjoint(columns, old)) {
                    // A new pair is tested once. Its twins are no candidates.
                    int column = bestStudied(known, Side.MIRNA, columns);
                    columns.forEach(mirna -> (mirna == column ? added : underOtherName).add(new Pair(row, mirna)));
                }
            }
        });

        String source = parameters.source().type();
        if (added.isEmpty()) {
            throw new InputException("later-release: " + source + " adds no pair to the dataset. It has "
                    + evaluated.size() + " of its " + known.diseases() + " diseases and " + columnsByLaterMirna.size()
                    + " of its " + known.mirnas() + " miRNAs. The source must be newer, and use names that match.");
        }
        context.note("later-release: " + source + " adds " + Phrases.count(added.size(), "pair") + ". "
                + evaluated.size() + " of " + known.diseases()
                + " diseases are evaluated; the rest have no later name, or share one.");
        Candidates candidates =
                Candidates.within(Side.DISEASE, known.diseases(), evaluated).without(List.copyOf(underOtherName));
        return List.of(new Split(1, 1, List.copyOf(added), candidates).trainingOnTwins(known, twin -> mapped));
    }

    private static int bestStudied(Associations known, Side side, List<Integer> entities) {
        return Collections.max(
                entities,
                Comparator.<Integer>comparingInt(entity -> known.degree(side, entity))
                        .thenComparing(Comparator.reverseOrder()));
    }

    /** Returns the miRNAs of some diseases, with all synonyms on both sides unless the source maps the names. */
    private static Set<Integer> partners(Associations known, List<Integer> diseases, boolean mapped) {
        BiFunction<Side, Integer, Stream<Integer>> names =
                (side, entity) -> mapped ? Stream.of(entity) : known.entities(side).synonyms(entity).stream();
        return diseases.stream()
                .flatMap(disease -> names.apply(Side.DISEASE, disease))
                .flatMap(disease ->
                        IntStream.of(known.partners(Side.DISEASE, disease)).boxed())
                .flatMap(mirna -> names.apply(Side.MIRNA, mirna))
                .collect(Collectors.toSet());
    }

    /** Returns the source's own mapping, if it has one: a later entity by the key of each earlier name. */
    private static Map<String, Integer> mapping(Entities later) {
        Map<String, Integer> mapping = new HashMap<>();
        for (int i = 0; i < later.size(); i++) {
            for (String name : later.get(i).attribute(Entity.EARLIER_NAME)) {
                mapping.put(Names.key(name), i);
            }
        }
        return mapping;
    }

    /** Groups diseases by their later one: by the source's own mapping where it has one, else by the first of its synonyms there. */
    private static Map<Integer, List<Integer>> byLaterDisease(Entities earlier, Entities later) {
        Map<String, Integer> mapping = mapping(later);
        NameMatcher matcher = NameMatcher.of(later, Side.DISEASE);
        Map<Integer, List<Integer>> groups = new TreeMap<>();
        for (int i = 0; i < earlier.size(); i++) {
            Entity entity = earlier.get(i);
            Stream<Integer> matches = mapping.isEmpty()
                    ? earlier.synonyms(i).stream()
                            .flatMap(same -> matcher.counterparts(earlier.get(same), Closeness.SYNONYM).stream())
                    : Stream.concat(Stream.of(entity.name()), entity.attribute(Entity.ALIAS).stream())
                            .flatMap(name -> Stream.ofNullable(mapping.get(Names.key(name))));
            Optional<Integer> match = matches.findFirst();
            if (match.isPresent()) {
                groups.computeIfAbsent(match.get(), key -> new ArrayList<>()).add(i);
            }
        }
        return groups;
    }

    /** Finds the dataset's names for each later miRNA. An arm or a gene copy counts for its precursor, and the reverse. */
    private static Map<Integer, List<Integer>> byLaterMirna(Dataset dataset, Entities later, boolean mapped) {
        NameMatcher matcher = NameMatcher.of(dataset, Side.MIRNA);
        Map<Integer, List<Integer>> groups = new TreeMap<>();
        for (int i = 0; i < later.size(); i++) {
            List<Integer> same = mapped
                    ? matcher.match(later.name(i), Closeness.EXACT).entities()
                    : matcher.counterparts(later.get(i), Closeness.SYNONYM);
            if (same.isEmpty() && !mapped) {
                same = matcher.match(later.name(i), Closeness.ARM_OR_COPY).entities().stream()
                        .flatMap(found -> matcher.entities().synonyms(found).stream())
                        .distinct()
                        .toList();
            }
            if (!same.isEmpty()) {
                groups.put(i, same);
            }
        }
        return groups;
    }
}
