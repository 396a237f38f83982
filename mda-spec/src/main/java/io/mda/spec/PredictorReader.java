package io.mda.spec;

import io.mda.api.InputException;
import io.mda.api.PredictorSpec;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.WrittenPlugin;
import io.mda.spec.plugin.Kind;
import io.mda.spec.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads one item of {@code predictors}: unrolls its sweep, and binds every point of its tuning. */
final class PredictorReader {
    /** Each setting is bound and kept, so they are counted first. */
    private static final int MOST_SETTINGS = 20_000;

    private final Supplier<Binder> binders;
    private final long seed;
    private final Path folder;
    private double settingsSoFar;

    PredictorReader(Supplier<Binder> binders, long seed, Path folder) {
        this.binders = binders;
        this.seed = seed;
        this.folder = folder;
    }

    List<Spec.PredictorItem> read(Node node) {
        WrittenPlugin written = WrittenPlugin.of(node, "a predictor");
        String name = SpecReader.name(written).orElse(written.id());
        Optional<Node> tune = written.parameters().get("tune");
        WrittenPlugin base = written.with(written.parameters().without("tune", "sweep"));
        Optional<ParameterGrid> sweep =
                written.parameters().get("sweep").map(grid -> ParameterGrid.of(grid, "'sweep'"));
        List<Spec.PredictorItem> predictors = new ArrayList<>();
        for (ParameterGrid.Setting point :
                sweep.map(ParameterGrid::all).orElse(List.of(new ParameterGrid.Setting(Map.of())))) {
            Binder binder = binders.get();
            WrittenPlugin typed = base.with(point.applyTo(base.parameters()));
            Contestant.Tuning tuning =
                    tune.map(search -> tuning(search, typed, point, binder)).orElse(null);
            BoundPlugin bound = tuning == null
                    ? binder.plugin(Kind.PREDICTOR, typed)
                    : binder.plugin(
                            Kind.PREDICTOR,
                            typed.id(),
                            tuning.points().get(0).spec().parameters());

            if (predictors.isEmpty()) {
                count(
                        sweep.map(ParameterGrid::size).orElse(1.0)
                                * (tuning == null ? 1 : tuning.points().size()),
                        node);
            }
            Contestant contestant = sweep.isEmpty()
                    ? new Contestant(name, spec(bound), tuning, null)
                    : new Contestant(
                            pointName(name, point), spec(bound), tuning, new Contestant.Sweep(name, point.shown()));
            predictors.add(new Spec.PredictorItem(
                    contestant,
                    new SpecItem(contestant.name(), bound, node.place(), binder.mentions(), binder.files(folder))));
        }
        return predictors;
    }

    private void count(double settings, Node item) {
        settingsSoFar += settings;
        if (settings > 1 && settingsSoFar > MOST_SETTINGS) {
            throw item.place()
                    .fault(String.format(
                            Locale.ROOT,
                            "with their sweeps and tuning the predictors so far have %,.0f settings, past the limit of %,d."
                                    + " List fewer values, or tune with 'method: random'.",
                            settingsSoFar,
                            MOST_SETTINGS));
        }
    }

    static String pointName(String study, ParameterGrid.Setting point) {
        return point.shown().entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining(",", study + "[", "]"));
    }

    private static PredictorSpec spec(BoundPlugin bound) {
        return new PredictorSpec(bound.id(), bound.plain());
    }

    private Contestant.Tuning tuning(Node node, WrittenPlugin base, ParameterGrid.Setting swept, Binder binder) {
        Node.Mapping keys = node.mapping("'tune'");
        SpecReader.refuseUnknown(keys, "'tune'", List.of("method", "trials", "folds", "metric", "parameters"));
        Search search = binder.record(Search.class, keys.without("metric", "parameters"), "'tune'");
        if (search.method() == Search.Method.GRID && keys.get("trials").isPresent()) {
            throw node.place().fault("'trials' is for 'method: random'; a grid search tries every combination.");
        }
        BoundPlugin metric = binder.plugin(
                Kind.METRIC,
                WrittenPlugin.of(keys.get("metric").orElse(new Node.Scalar("auc", node.place())), "'metric'"));
        ParameterGrid grid = ParameterGrid.of(
                withRangesListed(
                        keys.get("parameters")
                                .orElseThrow(() -> node.place()
                                        .fault("'tune' needs 'parameters', each with a list or a range of values.")),
                        base,
                        search),
                "'parameters'");
        List<ParameterGrid.Setting> settings = search.method() == Search.Method.GRID
                ? grid.all()
                : grid.sample(search.trials(), new SplittableRandom(seed));
        grid.axes().forEach((key, values) -> {
            if (swept.values().containsKey(key)) {
                throw grid.written().place().fault("'" + key + "' is both swept and tuned; choose one.");
            }
            // A bad value is a fault even if this seed happens not to draw it.
            for (Node value : search.method() == Search.Method.RANDOM ? values : List.<Node>of()) {
                binders.get()
                        .plugin(
                                Kind.PREDICTOR,
                                base.with(settings.get(0).with(key, value).applyTo(base.parameters())));
            }
        });
        List<Contestant.TuningPoint> points = settings.stream()
                .map(setting -> new Contestant.TuningPoint(
                        setting.shown(),
                        spec(binder.plugin(Kind.PREDICTOR, base.with(setting.applyTo(base.parameters()))))))
                .toList();
        return new Contestant.Tuning(search.folds(), metric.id(), metric.plain(), points);
    }

    private Node withRangesListed(Node parameters, WrittenPlugin base, Search search) {
        Node.Mapping written = parameters.mapping("'parameters'");
        // A required parameter may be among the tuned ones, so each is tried beside a value of all the others.
        Map<String, Node> firsts = new LinkedHashMap<>();
        written.entries()
                .forEach((key, entry) -> (ValueRange.isWritten(entry.value())
                                ? entry.value().mapping(key).get("from")
                                : entry.value().items("'" + key + "'").stream().findFirst())
                        .ifPresent(first -> firsts.put(key, first)));
        Node.Mapping listed = written;
        for (Map.Entry<String, Node.KeyedValue> axis : written.entries().entrySet()) {
            Node range = axis.getValue().value();
            if (ValueRange.isWritten(range)) {
                List<String> values = binders.get()
                        .record(ValueRange.class, range.mapping("a range"), "a range")
                        .values(
                                search.method(),
                                value -> binds(base.with(new ParameterGrid.Setting(firsts)
                                        .with(axis.getKey(), new Node.Scalar(value, range.place()))
                                        .applyTo(base.parameters()))));
                listed = listed.with(axis.getKey(), Node.of(values, range.place()));
            }
        }
        return listed;
    }

    private boolean binds(WrittenPlugin predictor) {
        try {
            binders.get().plugin(Kind.PREDICTOR, predictor);
            return true;
        } catch (InputException e) {
            return false;
        }
    }
}
