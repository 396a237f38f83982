package io.mda.eval.summary;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.eval.plan.Design;
import io.mda.eval.plan.Trial;
import io.mda.eval.spec.Spec;
import io.mda.eval.stats.Bootstrap;
import io.mda.eval.stats.Estimate;
import io.mda.eval.stats.Holm;
import io.mda.eval.stats.ResampledT;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The intervals and paired comparisons of one metric in one trial. */
final class Inference {
    private final int metric;
    private final String name;
    private final Design design;
    private final List<Scorecard> cards;
    private final double testOverTraining;
    /** By card; none under folds, or where the metric rests on a single disease. */
    private final double[][] resampled;

    /** What inference needs of a trial's splits, which is the same for every metric. */
    record Sampling(Design design, double testOverTraining, int[] diseases) {
        static Sampling of(Trial trial, Associations known) {
            double tested = trial.splits().stream()
                    .mapToDouble(split -> split.heldOut().size())
                    .sum();
            double trained = trial.splits().stream()
                    .mapToDouble(split -> Trial.trainingSize(known, split))
                    .sum();
            int[] diseases = trial.splits().stream()
                    .flatMap(split -> split.heldOut().stream())
                    .mapToInt(Pair::disease)
                    .distinct()
                    .sorted()
                    .toArray();
            return new Sampling(trial.design(), tested / trained, diseases);
        }
    }

    Inference(Sampling sampling, List<Scorecard> all, int metric, String name, long seed) {
        this.metric = metric;
        this.name = name;
        this.design = sampling.design();
        this.cards = all.stream().filter(card -> card.values(metric).length > 0).toList();
        this.testOverTraining = sampling.testOverTraining();
        List<Bootstrap.Series> series =
                cards.stream().map(card -> card.byDisease(metric)).toList();
        boolean severalDiseases = !series.isEmpty()
                && series.stream()
                        .allMatch(one -> Arrays.stream(one.weights())
                                        .filter(weight -> weight > 0)
                                        .count()
                                > 1);
        this.resampled = design != Design.FOLDS && severalDiseases
                ? Bootstrap.resample(series, sampling.diseases(), seed)
                : new double[0][];
    }

    List<Score> scores() {
        List<Score> scores = new ArrayList<>();
        for (int i = 0; i < cards.size(); i++) {
            double[] values = cards.get(i).values(metric);
            Estimate estimate = estimate(values, resampled.length == 0 ? new double[0] : resampled[i]);
            scores.add(new Score(cards.get(i).name(), name, estimate, sd(cards.get(i), values), values.length));
        }
        return scores;
    }

    private Estimate estimate(double[] values, double[] resamples) {
        if (design == Design.FOLDS) {
            return ResampledT.of(values, testOverTraining);
        }
        double mean = Arrays.stream(values).average().orElseThrow();
        return resamples.length == 0 ? new Estimate(mean, Optional.empty()) : Bootstrap.around(mean, resamples);
    }

    private OptionalDouble sd(Scorecard card, double[] values) {
        Map<Integer, List<Double>> byRepeat = new TreeMap<>();
        card.folds()
                .forEach(fold -> fold.values()
                        .get(metric)
                        .ifPresent(
                                value -> byRepeat.computeIfAbsent(fold.split().repeat(), any -> new ArrayList<>())
                                        .add(value)));
        return ResampledT.sd(
                byRepeat.size() == 1
                        ? values
                        : byRepeat.values().stream()
                                .mapToDouble(repeat -> repeat.stream()
                                        .mapToDouble(Double::doubleValue)
                                        .average()
                                        .orElseThrow())
                                .toArray());
    }

    /** Compares every two predictors. A sweep's points are a picture of sensitivity, not rivals, and are left out. */
    List<Comparison> comparisons() {
        List<Integer> rivals = IntStream.range(0, cards.size())
                .filter(i -> cards.get(i).contestant().sweep() == null)
                .boxed()
                .toList();
        List<Comparison> raw = new ArrayList<>();
        for (int a = 0; a < rivals.size(); a++) {
            for (int b = a + 1; b < rivals.size(); b++) {
                boolean swap = cards.get(rivals.get(a)).name().equals(Spec.BASELINE);
                compare(rivals.get(swap ? b : a), rivals.get(swap ? a : b)).ifPresent(raw::add);
            }
        }
        double[] adjusted = Holm.adjust(raw.stream()
                .flatMap(one -> one.difference().spread().stream())
                .mapToDouble(Estimate.Spread::p)
                .toArray());
        List<Comparison> comparisons = new ArrayList<>();
        int next = 0;
        for (Comparison one : raw) {
            comparisons.add(
                    one.difference().spread().isEmpty()
                            ? one
                            : new Comparison(
                                    name,
                                    one.predictor(),
                                    one.other(),
                                    one.difference(),
                                    OptionalDouble.of(adjusted[next++])));
        }
        return comparisons;
    }

    private Optional<Comparison> compare(int first, int second) {
        List<Scorecard.FoldScore> left = cards.get(first).folds();
        List<Scorecard.FoldScore> right = cards.get(second).folds();
        double[] differences = IntStream.range(0, left.size())
                .mapToDouble(i -> left.get(i).values().get(metric).orElse(Double.NaN)
                        - right.get(i).values().get(metric).orElse(Double.NaN))
                .filter(Double::isFinite)
                .toArray();
        if (differences.length == 0) {
            return Optional.empty();
        }
        double[] resamples =
                resampled.length == 0 ? new double[0] : Bootstrap.difference(resampled[first], resampled[second]);
        return Optional.of(new Comparison(
                name,
                cards.get(first).name(),
                cards.get(second).name(),
                estimate(differences, resamples),
                OptionalDouble.empty()));
    }
}
