package io.mda.eval.predict.enrichment;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A random set that has as many miRNAs from each bin of degree as a given one. Its overlap with a disease's miRNAs is a sum
 * of independent hypergeometric counts, one for each bin.
 */
public final class MatchedDraw {
    private final int[] sizes;
    private final int[] drawn;
    private final double[] logFactorials;

    /** Takes, for each bin, how many miRNAs the background has and how many the set has. */
    public MatchedDraw(int[] sizes, int[] drawn) {
        this.sizes = sizes;
        this.drawn = drawn;
        logFactorials = new double[IntStream.of(sizes).max().orElse(0) + 1];
        for (int n = 1; n < logFactorials.length; n++) {
            logFactorials[n] = logFactorials[n - 1] + StrictMath.log(n);
        }
    }

    /** Returns the mean overlap with a disease that has so many miRNAs in each bin. */
    public double expected(int[] marked) {
        return IntStream.range(0, sizes.length)
                .filter(bin -> drawn[bin] > 0)
                .mapToDouble(bin -> (double) drawn[bin] * marked[bin] / sizes[bin])
                .sum();
    }

    /** Returns the chance of at least an overlap, by convolving the bins' distributions. */
    public double atLeast(int overlap, int[] marked) {
        double[] chances = {1};
        for (int bin = 0; bin < sizes.length; bin++) {
            int most = Math.min(drawn[bin], marked[bin]);
            int unmarked = sizes[bin] - marked[bin];
            double[] next = new double[chances.length + most];
            for (int k = Math.max(0, drawn[bin] - unmarked); k <= most; k++) {
                double chance = StrictMath.exp(logChoose(marked[bin], k)
                        + logChoose(unmarked, drawn[bin] - k)
                        - logChoose(sizes[bin], drawn[bin]));
                for (int sum = 0; sum < chances.length; sum++) {
                    next[sum + k] += chance * chances[sum];
                }
            }
            chances = next;
        }
        return overlap == 0
                ? 1
                : Math.min(1, Arrays.stream(chances).skip(overlap).sum());
    }

    private double logChoose(int n, int k) {
        return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
    }
}
