package io.mda.bench;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.cache.Digest;
import io.mda.eval.Mda;
import io.mda.eval.OneFold;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * One fold of five, as a run computes it: each call rebuilds the similarities that depend on the training pairs, and
 * keeps those that do not.
 */
final class PluginWork {
    private static final int FOLDS = 5;
    private static final int PAIRS_A_STUDY = 3;

    private final BoundPlugin plugin;

    private final Associations training;
    private final OneFold fold;

    private PluginWork(Plugins plugins, Case measured) {
        Mda mda = plugins.builder().backend(measured.backend()).build();
        plugin = plugins.bind(mda, measured.id());
        Dataset loaded = mda.dataset(Case.dataset(measured.data()));
        Dataset dataset = loaded.synthetic() ? withReports(loaded) : loaded;
        // Random's sequence is part of its contract, so a stored baseline means the same fold on every JDK.
        List<Pair> pairs = new ArrayList<>(dataset.associations().pairs());
        Collections.shuffle(pairs, new Random(1));
        // For the same reason it keeps its twins, since the lists of synonyms grow from release to release.
        Split split = new Split(1, 1, pairs.subList(0, Math.max(1, pairs.size() / FOLDS)));
        fold = mda.fold(dataset, split.trainingOnTwins(dataset.associations(), twin -> true));
        training = fold.training().associations();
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

    static Work<?> of(Plugins plugins, Case measured) {
        PluginWork work = new PluginWork(plugins, measured);
        Digest digest = new Digest();
        work.training.pairs().forEach(pair -> digest.add(pair.disease()).add(pair.mirna()));
        String data = digest.hex().substring(0, 12);
        if (work.plugin.installed().kind() == Kind.SIMILARITY) {
            List<Side> sides = work.sides();
            return new Work<>(() -> work.similarities(sides), work::similarityFigures, data);
        }
        PredictorSpec spec = new PredictorSpec(measured.id(), work.plugin.plain());
        return new Work<>(() -> work.fold.predict(spec), work::predictionFigures, data);
    }

    /** Finds the sides that the data can serve: sequences, say, are known of miRNAs alone. */
    private List<Side> sides() {
        List<Side> sides = new ArrayList<>();
        InputException lack = new InputException("It supports neither side.");
        for (Side side : Side.values()) {
            try {
                if (plugin.measure().supports(side)) {
                    sides.addAll(similarities(List.of(side)).keySet());
                }
            } catch (InputException e) {
                lack = e;
            }
        }
        if (sides.isEmpty()) {
            throw lack;
        }
        return sides;
    }

    /** Calls the measure itself: the engine would answer from memory for one that reads no association. */
    private Map<Side, Similarity> similarities(List<Side> sides) {
        Training fresh = fold.training();
        Map<Side, Similarity> computed = new EnumMap<>(Side.class);
        for (Side side : sides) {
            computed.put(side, plugin.measure().compute(fresh, side, plugin.parameters()));
        }
        return computed;
    }

    /** A similarity is as good as the neighbour vote {@code Sd A + A Sm} that it gives. */
    private Map<String, Double> similarityFigures(Map<Side, Similarity> computed) {
        Algebra algebra = fold.training().algebra();
        Matrix known = training.toMatrix();
        Matrix votes = known.map(cell -> 0);
        for (Map.Entry<Side, Similarity> side : computed.entrySet()) {
            Matrix values = side.getValue().values();
            Matrix vote =
                    side.getKey() == Side.DISEASE ? algebra.multiply(values, known) : algebra.multiply(known, values);
            votes = votes.combine(vote, Double::sum);
        }
        // Single precision keeps equal votes tied in whatever order a processor sums them.
        return predictionFigures(Prediction.of(votes.map(vote -> (float) vote)));
    }

    private Map<String, Double> predictionFigures(Prediction prediction) {
        Map<String, Double> figures = new TreeMap<>();
        List<Double> trace = prediction.trace();
        if (!trace.isEmpty()) {
            figures.put(Steady.ITERATIONS, (double) trace.size());
            figures.put(Steady.OBJECTIVE, trace.get(trace.size() - 1));
        }
        for (String name : List.of(Steady.ITERATIONS, Steady.OBJECTIVE)) {
            figures.compute(name, (key, traced) -> prediction.diagnostics().getOrDefault(key, traced));
        }
        figures.put(Steady.AUC, fold.measure("auc", prediction.scores()).orElse(Double.NaN));
        figures.values().removeIf(value -> !Double.isFinite(value));
        return figures;
    }
}
