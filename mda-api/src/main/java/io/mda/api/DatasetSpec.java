package io.mda.api;

import java.util.Map;

/**
 * A dataset named as data.
 *
 * @param type a dataset's id
 * @param parameters those that are given, by their keys in a spec
 */
public record DatasetSpec(String type, Map<String, Object> parameters) implements PluginSpec {
    /** Keeps a read-only copy. */
    public DatasetSpec {
        parameters = PlainData.copy(parameters);
    }

    /** Names a dataset with its defaults. */
    public static DatasetSpec of(String type) {
        return new DatasetSpec(type, Map.of());
    }

    /** Sets one parameter. */
    public DatasetSpec with(String key, Object value) {
        return new DatasetSpec(type, PlainData.with(parameters, key, value));
    }
}
