package io.mda.api;

import java.util.Map;

/**
 * A similarity named as data.
 *
 * @param type a name that the dataset offers, or a similarity's id
 * @param parameters those that are given, by their keys in a spec
 * @param name what the spec calls it; this changes no value
 */
public record SimilaritySpec(String type, Map<String, Object> parameters, String name) implements PluginSpec {
    /** Keeps a read-only copy. */
    public SimilaritySpec {
        parameters = PlainData.copy(parameters);
    }

    /** Calls a similarity by its type. */
    public SimilaritySpec(String type, Map<String, Object> parameters) {
        this(type, parameters, type);
    }

    /** Names a similarity with its defaults. */
    public static SimilaritySpec of(String type) {
        return new SimilaritySpec(type, Map.of());
    }

    /** Sets one parameter. */
    public SimilaritySpec with(String key, Object value) {
        return new SimilaritySpec(type, PlainData.with(parameters, key, value), name);
    }
}
