package io.mda.stack.features;

import io.mda.api.Matrix;
import java.util.Arrays;

/** Only the order of a predictor's scores means anything, and their scale may differ from one inner fold to the next. */
final class Ranks {
    private Ranks() {}

    /** Replaces each score by the log-odds that it beats another, ties counting half. */
    static Matrix logits(Matrix scores) {
        // Adding 0 makes -0.0 and 0.0 one value.
        double[] sorted = scores.map(score -> score + 0.0).toArray();
        Arrays.sort(sorted);
        double[] logits = new double[sorted.length];
        int start = 0;
        while (start < sorted.length) {
            int end = start;
            while (end < sorted.length && sorted[end] == sorted[start]) {
                end++;
            }
            double beaten = (start + end) / 2.0;
            Arrays.fill(logits, start, end, StrictMath.log(beaten / (sorted.length - beaten)));
            start = end;
        }
        return scores.map(score -> logits[Arrays.binarySearch(sorted, score + 0.0)]);
    }
}
