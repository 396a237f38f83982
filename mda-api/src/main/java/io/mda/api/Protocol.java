package io.mda.api;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Decides which pairs are held out of each fit.
 *
 * @param <P> its parameters
 */
public interface Protocol<P extends Record> extends Plugin<P> {
    /** How a protocol's splits are put together into a mean and an interval. */
    enum Design {
        /** Each split ranks many pairs together. Intervals come from the corrected resampled t over the splits. */
        FOLDS,
        /** Each split holds out one pair. Metrics that need a common ranking are left out; diseases are bootstrapped. */
        SINGLE_PAIRS,
        /** There is one split. Diseases are bootstrapped. */
        ONE_TEST_SET
    }

    /** What a protocol may ask of the run. mda implements this interface. */
    interface Context {
        /** Returns a new random source that depends on the run's seed and the repeat alone. */
        SplittableRandom random(int repeat);

        /** Loads another dataset, such as a later release. */
        Dataset load(DatasetSpec spec);

        /** Records a sentence for the run's notes. */
        void note(String sentence);
    }

    /** Lists the splits, each with at least one held-out pair; data that cannot be split is an InputException. */
    List<Split> split(Dataset dataset, P parameters, Context context);

    /** Returns how the splits are put together. */
    default Design design() {
        return Design.FOLDS;
    }
}
