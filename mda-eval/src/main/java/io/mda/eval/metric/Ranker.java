package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Standing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Ranks one split's held-out pairs among its candidates, for any number of fits. */
public final class Ranker {
    /** Degrees stay under 2^16, so their bins stay under 32. */
    private static final int BINS = 32;

    private static final Standing NONE = new Standing(0, 0, 0);

    private final List<Pair> heldOut;
    private final int[] diseaseDegrees;
    private final int[] mirnaDegrees;
    /** Column-major, as scores are. */
    private final BitSet candidates;

    /** Prepares a split: its candidates are the cells in its scope that are neither trained on nor held out. */
    public Ranker(Associations training, Split split) {
        int rows = training.diseases();
        heldOut = split.heldOut();
        diseaseDegrees = degrees(training, Side.DISEASE);
        mirnaDegrees = degrees(training, Side.MIRNA);
        candidates = new BitSet();
        candidates.set(0, rows * training.mirnas());
        for (List<Pair> pairs :
                List.of(training.pairs(), heldOut, split.candidates().skippedPairs())) {
            pairs.forEach(pair -> candidates.clear(pair.disease() + pair.mirna() * rows));
        }
        split.candidates().skippedMirnas().forEach(mirna -> candidates.clear(mirna * rows, (mirna + 1) * rows));
        for (int disease : split.candidates().skippedDiseases()) {
            for (int mirna = 0; mirna < training.mirnas(); mirna++) {
                candidates.clear(disease + mirna * rows);
            }
        }
    }

    private static int[] degrees(Associations training, Side side) {
        return IntStream.range(0, training.size(side))
                .map(entity -> training.degree(side, entity))
                .toArray();
    }

    /** {@code floor(2 log2(degree + 1))}, exactly. */
    private static int bin(int degree) {
        return 63 - Long.numberOfLeadingZeros((degree + 1L) * (degree + 1L));
    }

    private int binsOf(Pair pair) {
        return bin(diseaseDegrees[pair.disease()]) * BINS + bin(mirnaDegrees[pair.mirna()]);
    }

    /** Ranks the held-out pairs by one fit's scores. */
    public List<RankedPair> rank(Matrix scores) {
        long[] keys = heldOut.stream()
                .mapToLong(pair -> Tally.key(scores.get(pair.disease(), pair.mirna())))
                .toArray();
        Tallies tallies = new Tallies(
                new Tally(keys),
                new Tally(keys),
                grouped(keys, diseaseDegrees.length, i -> heldOut.get(i).disease()),
                grouped(keys, mirnaDegrees.length, i -> heldOut.get(i).mirna()),
                grouped(keys, BINS * BINS, i -> binsOf(heldOut.get(i))));
        int[] diseaseBins =
                Arrays.stream(diseaseDegrees).map(degree -> bin(degree) * BINS).toArray();
        double[] column = new double[scores.rows()];
        for (int mirna = 0; mirna < scores.columns(); mirna++) {
            scores.copyColumn(mirna, column);
            count(column, mirna, diseaseBins, tallies);
        }
        tallies.accumulate();
        List<RankedPair> ranked = new ArrayList<>();
        for (int i = 0; i < keys.length; i++) {
            Pair pair = heldOut.get(i);
            int diseaseDegree = diseaseDegrees[pair.disease()];
            int mirnaDegree = mirnaDegrees[pair.mirna()];
            ranked.add(new RankedPair(
                    pair,
                    scores.get(pair.disease(), pair.mirna()) + 0.0,
                    diseaseDegree,
                    mirnaDegree,
                    tallies.overall().standing(keys[i]),
                    diseaseDegree > 0 && mirnaDegree > 0 ? tallies.warm().standing(keys[i]) : NONE,
                    tallies.byDisease()[pair.disease()].standing(keys[i]),
                    tallies.byMirna()[pair.mirna()].standing(keys[i]),
                    tallies.byBins()[binsOf(pair)].standing(keys[i])));
        }
        return ranked;
    }

    private void count(double[] column, int mirna, int[] diseaseBins, Tallies tallies) {
        int mirnaBin = bin(mirnaDegrees[mirna]);
        Tally inMirna = tallies.byMirna()[mirna];
        for (int disease = 0; disease < column.length; disease++) {
            if (candidates.get(disease + mirna * column.length)) {
                long key = Tally.key(column[disease]);
                int slot = tallies.overall().slot(key);
                tallies.overall().addAt(slot);
                if (mirnaBin > 0 && diseaseBins[disease] > 0) {
                    tallies.warm().addAt(slot);
                }
                tallies.byDisease()[disease].add(key);
                inMirna.add(key);
                tallies.byBins()[diseaseBins[disease] + mirnaBin].add(key);
            }
        }
    }

    private static Tally[] grouped(long[] keys, int groups, IntUnaryOperator groupOf) {
        int[] sizes = new int[groups];
        for (int i = 0; i < keys.length; i++) {
            sizes[groupOf.applyAsInt(i)]++;
        }
        long[][] members = new long[groups][];
        Arrays.setAll(members, group -> new long[sizes[group]]);
        for (int i = 0; i < keys.length; i++) {
            int group = groupOf.applyAsInt(i);
            members[group][--sizes[group]] = keys[i];
        }
        return Arrays.stream(members).map(Tally::new).toArray(Tally[]::new);
    }

    private record Tallies(Tally overall, Tally warm, Tally[] byDisease, Tally[] byMirna, Tally[] byBins) {
        void accumulate() {
            for (Tally[] group : List.of(new Tally[] {overall, warm}, byDisease, byMirna, byBins)) {
                Arrays.stream(group).forEach(Tally::accumulate);
            }
        }
    }
}
