package io.mda.eval.summary;

import io.mda.api.Associations;
import io.mda.api.Metric;
import io.mda.eval.folder.Caution;
import io.mda.eval.folder.Rows;
import io.mda.eval.plan.Design;
import io.mda.eval.plan.Trial;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The intervals and paired comparisons of one metric in one trial. */
final class Inference {
    private final int metric;
    private final SpecItem named;
    private final Metric.Range range;
    private final List<Scorecard> cards;
    private final StandardErrors errors;

    Inference(Trial trial, Associations known, List<Scorecard> all, int metric, SpecItem named) {
        this.metric = metric;
        this.named = named;
        this.range = named.plugin().metric().range();
        this.cards = all.stream().filter(card -> card.values(metric).length > 0).toList();
        this.errors = new StandardErrors(
                trial,
                known,
                named.plugin().metric().threshold(named.plugin().parameters()).isPresent());
    }

    List<Rows.Summary> scores(String dataset, String protocol) {
        return cards.stream()
                .map(card -> {
                    double[] values = card.values(metric);
                    Estimate estimate =
                            errors.ofMean(values, card.influence(metric)).within(range.least(), range.most());
                    return new Rows.Summary(
                            dataset,
                            protocol,
                            card.name(),
                            named.name(),
                            estimate.mean(),
                            sd(card, values),
                            values.length,
                            estimate.low(),
                            estimate.high());
                })
                .toList();
    }

    private OptionalDouble sd(Scorecard card, double[] values) {
        Map<Integer, List<Double>> byRepeat = new TreeMap<>();
        card.folds()
                .forEach(fold -> fold.values()
                        .get(metric)
                        .ifPresent(
                                value -> byRepeat.computeIfAbsent(fold.split().repeat(), any -> new ArrayList<>())
                                        .add(value)));
        return StandardErrors.sd(
                byRepeat.size() == 1
                        ? values
                        : byRepeat.values().stream()
                                .mapToDouble(repeat -> repeat.stream()
                                        .mapToDouble(Double::doubleValue)
                                        .average()
                                        .orElseThrow())
                                .toArray());
    }

    /**
     * Compares every two predictors. A sweep's points are a picture of sensitivity, not rivals, and are left out. The comparisons
     * with the baseline are adjusted as one family, those with the spec's reference as another, and all others as a third.
     */
    List<Comparison> comparisons(Optional<String> reference) {
        List<Scorecard> rivals = cards.stream()
                .filter(card -> card.contestant().sweep() == null && card.oneSided(metric) == 0)
                .toList();
        List<Comparison> comparisons = new ArrayList<>();
        for (int a = 0; a < rivals.size(); a++) {
            for (int b = a + 1; b < rivals.size(); b++) {
                boolean swap = rivals.get(a).name().equals(Spec.BASELINE);
                compare(rivals.get(swap ? b : a), rivals.get(swap ? a : b)).ifPresent(comparisons::add);
            }
        }
        Map<Optional<String>, List<Integer>> families = IntStream.range(0, comparisons.size())
                .boxed()
                .filter(i -> comparisons.get(i).difference().p().isPresent())
                .collect(Collectors.groupingBy(i -> Stream.concat(Stream.of(Spec.BASELINE), reference.stream())
                        .filter(comparisons.get(i)::involves)
                        .findFirst()));
        for (List<Integer> family : families.values()) {
            double[] adjusted = Holm.adjust(family.stream()
                    .mapToDouble(i -> comparisons.get(i).difference().p().orElseThrow())
                    .toArray());
            for (int i = 0; i < adjusted.length; i++) {
                Comparison one = comparisons.get(family.get(i));
                comparisons.set(family.get(i), mayWin(one) ? one.adjusted(adjusted[i]) : one);
            }
        }
        return comparisons;
    }

    private boolean mayWin(Comparison one) {
        List<Caution> own = card(one.predictor()).cautions();
        List<Caution> other = card(one.other()).cautions();
        return one.difference().mean() > 0 ? Caution.mayBeat(own, other) : Caution.mayBeat(other, own);
    }

    private Scorecard card(String name) {
        return cards.stream()
                .filter(card -> card.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private Optional<Comparison> compare(Scorecard first, Scorecard second) {
        double[] differences = IntStream.range(0, first.folds().size())
                .mapToDouble(i -> first.folds().get(i).values().get(metric).orElse(Double.NaN)
                        - second.folds().get(i).values().get(metric).orElse(Double.NaN))
                .filter(Double::isFinite)
                .toArray();
        if (differences.length == 0) {
            return Optional.empty();
        }
        double widest = range.most() - range.least();
        Estimate difference = errors.ofDifference(differences, first.influence(metric), second.influence(metric))
                .within(-widest, widest);
        return Optional.of(
                new Comparison(named.name(), first.name(), second.name(), difference, OptionalDouble.empty()));
    }

    /** Says why the metric has no test, or no comparison for some predictors. */
    List<String> notes(Design design) {
        List<String> notes = new ArrayList<>();
        if (design != Design.FOLDS
                && cards.stream()
                        .anyMatch(card ->
                                !errors.canResample(card.influence(metric).reach()))) {
            notes.add(
                    named.name()
                            + " has no interval and no test here. mda cannot estimate this metric's uncertainty from this protocol. One with several folds, such as k-fold, gives both.");
        }
        List<String> oneSided = cards.stream()
                .filter(card -> card.oneSided(metric) > 0)
                .map(card -> card.contestant().listedAs())
                .distinct()
                .toList();
        if (!oneSided.isEmpty()) {
            notes.add(
                    named.name() + " gives no comparison with " + String.join(" or ", oneSided)
                            + ". In at least one split, all of the predictor's scores are above that threshold, or all below it, so they are on another scale. Leave 'threshold' out to compare predictors by their ranking.");
        }
        return notes;
    }
}
