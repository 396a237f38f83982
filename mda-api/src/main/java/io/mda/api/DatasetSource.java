package io.mda.api;

import java.util.Optional;

/**
 * Loads or generates a {@link Dataset}.
 *
 * @param <P> its parameters
 */
public interface DatasetSource<P extends Record> extends Plugin<P> {
    /**
     * Loads the dataset; a fault in a user's file is an {@link InputException}.
     *
     * @param parameters as the spec gives them
     * @param seed the run's seed, for data that is generated
     */
    Dataset load(P parameters, long seed);

    /** How many entities a dataset has, and how many similarities for each side. */
    record Size(int diseases, int mirnas, int diseaseSimilarities, int mirnaSimilarities) {}

    /** Returns the size, if it is known before loading. Data that would not fit in memory is then refused at once. */
    default Optional<Size> size(P parameters) {
        return Optional.empty();
    }
}
