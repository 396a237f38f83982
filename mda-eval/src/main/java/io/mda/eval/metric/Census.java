package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Side;
import java.util.stream.IntStream;

/** Counts candidates in each of the groups that a held-out pair has a standing in. */
final class Census {
    /** Degrees stay under 2^16, so their bins stay under 32. */
    private static final int BINS = 32;

    /** The number of pairs of bins. */
    static final int GROUPS = BINS * BINS;

    private final int[] diseaseBins;
    private final int[] mirnaBins;
    private final int[] byDisease;
    private final int[] byMirna;
    private final int[] byBins = new int[GROUPS];
    private int overall;
    private int warm;

    Census(Associations training) {
        diseaseBins = bins(training, Side.DISEASE);
        mirnaBins = bins(training, Side.MIRNA);
        byDisease = new int[training.diseases()];
        byMirna = new int[training.mirnas()];
    }

    private static int[] bins(Associations training, Side side) {
        return IntStream.range(0, training.size(side))
                .map(entity -> training.degreeBin(side, entity))
                .toArray();
    }

    /** Packs a cell into one number for {@link #add}. */
    static int cell(int disease, int mirna) {
        return (disease << 16) | mirna;
    }

    static int disease(int cell) {
        return cell >>> 16;
    }

    static int mirna(int cell) {
        return cell & 0xffff;
    }

    /** Returns one number for a cell's two bins of degree. */
    int bins(int cell) {
        return diseaseBins[disease(cell)] * BINS + mirnaBins[mirna(cell)];
    }

    /** Tells whether a cell's disease and miRNA both have a training pair. */
    boolean isWarm(int cell) {
        return diseaseBins[disease(cell)] * mirnaBins[mirna(cell)] > 0;
    }

    void add(int[] cells, int from, int to) {
        int warmHere = 0;
        for (int i = from; i < to; i++) {
            byDisease[disease(cells[i])]++;
            byMirna[mirna(cells[i])]++;
            byBins[bins(cells[i])]++;
            warmHere += isWarm(cells[i]) ? 1 : 0;
        }
        warm += warmHere;
        overall += to - from;
    }

    /** Returns the counts so far in a pair's groups: overall, warm, its disease, its miRNA, and its degree bins. */
    int[] countsFor(Pair pair) {
        int cell = cell(pair.disease(), pair.mirna());
        return new int[] {
            overall, isWarm(cell) ? warm : 0, byDisease[pair.disease()], byMirna[pair.mirna()], byBins[bins(cell)]
        };
    }
}
