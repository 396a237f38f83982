package io.mda.api;

import java.nio.file.Path;
import java.util.List;

/**
 * A predictor whose scores were made elsewhere, as one file for each split of a spec. It fits nothing, so it has no
 * scores for an inner split or for a whole dataset. A stored fit depends on the content of its split's file.
 *
 * @param <P> its parameters
 */
public interface Importer<P extends Record> extends Predictor<P> {
    /** Returns the file of each split, in order, or names in one {@link InputException} all that are missing. */
    List<Path> locate(List<SplitFolder> splits, P parameters);

    /** Reads one of those files, as diseases by miRNAs, for a split with these training pairs. */
    Matrix read(Path file, Associations training, P parameters);

    /** Tells whether the user has confirmed that each file is its own split's, so that mda need not check. */
    default boolean confirmed(P parameters) {
        return false;
    }

    /** Says why such a predictor cannot be fitted. */
    static String refusal(String id) {
        return "'" + id + "' reads scores that were made for a spec's own splits, so it cannot be tuned, serve inside"
                + " another predictor such as 'stack', or predict from all pairs. For those, run your program as a"
                + " 'command'.";
    }

    @Override
    default Prediction predict(Training training, P parameters) {
        throw new InputException(refusal(about().id()));
    }
}
