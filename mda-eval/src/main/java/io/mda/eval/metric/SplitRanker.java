package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Metric;
import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Standing;
import io.mda.spec.bind.BoundPlugin;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Ranks one split's held-out pairs among its candidates, for any number of fits. The candidates are never compared with
 * each other: they are dealt into {@link Slots}, and then counted from the lowest slot up.
 */
public final class SplitRanker {
    private final Associations training;
    private final List<Pair> heldOut;
    /** By miRNA, then by disease. */
    private final boolean[][] skipped;

    /** Ranks among all candidates, where this one takes a sample of them. */
    private final Optional<SplitRanker> unsampled;

    /** Prepares a split: its candidates are the cells in its scope that are neither trained on nor held out. */
    public SplitRanker(Associations training, Split split) {
        this.training = training;
        heldOut = split.heldOut();
        skipped = new boolean[training.mirnas()][training.diseases()];
        List<Pair> sample = split.candidates().sample();
        unsampled = sample.isEmpty()
                ? Optional.empty()
                : Optional.of(new SplitRanker(
                        training,
                        new Split(
                                split.repeat(),
                                split.fold(),
                                heldOut,
                                split.candidates().sampling(List.of()),
                                split.withheld())));
        if (!sample.isEmpty()) {
            Arrays.stream(skipped).forEach(column -> Arrays.fill(column, true));
            sample.forEach(pair -> skipped[pair.mirna()][pair.disease()] = false);
        }
        for (List<Pair> pairs : List.of(
                training.pairs(),
                heldOut,
                split.withheld().pairs(),
                split.candidates().skippedPairs())) {
            pairs.forEach(pair -> skipped[pair.mirna()][pair.disease()] = true);
        }
        split.candidates().skippedMirnas().forEach(mirna -> Arrays.fill(skipped[mirna], true));
        for (boolean[] column : skipped) {
            split.candidates().skippedDiseases().forEach(disease -> column[disease] = true);
        }
    }

    /** The held-out pairs' ranks among this ranker's own candidates, with what gives the candidates' effects if they are wanted. */
    private record OwnRanks(List<RankedPair> ranks, Supplier<CandidateEffects> effects) {}

    /** Ranks the held-out pairs by one fit's scores. */
    public List<RankedPair> rank(Matrix scores) {
        return joined(amongOwn(scores), unsampled.map(all -> all.amongOwn(scores)));
    }

    /** Takes from one fit's scores all that a run keeps of them. */
    public RankedFit judge(Matrix scores, List<Double> thresholds) {
        OwnRanks own = amongOwn(scores);
        Optional<OwnRanks> wide = unsampled.map(all -> all.amongOwn(scores));
        Map<Double, List<Metric.Tally>> tallies = new TreeMap<>();
        thresholds.forEach(threshold -> tallies.put(threshold, tally(scores, threshold)));
        Map<String, RankedFit.EntitySums> effects = new TreeMap<>();
        // Under leave-one-out they would be most of what is stored, and one pair's term already holds its own
        // candidates' luck.
        if (heldOut.size() > 1) {
            effects.putAll(own.effects().get().all());
            wide.map(it -> it.effects().get())
                    .ifPresent(all -> effects.putAll(
                            Map.of("auc-all", all.auc(), "average-precision-all", all.averagePrecision())));
        }
        return new RankedFit(joined(own, wide), tallies, effects);
    }

    private List<RankedPair> joined(OwnRanks own, Optional<OwnRanks> wide) {
        return wide.map(all -> IntStream.range(0, heldOut.size())
                        .mapToObj(i -> own.ranks()
                                .get(i)
                                .as(heldOut.get(i), all.ranks().get(i).overall()))
                        .toList())
                .orElse(own.ranks());
    }

