package io.mda.api;

import java.io.Serializable;
import java.util.Map;

/**
 * A plugin named as data, as a spec names it. Values are what YAML has (text, numbers, booleans, lists and maps), paths
 * or other specs; parameters that are left out take their defaults.
 */
public sealed interface PluginSpec extends Serializable permits DatasetSpec, PredictorSpec, SimilaritySpec {
    /** Returns the plugin's id. */
    String type();

    /** Returns the parameters that were given, by their keys in a spec. */
    Map<String, Object> parameters();
}
