package io.mda.eval.predict.backtest;

import io.mda.api.Associations;
import io.mda.api.History;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.predict.backtest.TrackRecord.Measured;
import io.mda.eval.predict.backtest.TrackRecord.PeerChoice;
import io.mda.eval.predict.backtest.TrackRecord.Peers;
import java.io.Serializable;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How every list fared that a fit on a dataset's past could be asked for.
 *
 * @param cutOff the year from which reports were hidden; infinite where studies were
 * @param lists under each rule
 */
public record Backtest(double cutOff, Map<ListRule, Lists> lists) implements Serializable {
    /** One pair in so many is hidden. */
    private static final int PARTS = 5;

    /** Fewer lists than this give a share that is mostly luck. */
    private static final int ENOUGH_PEERS = 30;

    /** The list of all pairs, and that of each entity which had a pair. Those with no candidate are left out. */
    public record Lists(Shares allPairs, Shares diseases, Shares mirnas) implements Serializable {}

    /** For each list: its entity's degree and bin of degree, and the share of finds at its top by each order. */
    public record Shares(int[] degrees, int[] bins, double[] byScore, double[] byDegree, double[] byChance)
            implements Serializable {}

    /** Hides a fifth of the pairs: the latest, or else those of some studies. */
    public static Optional<Split> split(Associations all, long seed) {
        if (all.reports().isEmpty()) {
            return Optional.empty();
        }
        History history = new History(all);
        return history.backwards(1, 1.0 / PARTS).stream()
                .findFirst()
                .or(() -> history.studies() < PARTS
                        ? Optional.empty()
                        : Optional.of(history.byStudy(PARTS, 1, new SplittableRandom(seed))
                                .get(0)));
    }

    public TrackRecord ofAllPairs(ListRule rule) {
        Shares all = Objects.requireNonNull(lists.get(rule)).allPairs();
        return mean(all, IntStream.range(0, all.bins().length).toArray(), Optional.empty());
    }

    /** Judges the lists of a side's entities: those whose degree was then like that of a bin, or all. */
    public TrackRecord ofEach(Side side, OptionalInt bin, ListRule rule) {
        Lists under = Objects.requireNonNull(lists.get(rule));
        Shares all = side == Side.DISEASE ? under.diseases() : under.mirnas();
        IntUnaryOperator distance = i -> bin.isEmpty() ? 0 : Math.abs(all.bins()[i] - bin.getAsInt());
        int reach = IntStream.range(0, all.bins().length)
                .map(distance)
                .sorted()
                .limit(ENOUGH_PEERS)
                .max()
                .orElse(0);
        int[] peers = IntStream.range(0, all.bins().length)
                .filter(i -> distance.applyAsInt(i) <= reach)
                .toArray();
        IntSummaryStatistics degrees =
                IntStream.of(peers).map(i -> all.degrees()[i]).summaryStatistics();
        PeerChoice match = bin.isEmpty() ? PeerChoice.ALL : reach == 0 ? PeerChoice.SAME_BIN : PeerChoice.WIDENED;
        return mean(all, peers, Optional.of(new Peers(side, peers.length, degrees.getMin(), degrees.getMax(), match)));
    }

    private TrackRecord mean(Shares all, int[] chosen, Optional<Peers> peers) {
        if (chosen.length == 0) {
            return new TrackRecord.None("the backtest left no candidate to rank");
        }
        ToDoubleFunction<double[]> mean = shares ->
                IntStream.of(chosen).mapToDouble(i -> shares[i]).average().orElseThrow();
        return new Measured(
                DoubleStream.of(cutOff).filter(Double::isFinite).findAny(),
                peers,
                mean.applyAsDouble(all.byScore()),
                mean.applyAsDouble(all.byDegree()),
                mean.applyAsDouble(all.byChance()));
    }
}
