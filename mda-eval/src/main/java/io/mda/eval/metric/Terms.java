package io.mda.eval.metric;

import io.mda.api.Metric;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import io.mda.spec.bind.BoundPlugin;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The two ways in which metrics average, over pairs and over diseases, and the value of any metric. */
public final class Terms {
    private Terms() {}

    /** Asks a metric for its terms, and refuses any that is not finite. */
    public static List<Metric.Term> of(
            BoundPlugin metric, List<RankedPair> heldOut, DoubleFunction<List<Metric.Tally>> tallies) {
        OptionalDouble threshold = metric.metric().threshold(metric.parameters());
        List<Metric.Term> terms = threshold.isPresent()
                ? metric.metric()
                        .terms(List.copyOf(heldOut), tallies.apply(threshold.getAsDouble()), metric.parameters())
                : metric.metric().terms(List.copyOf(heldOut), metric.parameters());
        if (!terms.stream().allMatch(term -> Double.isFinite(term.value()))) {
            throw new IllegalStateException("The metric " + metric.id() + " returned a term that is not finite");
        }
        return terms;
    }

    /** Returns a metric's value; nothing where it is undefined. */
    public static OptionalDouble mean(List<Metric.Term> terms) {
        return terms.stream().mapToDouble(Metric.Term::value).average();
    }

    /** One term for each pair that has candidates in a group: the share of them that it outranks. */
    static List<Metric.Term> shares(List<RankedPair> heldOut, Function<RankedPair, Standing> group) {
        return heldOut.stream()
                .filter(ranked -> group.apply(ranked).candidates() > 0)
                .map(ranked -> new Metric.Term(
                        ranked.pair().disease(), group.apply(ranked).share()))
                .toList();
    }

    /** One term for each disease that has a held-out pair and a candidate. */
    static List<Metric.Term> byDisease(List<RankedPair> heldOut, ToDoubleFunction<List<RankedPair>> value) {
        return ofEachDisease(heldOut).entrySet().stream()
                .map(disease -> new Metric.Term(disease.getKey(), value.applyAsDouble(disease.getValue())))
                .toList();
    }

    /** Groups the pairs that have a candidate in their disease. */
    static Map<Integer, List<RankedPair>> ofEachDisease(List<RankedPair> heldOut) {
        return heldOut.stream()
                .filter(ranked -> ranked.inDisease().candidates() > 0)
                .collect(Collectors.groupingBy(ranked -> ranked.pair().disease(), TreeMap::new, Collectors.toList()));
    }

    /** Weighs pairs so that every such disease counts 1. */
    static double[] weightsByDisease(List<RankedPair> heldOut) {
        Map<Integer, List<RankedPair>> groups = ofEachDisease(heldOut);
        return heldOut.stream()
                .map(ranked -> groups.getOrDefault(ranked.pair().disease(), List.of()))
                .mapToDouble(own -> own.isEmpty() ? 0 : 1.0 / own.size())
                .toArray();
    }
}
