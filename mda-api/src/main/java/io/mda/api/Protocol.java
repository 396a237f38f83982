package io.mda.api;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Decides which pairs are held out of each fit. mda hides the twins of those pairs too, and fits its intervals to the splits.
 *
 * @param <P> its parameters
 */
public interface Protocol<P extends Record> extends Plugin<P> {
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
}
