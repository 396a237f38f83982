package io.mda.stack.features;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How much has been published on each entity. A report weighs {@code 0.5^(age / half-life) / size^power}, where size is
 * the number of training pairs in its study. A pair with no report counts as one undated study of its own, and an undated
 * report as recent as the dated ones are on average.
 */
public final class Coverage {
    /** The half-life of {@code attention}, in years. */
    public static final double HALF_LIFE = 2;

    private final Associations known;
    private final List<CoveringItem> items = new ArrayList<>();

    /** Each item's weight under the rules that were asked for so far. */
    private final Map<Rule, double[]> weighed = new HashMap<>();

    private record Rule(double halfLife, double power) {}

    /** A report; its age is NaN if it has no date. */
    private record CoveringItem(Pair pair, double age, long size) {}

    /** Counts ages from the cut-off or, without one, from the latest report. */
    public Coverage(Associations known) {
        this.known = known;
        List<Report> reports = known.reports();
        double now = known.cutOff()
                .orElseGet(() -> reports.stream()
                        .map(Report::period)
                        .filter(Period::known)
                        .mapToDouble(Period::year)
                        .max()
                        .orElse(0));
        Map<String, Long> sizes = reports.stream()
                .filter(Report::named)
                .collect(Collectors.groupingBy(Report::study, Collectors.counting()));
        reports.forEach(report -> items.add(
                new CoveringItem(report.pair(), now - report.period().year(), sizes.getOrDefault(report.study(), 1L))));
        Set<Pair> reported = reports.stream().map(Report::pair).collect(Collectors.toSet());
        known.pairs().stream()
                .filter(pair -> !reported.contains(pair))
                .forEach(pair -> items.add(new CoveringItem(pair, Double.NaN, 1)));
    }

    /** Returns each entity's weight by {@code attention}'s rule, plus 0.1. */
    public double[] attention(Side side, double halfLife) {
        return Arrays.stream(weights(side, halfLife, 0.5))
                .map(weight -> weight + 0.1)
                .toArray();
    }

    /** Returns each pair's weight by {@code attention}'s rule, in the order of the pairs. */
    Map<Pair, Double> attention() {
        double[] weight = weigh(HALF_LIFE, 0.5);
        Map<Pair, Double> weights = new TreeMap<>();
        for (int i = 0; i < weight.length; i++) {
            weights.merge(items.get(i).pair(), weight[i], Double::sum);
        }
        return weights;
    }

    private double[] weights(Side side, double halfLife, double power) {
        return sums(side, weigh(halfLife, power));
    }

    private double[] weigh(double halfLife, double power) {
        return weighed.computeIfAbsent(new Rule(halfLife, power), rule -> {
            DoubleUnaryOperator recency = age -> StrictMath.pow(0.5, age / halfLife);
            double usual = Arrays.stream(values(CoveringItem::age))
                    .filter(Double::isFinite)
                    .map(recency)
                    .average()
                    .orElse(1);
            return values(item -> (Double.isNaN(item.age()) ? usual : recency.applyAsDouble(item.age()))
                    / StrictMath.pow((double) item.size(), power));
        });
    }

    private double[] values(ToDoubleFunction<CoveringItem> value) {
        return items.stream().mapToDouble(value).toArray();
    }

    private double[] sums(Side side, double[] values) {
        double[] sums = new double[known.size(side)];
        for (int i = 0; i < values.length; i++) {
            sums[items.get(i).pair().on(side)] += values[i];
        }
        return sums;
    }

    /** Describes each entity by how many studies it has, how focused they were, and how recent. */
    List<double[]> features(Side side) {
        double[] degree = IntStream.range(0, known.size(side))
                .mapToDouble(i -> StrictMath.log1p(known.degree(side, i)))
                .toArray();
        return List.of(
                degree,
                Arrays.stream(degree).map(value -> value * value).toArray(),
                logs(attention(side, HALF_LIFE), 0),
                logs(sums(side, values(item -> 1.0 / item.size())), 0.3),
                logs(sums(side, values(item -> item.size() == 1 ? 1 : 0)), 1),
                logs(weights(side, 0.5, 1), 0.1),
                logs(weights(side, HALF_LIFE, 1), 0.1),
                logAges(side, Math::max),
                logAges(side, Math::min));
    }

    /** Returns the age of each entity's first or latest report. One with no date gets the others' mean. */
    private double[] logAges(Side side, BinaryOperator<Double> choice) {
        Map<Integer, Double> ages = items.stream()
                .filter(item -> !Double.isNaN(item.age()))
                .collect(Collectors.toMap(
                        item -> item.pair().on(side), item -> StrictMath.log1p(item.age()), choice, TreeMap::new));
        double usual = ages.values().stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(0);
        return IntStream.range(0, known.size(side))
                .mapToDouble(i -> ages.getOrDefault(i, usual))
                .toArray();
    }

    static double[] logs(double[] values, double added) {
        return Arrays.stream(values).map(value -> StrictMath.log(value + added)).toArray();
    }
}
