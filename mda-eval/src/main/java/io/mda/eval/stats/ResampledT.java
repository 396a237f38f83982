package io.mda.eval.stats;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Nadeau and Bengio's corrected resampled t. Folds share training pairs, so the variance of their mean is taken as
 * {@code s^2 (1/n + test size / training size)}, with n - 1 degrees of freedom.
 */
public final class ResampledT {
    private ResampledT() {}

    /** Estimates the mean of one or more fold values, or of paired differences. */
    public static Estimate of(double[] values, double testOverTraining) {
        double mean = Arrays.stream(values).average().orElseThrow();
        OptionalDouble sd = sd(values);
        if (sd.isEmpty()) {
            return new Estimate(mean, Optional.empty());
        }
        double error = sd.getAsDouble() * Math.sqrt(1.0 / values.length + testOverTraining);
        TDistribution t = TDistribution.of(values.length - 1);
        double reach = t.inverseCumulativeProbability(0.975) * error;
        double p = mean == 0 ? 1 : error == 0 ? 0 : 2 * t.survivalProbability(Math.abs(mean) / error);
        return new Estimate(mean, Optional.of(new Estimate.Spread(mean - reach, mean + reach, p)));
    }

    /** Returns the sample standard deviation; nothing for fewer than two values. */
    public static OptionalDouble sd(double[] values) {
        if (values.length < 2) {
            return OptionalDouble.empty();
        }
        double mean = Arrays.stream(values).average().orElseThrow();
        return OptionalDouble.of(Math.sqrt(Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (values.length - 1)));
    }
}
