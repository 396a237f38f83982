package io.mda.command;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Split;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads one trial's score files before any fit, and stops at one that was plainly made from another split's training pairs.
 * Such a file has seen its own split's test pairs.
 *
 * <p>Scores rank the pairs that they were trained on above those that they were not. So a file is suspect if its own held-out pairs
 * outrank those of a sibling split. Some folds are simply easier, so the same must hold once the other files' ranks are taken off, or else
 * far beyond what the folds' diseases and miRNAs could explain. The second finds a fault that most of the files share.
 */
public final class MisplacedScores {
    /** Fewer pairs than this, on either side, can show nothing. */
    private static final int FEWEST_PAIRS = 10;

    /** How many standard errors make a difference plain: in the file alone, and against the other files. */
    private static final double SUSPECT = 2;

    private static final double PLAIN = 4;

    /** How many make it plain in the file alone, with pairs of one disease or one miRNA counted together. */
    private static final double OVERWHELMING = 5;

    /** Held-out pairs that outrank fewer of the unknown cells than this have been set to the lowest score, as training pairs often are. */
    private static final double MASKED = 0.05;

    private final Associations known;
    private final List<Split> splits;
    private final List<Path> files;

    /** Where whole entities are held out, many methods give all their cells the lowest score, and that shows nothing. */
    private final boolean mayBeMasked;

    /** Takes all of a dataset's pairs, its splits under one protocol, and the file of each split. */
    public MisplacedScores(Associations known, List<Split> splits, List<Path> files) {
        this.known = known;
        this.splits = splits;
        this.files = files;
        this.mayBeMasked = splits.stream()
                .noneMatch(split -> Stream.of(Side.values()).anyMatch(side -> split.hidesWhole(side, known)));
    }

    /** Refuses files that belong to other splits, given a way to get the {@link #shares} of each split's file. */
    public void refuse(IntFunction<double[]> sharesOfSplit) {
        boolean comparable = splits.size() > 1
                && splits.stream()
                        .noneMatch(split ->
                                split.withheld().byDate() || split.heldOut().size() < FEWEST_PAIRS);
        if (!comparable) {
            return;
        }
        List<double[]> shares =
                IntStream.range(0, splits.size()).mapToObj(sharesOfSplit).toList();
        List<BitSet> heldOut = splits.stream().map(this::heldOut).toList();
        List<String> faults = new ArrayList<>();
        for (int own = 0; own < splits.size(); own++) {
            int file = own;
            // Folds that are numbered wrongly, or repeats that are, put a file among these.
            int[] siblings = IntStream.range(0, splits.size())
                    .filter(other -> other != file
                            && (splits.get(other).repeat() == splits.get(file).repeat()
                                    || splits.get(other).fold()
                                            == splits.get(file).fold()))
                    .toArray();
            IntToDoubleFunction usual = pair -> median(IntStream.of(siblings)
                    .mapToDouble(other -> shares.get(other)[pair])
                    .sorted()
                    .toArray());
            IntStream.of(siblings)
                    .boxed()
                    .map(other ->
                            Map.entry(other, evidence(shares.get(file), usual, heldOut.get(file), heldOut.get(other))))
                    .max(Map.Entry.comparingByValue())
                    .filter(best -> best.getValue() > PLAIN)
                    .map(best -> splits.get(best.getKey()))
                    .ifPresent(other -> faults.add("\n  " + files.get(file) + " looks like the scores of split "
                            + other.repeat() + "-" + other.fold()));
        }
        if (!faults.isEmpty()) {
            throw new InputException(
                    "these scores fit another split's training pairs better than their own, so they would be tested on pairs that they were trained on:"
                            + String.join("", faults)
                            + "\nWere they saved in the wrong folder, or all made from one folder's files? If each was made from its own folder's files, add 'confirmed: true'.");
        }
    }

    private BitSet heldOut(Split split) {
        BitSet places = new BitSet();
        split.heldOut().stream()
                .mapToInt(pair -> Collections.binarySearch(known.pairs(), pair))
                .filter(place -> place >= 0)
                .forEach(places::set);
        return places;
    }

    /** Returns, for each known pair, the share of the unknown cells that it outranks in one file. */
    public double[] shares(Matrix scores) {
        return known.pairs().stream()
                .mapToDouble(new ScoreShares(scores, known)::of)
                .toArray();
    }

    /** Returns by how many standard errors a file favours the pairs that it should not have seen; 0 if it does not by itself. */
    private double evidence(double[] shares, IntToDoubleFunction usual, BitSet ownHeldOut, BitSet siblingHeldOut) {
        int[] unseen =
                ownHeldOut.stream().filter(pair -> !siblingHeldOut.get(pair)).toArray();
        int[] seen =
                siblingHeldOut.stream().filter(pair -> !ownHeldOut.get(pair)).toArray();
        if (Math.min(unseen.length, seen.length) < FEWEST_PAIRS) {
            return 0;
        }
        IntToDoubleFunction own = pair -> shares[pair];
        // Some methods set their training pairs to the lowest score, which shows as well as the highest that they know
        // them.
        if (mayBeMasked && mean(unseen, own) < MASKED && mean(seen, own) > 0.5) {
            return difference(seen, unseen, own);
        }
        if (mean(unseen, own) - 0.5 <= Math.abs(mean(seen, own) - 0.5) || difference(unseen, seen, own) <= SUSPECT) {
            return 0;
        }
        double alone = clusteredDifference(unseen, seen, own);
        return alone > OVERWHELMING
                ? alone
                : difference(unseen, seen, pair -> shares[pair] - usual.applyAsDouble(pair));
    }

    /** The same t, with the variance clustered by the side that gives the larger one. */
    private double clusteredDifference(int[] first, int[] second, IntToDoubleFunction value) {

        double variance = 0;
        for (Side side : Side.values()) {
            double[] influences = new double[known.size(side)];
            for (int sign : List.of(1, -1)) {
                int[] pairs = sign > 0 ? first : second;
                double mean = mean(pairs, value);
                double weight = (double) sign / pairs.length;
                IntStream.of(pairs)
                        .forEach(pair -> influences[known.pairs().get(pair).on(side)] +=
                                weight * (value.applyAsDouble(pair) - mean));
            }
            variance = Math.max(
                    variance,
                    DoubleStream.of(influences)
                            .map(influence -> influence * influence)
                            .sum());
        }
        return Math.min(
                difference(first, second, value),
                (mean(first, value) - mean(second, value)) / Math.sqrt(variance + 1e-12));
    }

    /** Welch's t for the mean of the first pairs less that of the second. */
    private static double difference(int[] first, int[] second, IntToDoubleFunction value) {
        return (mean(first, value) - mean(second, value))
                / Math.sqrt(squaredError(first, value) + squaredError(second, value) + 1e-12);
    }

    private static double squaredError(int[] pairs, IntToDoubleFunction value) {
        double mean = mean(pairs, value);
        return mean(pairs, pair -> Math.pow(value.applyAsDouble(pair) - mean, 2)) / (pairs.length - 1);
    }

    private static double mean(int[] pairs, IntToDoubleFunction value) {
        return IntStream.of(pairs).mapToDouble(value).average().orElseThrow();
    }

    private static double median(double[] sorted) {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
