package io.mda.command;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import java.util.SplittableRandom;

/** Places single scores among those of the unknown cells, to see which pairs a matrix of scores has been fitted to. */
final class ScoreShares {
    private static final int SAMPLE = 10_000;

    private final Matrix scores;

    /** The scores of a seeded sample of the unknown cells, sorted. */
    private final double[] unknown;

    /** Takes scores, diseases by miRNAs, and the pairs that are known. */
    ScoreShares(Matrix scores, Associations known) {
        this.scores = scores;
        this.unknown = new SplittableRandom(0)
                .ints(SAMPLE, 0, known.diseases() * known.mirnas())
                .mapToObj(cell -> new Pair(cell % known.diseases(), cell / known.diseases()))
                .filter(cell -> !known.contains(cell.disease(), cell.mirna()))
                .mapToDouble(cell -> scores.get(cell.disease(), cell.mirna()))
                .sorted()
                .toArray();
    }

    /** Returns the share of the unknown cells that a cell outranks, ties counting half. */
    double of(Pair cell) {
        double score = scores.get(cell.disease(), cell.mirna());
        return unknown.length == 0 ? 0.5 : (below(score) + below(Math.nextUp(score))) / 2.0 / unknown.length;
    }

    private int below(double score) {
        int low = 0;
        for (int high = unknown.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (unknown[middle] < score) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
