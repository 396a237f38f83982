package io.mda.data.files.labels;

import io.mda.api.Names;
import io.mda.api.Vocabulary;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The entities that a user's similarity files have and the associations lack.
 *
 * @param byKey each by the key of its name
 */
public record SimilarityVocabulary(Map<String, Vocabulary.Newcomer> byKey) implements Vocabulary, Serializable {
    /** Adds another file's; an entity in both keeps the larger of each two values. */
    public SimilarityVocabulary and(SimilarityVocabulary others) {
        Map<String, Newcomer> all = new TreeMap<>(byKey);
        others.byKey.forEach((key, added) -> all.merge(key, added, (one, other) -> {
            double[] larger = new double[one.similarities().length];
            Arrays.setAll(larger, i -> Math.max(one.similarities()[i], other.similarities()[i]));
            return new Newcomer(one.entity(), larger);
        }));
        return new SimilarityVocabulary(all);
    }

    @Override
    public Collection<String> names() {
        return byKey.values().stream().map(newcomer -> newcomer.entity().name()).toList();
    }

    @Override
    public Optional<Newcomer> find(String name) {
        return Optional.ofNullable(byKey.get(Names.key(name)))
                .map(found -> new Newcomer(found.entity(), found.similarities().clone()));
    }
}
