package io.mda.eval.stats;

import java.util.Optional;

/**
 * A mean, or a mean difference, and how sure it is.
 *
 * @param mean the value
 * @param spread absent where there is too little data for one
 */
public record Estimate(double mean, Optional<Spread> spread) {
    /**
     * A 95% interval and a test.
     *
     * @param low the interval's lower end
     * @param high its upper end
     * @param p two-sided, for a true value of zero
     */
    public record Spread(double low, double high, double p) {}
}
