package io.mda.api;

/**
 * Computes a {@link Similarity} for one side. mda sees whether it read the associations, and rebuilds it for every fold
 * if it did.
 *
 * @param <P> its parameters
 */
public interface SimilarityMeasure<P extends Record> extends Plugin<P> {
    /** Computes the similarity of a side's entities, in their order. */
    Similarity compute(Training training, Side side, P parameters);

    /** Tells whether the measure is defined for a side. */
    default boolean supports(Side side) {
        return true;
    }
}
