package io.mda.spec;

import io.mda.spec.bind.SimilarityMention;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An experiment, checked as far as it can be without its data.
 *
 * @param name names the run folder
 * @param seed the source of all randomness
 * @param file the file that it was read from, if any
 * @param folder the folder of the spec's file
 * @param datasets in the order written
 * @param similarities the named ones, written out in full
 * @param definitions what the named similarities mention, used or not
 * @param definitionFiles the files that the named similarities read
 * @param predictors in the order written, sweeps unrolled, with {@code degree} last unless it was listed
 * @param protocols in the order written
 * @param metrics in the order written; the first orders the leaderboard
 * @param against a predictor to compare the others with, beside the baseline
 */
public record Spec(
        String name,
        long seed,
        Optional<Path> file,
        Path folder,
        List<SpecItem> datasets,
        Map<String, SimilarityMention> similarities,
        List<SimilarityMention> definitions,
        Set<Path> definitionFiles,
        List<PredictorItem> predictors,
        List<SpecItem> protocols,
        List<SpecItem> metrics,
        Optional<String> against) {
    /** The predictor that is always evaluated, as the line to beat. */
    public static final String BASELINE = "degree";

    /** The protocol that follows {@code k-fold} where a spec names none, for the datasets that it can split. */
    public static final String BY_STUDY = "by-study";

    /** Returns the files and folders that any part of the spec names. */
    public Set<Path> namedFiles() {
        Set<Path> files = new LinkedHashSet<>(definitionFiles);
        items().forEach(item -> files.addAll(item.files()));
        return files;
    }

    /**
     * A contestant with the item that it came from.
     *
     * @param source where it was written, and what any of its settings needs
     */
    public record PredictorItem(Contestant contestant, SpecItem source) {}

    /** Returns what is fitted, in the order of {@link #predictors}. */
    public List<Contestant> contestants() {
        return predictors.stream().map(PredictorItem::contestant).toList();
    }

    /** Returns the scores at which metrics call pairs positive. */
    public List<Double> thresholds() {
        return metrics.stream()
                .map(SpecItem::plugin)
                .flatMapToDouble(it -> it.metric().threshold(it.parameters()).stream())
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    /** Returns the items of all four lists. */
    public List<SpecItem> items() {
        return Stream.of(
                        datasets, predictors.stream().map(PredictorItem::source).toList(), protocols, metrics)
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the spec as plain data, with every default and sweep written out. */
    public Map<String, Object> resolved() {
        Map<String, Object> plain = new LinkedHashMap<>(Map.of("name", name));
        plain.put("seed", seed);
        plain.put("datasets", datasets.stream().map(Spec::resolved).toList());
        plain.put("predictors", contestants().stream().map(Spec::resolved).toList());
        plain.put("protocols", protocols.stream().map(Spec::resolved).toList());
        plain.put("metrics", metrics.stream().map(Spec::resolved).toList());
        against.ifPresent(predictor -> plain.put("against", predictor));
        return plain;
    }

    private static Map<String, Object> resolved(SpecItem item) {
        return resolved(item.plugin().id(), item.name(), item.plugin().plain());
    }

    private static Map<String, Object> resolved(Contestant contestant) {
        Map<String, Object> plain = resolved(contestant.spec().type(), contestant.name(), contestant.untuned());
        Contestant.Tuning tuning = contestant.tuning();
        if (tuning != null) {
            plain.put(
                    "tune",
                    new TreeMap<>(Map.of(
                            "folds",
                            tuning.folds(),
                            "metric",
                            resolved(tuning.metric(), tuning.metric(), tuning.metricParameters()),
                            "points",
                            tuning.points().stream()
                                    .map(Contestant.TuningPoint::values)
                                    .toList())));
        }
        return plain;
    }

    private static Map<String, Object> resolved(String type, String name, Map<String, Object> parameters) {
        Map<String, Object> plain = new LinkedHashMap<>(Map.of("type", type));
        plain.put("name", name);
        plain.putAll(parameters);
        return plain;
    }
}
