package io.mda.spec.bind;

import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.FeatureTable;
import io.mda.api.Metric;
import io.mda.api.Plugin;
import io.mda.api.Predictor;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.SimilarityMeasure;
import io.mda.spec.plugin.Installed;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A plugin with its checked parameters. Each accessor gives a new instance, so that no fit can leave state to another.
 *
 * @param parameters an instance of its parameter record
 * @param common what was written for the keys that every plugin of its kind takes
 */
@SuppressWarnings("unchecked") // Binding made the parameters from the plugin's own record type.
public record BoundPlugin(Installed installed, Record parameters, Map<String, Common> common) {
    /** A common key's value, as it was bound and as plain data. */
    public record Common(Object value, Object plain) {}

    /** Returns how many candidates a protocol samples for each held-out pair, if it samples. */
    public Optional<Integer> negatives() {
        return given(CommonKeys.NEGATIVES);
    }

    /** Returns the share of the training pairs that a protocol keeps. */
    public double trainShare() {
        return this.<Double>given("train-share").orElse(1.0);
    }

    /** Returns how many false pairs a protocol adds for each training pair. */
    public double noise() {
        return this.<Double>given("noise").orElse(0.0);
    }

    /** Returns the level of noise whose false pairs leave a protocol's candidates. */
    public double mostNoise() {
        return Math.max(noise(), this.<Double>given("most-noise").orElse(0.0));
    }

    private <T> Optional<T> given(String key) {
        return Optional.ofNullable(common.get(key)).flatMap(it -> (Optional<T>) it.value());
    }

    /** Loads a dataset, with any features that the spec adds to it. */
    public Dataset load(long seed) {
        Dataset dataset = source().load(parameters, seed);
        for (Side side : Side.values()) {
            Common features = common.getOrDefault(side.id() + "-features", new Common(Map.of(), Map.of()));
            for (var named : ((Map<String, FeatureTable.Source>) features.value()).entrySet()) {
                dataset = named.getValue().addedTo(dataset, side, named.getKey());
            }
        }
        return dataset;
    }

    public String id() {
        return installed.id();
    }

    /** Returns every parameter, defaults included, as plain data that binds to an equal record. */
    public Map<String, Object> plain() {
        Map<String, Object> plain = RecordShape.of(installed.parameterType()).plain(parameters);
        common.forEach((key, value) -> plain.put(key, value.plain()));
        return plain;
    }

    /** Returns the files that the plugin says it reads beyond its parameters. */
    public List<Path> inputs(Path folder) {
        return ((Plugin<Record>) installed.factory().get()).inputs(parameters, folder);
    }

    public DatasetSource<Record> source() {
        return (DatasetSource<Record>) installed.factory().get();
    }

    public SimilarityMeasure<Record> measure() {
        return (SimilarityMeasure<Record>) installed.factory().get();
    }

    public Predictor<Record> predictor() {
        return (Predictor<Record>) installed.factory().get();
    }

    public Protocol<Record> protocol() {
        return (Protocol<Record>) installed.factory().get();
    }

    public Metric<Record> metric() {
        return (Metric<Record>) installed.factory().get();
    }
}
