package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.RankedPair;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Counts how many of the top places of the diseases' lists each miRNA takes. A fit does not know which k a metric will ask for, so
 * it counts for a ladder of them, and a test takes the nearest.
 */
final class TopPlaces {
    private static final int[] LADDER = {1, 2, 3, 5, 10, 20, 50, 100};

    /** The cells of each disease that have been passed, from the best down. One that does not count starts past the ladder. */
    private final int[] passed;

    private final int[] inSlot;
    private final double[][] places;
    private final double[] pairShares;

    TopPlaces(Associations training, List<RankedPair> ranks) {
        passed = new int[training.diseases()];
        inSlot = new int[training.diseases()];
        places = new double[LADDER.length][training.mirnas()];
        pairShares = new double[training.mirnas()];
        Arrays.fill(passed, LADDER[LADDER.length - 1]);
        Map<Integer, List<RankedPair>> counted = Terms.ofEachDisease(ranks);
        counted.forEach((disease, pairs) -> {
            passed[disease] = 0;
            pairs.forEach(ranked -> pairShares[ranked.pair().mirna()] += 1.0 / pairs.size() / counted.size());
        });
    }

    static String keyNear(int k) {
        return "top-"
                + IntStream.of(LADDER)
                        .boxed()
                        .min(Comparator.comparingDouble(step -> Math.abs(Math.log((double) step / k))))
                        .orElseThrow();
    }

    /** Takes the next best slot's cells, candidates and held-out pairs alike. Those of one disease share the places that are left. */
    void pass(IntStream slot) {
        int[] cells = slot.filter(cell -> passed[Census.disease(cell)] < LADDER[LADDER.length - 1])
                .toArray();
        for (int cell : cells) {
            inSlot[Census.disease(cell)]++;
        }
        for (int cell : cells) {
            int disease = Census.disease(cell);
            for (int step = LADDER.length - 1; step >= 0 && LADDER[step] > passed[disease]; step--) {
                places[step][Census.mirna(cell)] +=
                        Math.min(1, (double) (LADDER[step] - passed[disease]) / inSlot[disease]);
            }
        }
        for (int cell : cells) {
            passed[Census.disease(cell)]++;
            inSlot[Census.disease(cell)] = 0;
        }
    }

    /** Returns, for each step of the ladder, each miRNA's share of the held-out pairs less its share of the places. */
    Map<String, RankedFit.EntitySums> sums() {
        Map<String, RankedFit.EntitySums> sums = new HashMap<>();
        for (int step = 0; step < LADDER.length; step++) {
            double all = Math.max(1, DoubleStream.of(places[step]).sum());
            float[] mirnas = new float[pairShares.length];
            for (int mirna = 0; mirna < mirnas.length; mirna++) {
                mirnas[mirna] = (float) (pairShares[mirna] - places[step][mirna] / all);
            }
            sums.put(keyNear(LADDER[step]), new RankedFit.EntitySums(new float[0], mirnas));
        }
        return sums;
    }
}
