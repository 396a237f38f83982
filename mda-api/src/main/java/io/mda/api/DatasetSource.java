package io.mda.api;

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
}
