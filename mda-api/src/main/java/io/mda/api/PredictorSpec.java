package io.mda.api;

import java.util.Map;

/**
 * A predictor named as data.
 *
 * @param type a predictor's id
 * @param parameters those that are given, by their keys in a spec
 */
public record PredictorSpec(String type, Map<String, Object> parameters) implements PluginSpec {
    /** Keeps a read-only copy. */
    public PredictorSpec {
        parameters = PlainData.copy(parameters);
    }

    /** Names a predictor with its defaults. */
    public static PredictorSpec of(String type) {
        return new PredictorSpec(type, Map.of());
    }

    /** Sets one parameter. */
    public PredictorSpec with(String key, Object value) {
        return new PredictorSpec(type, PlainData.with(parameters, key, value));
    }
}
