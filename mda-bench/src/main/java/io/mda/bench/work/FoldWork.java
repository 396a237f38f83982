package io.mda.bench.work;

import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Report;
import io.mda.api.Split;
import io.mda.bench.order.Work;
import io.mda.bench.order.WorkOrder;
import io.mda.eval.Mda;
import io.mda.eval.OneFold;
import io.mda.linalg.Backend;
import io.mda.spec.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One fold of five, as a run computes it: each call rebuilds the similarities that depend on the training pairs, and keeps those that do not. */
final class FoldWork {
    private static final int FOLDS = 5;
    private static final int PAIRS_A_STUDY = 3;

    final Mda mda;
    final OneFold fold;
    final Associations training;
    private final WorkOrder order;
    private final Optional<Spec> spec;

    FoldWork(WorkOrder order, Backend backend) {
        this.order = order;
        Mda.Builder builder = Mda.builder().threads(1).backend(backend).allowCommands(order.allowCommands());
        order.places().forEach(place -> builder.plugins(Path.of(place)));
        Mda plain = builder.build();
        spec = order.spec().isEmpty()
                ? Optional.empty()
                : Optional.of(plain.read(Path.of(order.spec()), order.changes().toArray(String[]::new)));
        mda = spec.map(plain::under).orElse(plain);
        Dataset loaded = mda.dataset(spec.stream()
                .flatMap(it -> it.datasets().stream())
                .filter(item -> item.name().equals(order.data()))
                .map(item -> new DatasetSpec(item.plugin().id(), item.plugin().plain()))
                .findFirst()
                .orElseGet(() -> Works.dataset(order.data())));
        Dataset dataset =
                loaded.synthetic() && loaded.associations().reports().isEmpty() ? withReports(loaded) : loaded;
        fold = mda.fold(dataset, split(dataset.associations()));
        training = fold.training().associations();
    }

    private static Split split(Associations known) {
        // Random's sequence is part of its contract, so a stored baseline means the same fold on every JDK.
        List<Pair> pairs = new ArrayList<>(known.pairs());
        Collections.shuffle(pairs, new Random(1));
        Split split = new Split(1, 1, pairs.subList(0, Math.max(1, pairs.size() / FOLDS)));
        try {
            // For the same reason it keeps its twins, since the lists of synonyms grow from release to release.
            return split.trainingOnTwins(known, twin -> true);
        } catch (NoSuchMethodError e) {
            // The old side of --versus may be mda 0.2, whose folds keep them anyway.
            return split;
        }
    }

    /** Deals the pairs among made-up studies, so that a predictor that reads dates does its real work. */
    private static Dataset withReports(Dataset dataset) {
        List<Pair> pairs = dataset.associations().pairs();
        int studies = 1 + pairs.size() / PAIRS_A_STUDY;
        Random random = new Random(2);
        List<Report> reports = new ArrayList<>();
        for (Pair pair : pairs) {
            int study = random.nextInt(studies);
            reports.add(new Report(pair, "study " + study, Period.at(2005 + 15.0 * study / studies), Claim.NONE));
        }
        return dataset.reportedBy(reports);
    }

    Work<Prediction> predicting() {
        PredictorSpec predictor = spec.isEmpty()
                ? new PredictorSpec(order.id(), order.parameters())
                : spec.get().contestants().stream()
                        .filter(contestant -> contestant.name().equals(order.id()))
                        .findFirst()
                        .orElseThrow(() -> new InputException(order.spec() + " has no predictor '" + order.id() + "'."))
                        .spec();
        return work(() -> fold.predict(predictor), result -> result);
    }

    /** Returns work on this fold, whose result is judged by the prediction that it leads to. */
    <T> Work<T> work(Supplier<T> call, Function<T, Prediction> predicted) {
        return new Work<>(
                call,
                predicted.andThen(this::quality),
                training.pairs().stream()
                        .flatMap(pair -> Stream.of(pair.disease(), pair.mirna()))
                        .toList(),
                (long) training.diseases() * training.mirnas());
    }

    private Work.Quality quality(Prediction prediction) {
        Map<String, Double> figures = new TreeMap<>();
        List<Double> trace = prediction.trace();
        if (!trace.isEmpty()) {
            figures.put(Prediction.ITERATIONS, (double) trace.size());
            figures.put(Prediction.OBJECTIVE, trace.get(trace.size() - 1));
        }
        for (String name : List.of(Prediction.ITERATIONS, Prediction.OBJECTIVE)) {
            figures.compute(name, (key, traced) -> prediction.diagnostics().getOrDefault(key, traced));
        }
        figures.put("auc", fold.measure("auc", prediction.scores()).orElse(Double.NaN));
        figures.values().removeIf(value -> !Double.isFinite(value));
        return new Work.Quality(figures, trace.stream().filter(Double::isFinite).toList());
    }
}
