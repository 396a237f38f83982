package io.mda.eval.summary;

import io.mda.api.Associations;
import io.mda.api.Metric;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.folder.Caution;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.metric.Influence;
import io.mda.eval.metric.RankedFit;
import io.mda.eval.metric.Terms;
import io.mda.eval.plan.Design;
import io.mda.eval.plan.FitRecord;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Trial;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.bind.BoundPlugin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One contestant's results in one trial. It takes the fits one by one, and keeps a few numbers of each. */
public final class Scorecard {
    /** No honest method comes near this AUC on published data; the best reach about 0.95. */
    private static final double NEAR_PERFECT = 0.99;

    /** Fewer held-out pairs than this may all come first by luck. */
    private static final int FEWEST_PAIRS = 20;

    private final Contestant contestant;
    private final List<SpecItem> metrics;
    private final Design design;
    private final List<FoldScore> folds = new ArrayList<>();
    private final List<Influence> influences;
    private final boolean outOfSight;
    private final Curves curves = new Curves();
    private final Map<Side, Map<Integer, DegreeBin>> bins = new EnumMap<>(Side.class);

    /** For each metric with a threshold, the number of fits whose calls all lay on one side of it. */
    private final int[] oneSided;

    private DrewOn sources = DrewOn.NOTHING;
    private List<Double> trace = List.of();

    /** Each held-out pair's share of all the candidates. */
    private final DoubleSummaryStatistics shares = new DoubleSummaryStatistics();

    /**
     * One fit's results.
     *
     * @param split what was held out
     * @param seconds the fit with its similarities
     * @param values for each metric of the spec; empty where it is undefined
     * @param choice what tuning chose, if there was any
     */
    public record FoldScore(
            Split split, double seconds, List<OptionalDouble> values, FitRecord.@Nullable TunedPoint choice) {}

    /** Starts with no fit, for the contestant at a place in the spec. */
    public Scorecard(Plan plan, Trial trial, int contestant) {
        this.contestant = plan.contestants().get(contestant);
        this.outOfSight = plan.scoresOutOfSight(contestant);
        this.metrics = plan.metrics();
        this.design = trial.design();
        this.oneSided = new int[metrics.size()];
        Associations known = plan.datasets().get(trial.dataset()).associations();
        this.influences = metrics.stream()
                .map(metric -> new Influence(metric.plugin(), known))
                .toList();
    }

    /** Adds the next split's fit. */
    public void add(Split split, FitRecord fit) {
        List<OptionalDouble> values = IntStream.range(0, metrics.size())
                .mapToObj(metric -> measure(metric, fit.ranked()))
                .toList();
        List<RankedPair> ranks = fit.ranked().ranks();
        if (contestant.sweep() == null) {
            curves.add(ranks, design != Design.SINGLE_PAIRS);
            for (Side side : Side.values()) {
                Map<Integer, DegreeBin> own = bins.computeIfAbsent(side, any -> new TreeMap<>());
                ranks.forEach(ranked -> own.computeIfAbsent(
                                Integer.highestOneBit(
                                        side == Side.DISEASE ? ranked.diseaseDegree() : ranked.mirnaDegree()),
                                DegreeBin::new)
                        .add(ranked, side));
            }
            trace = folds.isEmpty() ? fit.trace() : trace;
        }
        ranks.stream()
                .map(ranked -> ranked.unsampled().candidates() > 0 ? ranked.unsampled() : ranked.overall())
                .filter(standing -> standing.candidates() > 0)
                .forEach(standing -> shares.accept(standing.share()));
        folds.add(new FoldScore(split, fit.seconds(), values, fit.choice()));
        sources = sources.and(fit.sources());
    }

    private OptionalDouble measure(int place, RankedFit fit) {
        BoundPlugin metric = metrics.get(place).plugin();
        List<Metric.Term> terms =
                design == Design.SINGLE_PAIRS && metric.metric().needsCommonRanking() ? List.of() : fit.terms(metric);
        if (!terms.isEmpty()) {
            influences.get(place).add(fit, terms);
            oneSided[place] += (int) metric.metric().threshold(metric.parameters()).stream()
                    .filter(fit::callsAllAlike)
                    .count();
        }
        return Terms.mean(terms);
    }

    /** Returns whose results these are. */
    public Contestant contestant() {
        return contestant;
    }

    public String name() {
        return contestant.name();
    }

    /** Returns each split's results. */
    public List<FoldScore> folds() {
        return Collections.unmodifiableList(folds);
    }

    /** Returns a metric's values in the splits where it is defined. */
    public double[] values(int metric) {
        return folds.stream()
                .flatMapToDouble(fold -> fold.values().get(metric).stream())
                .toArray();
    }

    /** Returns every metric's value in every split. */
    List<List<OptionalDouble>> values() {
        return folds.stream().map(FoldScore::values).toList();
    }

    Influence influence(int metric) {
        return influences.get(metric);
    }

    /** Returns in how many fits a metric's threshold put all calls on one side. */
    int oneSided(int metric) {
        return oneSided[metric];
    }

    /** Tells whether its scores were made by a program, or elsewhere. */
    boolean outOfSight() {
        return outOfSight;
    }

    /** Returns the reasons not to take these results at face value. */
    public List<Caution> cautions() {
        boolean nearPerfect = shares.getCount() >= FEWEST_PAIRS
                && shares.getAverage() >= NEAR_PERFECT
                && !name().equals(Spec.BASELINE);
        return Caution.of(sources.inflated(), !sources.unverified().isEmpty(), nearPerfect);
    }

    /** Returns the time of all its fits. */
    public double seconds() {
        return folds.stream().mapToDouble(FoldScore::seconds).sum();
    }

    /** Returns its curves; a sweep's point has none. */
    public Curves curves() {
        return curves;
    }

    /** Returns its results by the training degree on one side; a sweep's point has none. */
    public Collection<DegreeBin> degreeBins(Side side) {
        return Collections.unmodifiableCollection(
                bins.getOrDefault(side, Map.of()).values());
    }

    /** Returns the first split's objective after each iteration. */
    public List<Double> trace() {
        return trace;
    }

    /** Returns what any of its fits drew on. */
    public DrewOn sources() {
        return sources;
    }
}
