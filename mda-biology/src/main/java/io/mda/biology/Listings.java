package io.mda.biology;

import io.mda.names.MirnaNames;
import io.mda.names.Subtypes;
import io.mda.names.TextIndex;
import java.io.Serializable;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pairs that other databases list, by the names of diseases and precursors. They never reach a predictor. */
public final class Listings implements Serializable {
    /** Starts the key under which a disease has the miRNAs of its subtypes too. */
    private static final String WITH_SUBTYPES = "+";

    /** By a disease's key: a database's name and then its miRNAs between spaces, in turn. */
    private final TextIndex lists = new TextIndex();

    /** Adds a database's miRNAs, by the preferred name of each disease. */
    public void add(String database, Map<String, Set<String>> mirnasByDisease, Subtypes subtypes) {
        Map<String, Set<String>> byKey = new HashMap<>();
        mirnasByDisease.forEach((disease, mirnas) -> {
            String own = Subtypes.key(disease);
            Stream<String> holders =
                    Stream.concat(Stream.of(own), subtypes.broader(List.of(disease), List.of()).stream());
            List<String> precursors =
                    mirnas.stream().map(MirnaNames::precursorKey).toList();
            Stream.concat(Stream.of(own), holders.map(WITH_SUBTYPES::concat))
                    .forEach(key ->
                            byKey.computeIfAbsent(key, any -> new TreeSet<>()).addAll(precursors));
        });
        byKey.forEach((key, mirnas) -> {
            lists.add(key, database);
            lists.add(key, " " + String.join(" ", mirnas) + " ");
        });
    }

    /** Returns what gives, for the {@linkplain MirnaNames#precursorKey key} of a precursor, the databases that list it for a disease of these names. */
    public Function<String, List<String>> of(Collection<String> diseaseNames, boolean withSubtypes) {
        List<String> found = diseaseNames.stream()
                .map(Subtypes::key)
                .distinct()
                .flatMap(key -> lists.get(withSubtypes ? WITH_SUBTYPES + key : key).stream())
                .toList();
        return precursor -> {
            String sought = " " + precursor + " ";
            return IntStream.range(0, found.size() / 2)
                    .filter(i -> found.get(2 * i + 1).contains(sought))
                    .mapToObj(i -> found.get(2 * i))
                    .distinct()
                    .toList();
        };
    }
}
