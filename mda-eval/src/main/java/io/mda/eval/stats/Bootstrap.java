package io.mda.eval.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A seeded percentile bootstrap over diseases. Every series gets the same draws, so differences are paired. */
public final class Bootstrap {
    /** Enough that the least p, 2 / 10,001, is still under 0.05 after Holm's adjustment for 22 predictors. */
    private static final int RESAMPLES = 10_000;

    private Bootstrap() {}

    /**
     * A weighted mean, split by disease.
     *
     * @param sums each disease's weighted values, summed
     * @param weights each disease's weights, summed
     */
    public record Series(double[] sums, double[] weights) {}

    /** Returns each series' mean under each resample of the diseases; NaN where a resample holds none of its values. */
    public static double[][] resample(List<Series> all, int[] diseases, long seed) {
        double[][] means = new double[all.size()][RESAMPLES];
        SplittableRandom random = new SplittableRandom(seed);
        int[] drawn = new int[diseases.length];
        for (int r = 0; r < RESAMPLES; r++) {
            Arrays.setAll(drawn, i -> diseases[random.nextInt(diseases.length)]);
            for (int s = 0; s < means.length; s++) {
                Series series = all.get(s);
                double sum = 0;
                double weight = 0;
                for (int disease : drawn) {
                    sum += series.sums()[disease];
                    weight += series.weights()[disease];
                }
                means[s][r] = sum / weight;
            }
        }
        return means;
    }

    /** Returns the differences of two series' resampled means. */
    public static double[] difference(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> first[i] - second[i])
                .toArray();
    }

    /** Puts the middle 95% of the resampled values around a mean; p is twice the smaller share on one side of zero. */
    public static Estimate around(double mean, double[] resampled) {
        double[] sorted =
                Arrays.stream(resampled).filter(Double::isFinite).sorted().toArray();
        long rarer = Math.min(
                Arrays.stream(sorted).filter(value -> value <= 0).count(),
                Arrays.stream(sorted).filter(value -> value >= 0).count());
        int tail = sorted.length / 40;
        return new Estimate(
                mean,
                Optional.of(new Estimate.Spread(
                        sorted[tail],
                        sorted[sorted.length - 1 - tail],
                        Math.min(1, 2.0 * (rarer + 1) / (sorted.length + 1)))));
    }
}