    /** Counts each disease's candidates, and those that reach a score. */
    public List<Metric.Tally> tally(Matrix scores, double threshold) {
        return IntStream.range(0, scores.rows())
                .mapToObj(d -> {
                    int[] own = IntStream.range(0, scores.columns())
                            .filter(m -> !skipped[m][d])
                            .toArray();
                    return new Metric.Tally(d, own.length, (int) IntStream.of(own)
                            .filter(m -> scores.get(d, m) >= threshold)
                            .count());
                })
                .filter(tally -> tally.candidates() > 0)
                .toList();
    }

    /** Returns a metric of one fit's scores; nothing where it is undefined. */
    public OptionalDouble measure(BoundPlugin metric, Matrix scores) {
        return Terms.mean(Terms.of(metric, rank(scores), threshold -> tally(scores, threshold)));
    }

    private OwnRanks amongOwn(Matrix scores) {
        double[] own = heldOut.stream()
                .mapToDouble(pair -> scores.get(pair.disease(), pair.mirna()) + 0.0)
                .toArray();
        Slots slots = new Slots(own);
        int[] ownSlots = slots.of(own);
        Dealt dealt = deal(scores, slots);

        // Each held-out pair reads its groups' counts twice: before its own slot is added, and after.
        int[] stops = IntStream.range(0, 2 * own.length)
                .map(i -> dealt.ends()[ownSlots[i / 2] - 1 + i % 2])
                .toArray();
        int[][] counts = new int[stops.length][];
        Census census = new Census(training);
        int added = 0;
        for (int stop : IntStream.range(0, stops.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> stops[i]))
                .toList()) {
            census.add(dealt.cells(), added, stops[stop]);
            added = stops[stop];
            counts[stop] = census.countsFor(heldOut.get(stop / 2));
        }
        census.add(dealt.cells(), added, dealt.ends()[slots.count() - 1]);
        List<RankedPair> ranks = IntStream.range(0, own.length)
                .mapToObj(i -> ranked(
                        heldOut.get(i), own[i], counts[2 * i], counts[2 * i + 1], census.countsFor(heldOut.get(i))))
                .toList();
        return new OwnRanks(ranks, () -> new CandidateEffects(training, ranks, ownSlots, dealt));
    }

    /** A counting sort. Cells that are no candidates go to a last slot of their own. */
    private Dealt deal(Matrix scores, Slots slots) {
        int[][] slotOf = new int[scores.columns()][];
        int[] next = new int[slots.count() + 2];
        double[] column = new double[scores.rows()];
        for (int mirna = 0; mirna < slotOf.length; mirna++) {
            scores.copyColumn(mirna, column);
            slotOf[mirna] = slots.of(column);
            tally(slotOf[mirna], skipped[mirna], next);
        }
        for (int slot = 1; slot < next.length; slot++) {
            next[slot] += next[slot - 1];
        }
        int[] cells = new int[scores.rows() * scores.columns()];
        for (int mirna = 0; mirna < slotOf.length; mirna++) {
            place(slotOf[mirna], mirna, next, cells);
        }
        return new Dealt(cells, next, slots.count());
    }

    private static void tally(int[] slots, boolean[] skip, int[] sizesOneOn) {
        for (int disease = 0; disease < slots.length; disease++) {
            if (skip[disease]) {
                slots[disease] = sizesOneOn.length - 2;
            }
            sizesOneOn[slots[disease] + 1]++;
        }
    }

    private static void place(int[] slots, int mirna, int[] next, int[] cells) {
        for (int disease = 0; disease < slots.length; disease++) {
            cells[next[slots[disease]]++] = Census.cell(disease, mirna);
        }
    }

    private RankedPair ranked(Pair pair, double score, int[] below, int[] notAbove, int[] all) {
        Standing[] standings = new Standing[all.length];
        Arrays.setAll(
                standings,
                group -> new Standing(all[group] - notAbove[group], notAbove[group] - below[group], below[group]));
        return new RankedPair(
                pair,
                score,
                training.degree(Side.DISEASE, pair.disease()),
                training.degree(Side.MIRNA, pair.mirna()),
                standings[0],
                standings[1],
                standings[2],
                standings[3],
                standings[4]);
    }
}
