package io.mda.api;

import java.util.List;

/**
 * Judges one fit from the ranks of its held-out pairs. Higher is better.
 *
 * @param <P> its parameters
 */
public interface Metric<P extends Record> extends Plugin<P> {
    /**
     * One of the values that the metric is the mean of. Naming its disease lets mda bootstrap any metric.
     *
     * @param disease the disease that it belongs to
     * @param value a finite number
     */
    record Term(int disease, double value) {}

    /** Returns the terms whose mean is the metric; none where the metric is undefined. */
    List<Term> terms(List<RankedPair> heldOut, P parameters);

    /** Tells whether the metric compares held-out pairs with each other, which leave-one-out cannot give. */
    default boolean needsCommonRanking() {
        return true;
    }
}
