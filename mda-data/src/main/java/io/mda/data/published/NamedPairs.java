package io.mda.data.published;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.names.MirnaNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects a catalogue file's pairs by name, with gene copies merged. */
final class NamedPairs {
    private final Map<String, Set<String>> mirnasByDisease = new LinkedHashMap<>();
    private final Map<String, String> merged = new HashMap<>();

    /** Adds a disease that may have no pair. */
    Set<String> disease(String name) {
        return mirnasByDisease.computeIfAbsent(name, key -> new LinkedHashSet<>());
    }

    void add(String disease, String mirna) {
        disease(disease)
                .add(merged.computeIfAbsent(mirna, name -> MirnaNames.withoutCopy(name.toLowerCase(Locale.ROOT))));
    }

    Dataset dataset() {
        Entities diseases = entities("disease", mirnasByDisease.keySet());
        Entities mirnas = entities("miRNA", merged.values());

        List<Pair> pairs = new ArrayList<>();
        mirnasByDisease.forEach((disease, partners) -> {
            int row = diseases.index(disease);
            partners.forEach(mirna -> pairs.add(new Pair(row, mirnas.index(mirna))));
        });
        return Dataset.of(Associations.of(diseases, mirnas, pairs));
    }

    private static Entities entities(String label, Collection<String> spellings) {
        return Entities.named(
                label,
                spellings.stream()
                        .collect(Collectors.toMap(Names::key, name -> name, (first, later) -> first))
                        .values());
    }
}
