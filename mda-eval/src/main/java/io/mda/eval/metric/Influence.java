package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.Metric;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.api.Standing;
import io.mda.spec.bind.BoundPlugin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How far each disease, and each miRNA, moves one predictor's mean of one metric. It takes the fits one by one.
 *
 * <p>An entity's influence is the derivative of the mean by the weight of all its cells. It tells what a resample of the entities
 * would give if it ranked their pairs and candidates afresh, and so gives the standard error of the mean.
 */
public final class Influence {
    /** With fewer candidates than this for each held-out pair, which candidates they are matters too. */
    private static final int PLENTY = 10;

    /** The sides whose influence is known, the best case first. */
    public enum Reach {
        BOTH_SIDES,
        DISEASES,
        /** A plugin's terms depend on other diseases, in a way that mda cannot know. */
        NEITHER
    }

    private final BoundPlugin metric;
    private final Map<Side, double[]> sums = new EnumMap<>(Side.class);
    private final Map<Side, double[]> weights = new EnumMap<>(Side.class);
    private Reach reach = Reach.BOTH_SIDES;
    private int fits;
    private double total;

    /** Starts with no fit. */
    public Influence(BoundPlugin metric, Associations known) {
        this.metric = metric;
        for (Side side : Side.values()) {
            sums.put(side, new double[known.size(side)]);
            weights.put(side, new double[known.size(side)]);
        }
    }

    /** Adds a fit, with the metric's terms in it. There must be some. */
    public void add(RankedFit fit, List<Metric.Term> terms) {
        fits++;
        total += Terms.mean(terms).orElseThrow();
        if (metric.metric() instanceof PairEffects.WithParameters<?> parametrised) {
            addCells(fit, effects(parametrised));
            return;
        }
        if (metric.metric() instanceof PairEffects byPair
                && metric.metric().threshold(metric.parameters()).isEmpty()) {
            addCells(fit, byPair);
            return;
        }
        // At a threshold, the built-in terms are the diseases' jackknife values.
        boolean independent =
                reach != Reach.NEITHER && (metric.metric() instanceof Share || termsStandAlone(fit, terms));
        reach = independent ? Reach.DISEASES : Reach.NEITHER;
        terms.forEach(term -> add(Side.DISEASE, term.disease(), term.value(), 1.0 / terms.size()));
    }

    @SuppressWarnings("unchecked") // Binding made the parameters from the metric's own record type.
    private <P> PairEffects effects(PairEffects.WithParameters<P> parametrised) {
        return parametrised.effects((P) metric.parameters());
    }

    private void addCells(RankedFit fit, PairEffects byPair) {
        double[] effects = byPair.pairEffects(fit.ranks());
        double[] pairWeights = byPair.pairWeights(fit.ranks());
        int[] counted = IntStream.range(0, effects.length)
                .filter(i -> !Double.isNaN(effects[i]))
                .toArray();
        double all = IntStream.of(counted).mapToDouble(i -> pairWeights[i]).sum();
        RankedFit.EntitySums candidates = fit.candidateEffects().get(byPair.candidateKey(metric.id()));
        double scale = byPair.candidateScale(fit.ranks());
        for (Side side : Side.values()) {
            for (int i : counted) {
                add(side, fit.ranks().get(i).pair().on(side), effects[i], pairWeights[i] / all);
            }
            float[] own = candidates == null ? new float[0] : candidates.on(side);
            for (int entity = 0; entity < own.length; entity++) {
                on(sums, side)[entity] += scale * own[entity];
            }
        }
    }

    private void add(Side side, int entity, double effect, double weight) {
        on(sums, side)[entity] += effect * weight;
        on(weights, side)[entity] += weight;
    }

    /**
     * Tells whether a plugin gives each disease the same terms when it sees that disease alone. Where candidates are few, it
     * must also make no use of how the disease's pairs stand among other diseases' candidates.
     */
    private boolean termsStandAlone(RankedFit fit, List<Metric.Term> terms) {
        boolean fewCandidates = fit.ranks().size() > 1
                && fit.ranks().get(0).overall().candidates()
                        < PLENTY * fit.ranks().size();
        Map<Integer, List<RankedPair>> byDisease = fit.ranks().stream()
                .map(pair -> fewCandidates ? turnedOver(pair) : pair)
                .collect(Collectors.groupingBy(pair -> pair.pair().disease()));
        List<Metric.Term> alone = new ArrayList<>();
        try {
            byDisease.forEach((disease, pairs) -> alone.addAll(Terms.of(
                    metric,
                    pairs,
                    threshold -> fit.tallies().getOrDefault(threshold, List.of()).stream()
                            .filter(tally -> tally.disease() == disease)
                            .toList())));
        } catch (RuntimeException needsTheOthers) {
            return false;
        }
        Comparator<Metric.Term> order =
                Comparator.comparingInt(Metric.Term::disease).thenComparingDouble(Metric.Term::value);
        return alone.stream()
                .sorted(order)
                .toList()
                .equals(terms.stream().sorted(order).toList());
    }

    private static RankedPair turnedOver(RankedPair it) {
        UnaryOperator<Standing> turned =
                standing -> new Standing(/* above= */ standing.below(), standing.tied(), /* below= */ standing.above());
        return new RankedPair(
                it.pair(),
                it.score(),
                it.diseaseDegree(),
                it.mirnaDegree(),
                turned.apply(it.overall()),
                turned.apply(it.warm()),
                it.inDisease(),
                turned.apply(it.inMirna()),
                turned.apply(it.degreeMatched()),
                it.unsampled());
    }

    /** Returns the sides whose influence is known. */
    public Reach reach() {
        return reach;
    }

    /** Returns each entity's influence on the mean over the fits. They sum to zero. */
    public double[] of(Side side) {
        return IntStream.range(0, on(sums, side).length)
                .mapToDouble(entity -> (on(sums, side)[entity] - total / fits * on(weights, side)[entity]) / fits)
                .toArray();
    }

    /** Returns each entity's share of the terms. They sum to one. */
    public double[] shares(Side side) {
        return Arrays.stream(on(weights, side)).map(weight -> weight / fits).toArray();
    }

    private static double[] on(Map<Side, double[]> values, Side side) {
        return Objects.requireNonNull(values.get(side));
    }
}
