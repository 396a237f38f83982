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
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
        Associations later = context.load(parameters.source()).associations();
        Map<Integer, List<Integer>> rowsByLaterDisease =
                byLaterName(known.entities(Side.DISEASE), later.entities(Side.DISEASE));
        Map<Integer, List<Integer>> columnsByLaterMirna =
                byLaterName(known.entities(Side.MIRNA), later.entities(Side.MIRNA));

        List<Pair> added = new ArrayList<>();
        List<Pair> knownUnderOtherName = new ArrayList<>();
        List<Integer> evaluated = new ArrayList<>();
        rowsByLaterDisease.forEach((laterDisease, rows) -> {
            int row = Collections.max(
                    rows,
                    Comparator.<Integer>comparingInt(d -> known.degree(Side.DISEASE, d))
                            .thenComparing(Comparator.reverseOrder()));
            evaluated.add(row);
            BitSet old = new BitSet();
            for (int same : rows) {
                for (int mirna : known.partners(Side.DISEASE, same)) {
                    old.set(mirna);
                }
            }
            old.stream()
                    .filter(mirna -> !known.contains(row, mirna))
                    .forEach(mirna -> knownUnderOtherName.add(new Pair(row, mirna)));
            for (int laterMirna : later.partners(Side.DISEASE, laterDisease)) {
                columnsByLaterMirna.getOrDefault(laterMirna, List.of()).stream()
                        .filter(mirna -> !old.get(mirna))
                        .forEach(mirna -> added.add(new Pair(row, mirna)));
            }
        });

        String source = parameters.source().type();
        if (added.isEmpty()) {
            throw new InputException("later-release: " + source + " adds no pair to the dataset. It has "
                    + evaluated.size() + " of its " + known.diseases() + " diseases and " + columnsByLaterMirna.size()
                    + " of its " + known.mirnas() + " miRNAs. The source must be newer, and use names that match.");
        }
        context.note("later-release: " + source + " adds " + added.size() + " pairs. " + evaluated.size() + " of "
                + known.diseases() + " diseases are evaluated; the rest have no later name, or share one.");
        Candidates candidates =
                Candidates.within(Side.DISEASE, known.diseases(), evaluated).without(knownUnderOtherName);
        return List.of(new Split(1, 1, added, candidates));
    }

    /** Groups entities by their later one: by the source's own mapping where it has one, else as synonyms. */
    private static Map<Integer, List<Integer>> byLaterName(Entities earlier, Entities later) {
        Map<String, Integer> mapping = new HashMap<>();
        for (int i = 0; i < later.size(); i++) {
            for (String name : later.get(i).attribute(Entity.EARLIER_NAME)) {
                mapping.put(Names.key(name), i);
            }
        }
        Map<Integer, List<Integer>> groups = new TreeMap<>();
        for (int i = 0; i < earlier.size(); i++) {
            Entity entity = earlier.get(i);
            Optional<Integer> match = mapping.isEmpty()
                    ? later.synonyms(entity).stream().findFirst()
                    : Stream.concat(Stream.of(entity.name()), entity.attribute(Entity.ALIAS).stream())
                            .flatMap(name -> Stream.ofNullable(mapping.get(Names.key(name))))
                            .findFirst();
            if (match.isPresent()) {
                groups.computeIfAbsent(match.get(), key -> new ArrayList<>()).add(i);
            }
        }
        return groups;
    }
}
