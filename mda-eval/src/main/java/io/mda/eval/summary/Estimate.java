package io.mda.eval.summary;

import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A mean, or a mean difference, and how sure it is.
 *
 * @param spread absent where there is too little data for one
 */
public record Estimate(double mean, Optional<Spread> spread) {
    /** What is smaller than this is rounding, not variation. */
    private static final double ROUNDING = 1e-12;

    /**
     * A 95% interval and a test.
     *
     * @param low the interval's lower end
     * @param high its upper end
     * @param p two-sided, for a true value of zero
     */
    public record Spread(double low, double high, double p) {}

    static Estimate untested(double mean) {
        return new Estimate(mean, Optional.empty());
    }

    /** Student's t. A few values that happen to be equal show nothing of their spread, so they prove no difference. */
    static Estimate byT(double mean, double standardError, double degreesOfFreedom) {
        if (standardError < ROUNDING) {
            return Math.abs(mean) < ROUNDING
                    ? new Estimate(mean, Optional.of(new Spread(mean, mean, 1)))
                    : untested(mean);
        }
        TDistribution t = TDistribution.of(degreesOfFreedom);
        double reach = t.inverseCumulativeProbability(0.975) * standardError;
        double p = 2 * t.survivalProbability(Math.abs(mean) / standardError);
        return new Estimate(mean, Optional.of(new Spread(mean - reach, mean + reach, p)));
    }

    /** Returns the interval's lower end. */
    public OptionalDouble low() {
        return spread.stream().mapToDouble(Spread::low).findAny();
    }

    /** Returns the interval's upper end. */
    public OptionalDouble high() {
        return spread.stream().mapToDouble(Spread::high).findAny();
    }

    /** Returns the test's p. */
    public OptionalDouble p() {
        return spread.stream().mapToDouble(Spread::p).findAny();
    }

    /** Cuts the interval to the values that can occur. */
    public Estimate within(double least, double most) {
        return new Estimate(
                mean, spread.map(it -> new Spread(Math.max(least, it.low()), Math.min(most, it.high()), it.p())));
    }
}
