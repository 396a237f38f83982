package io.mda.eval.protocol;

import io.mda.api.Pair;
import java.nio.file.Path;
import java.util.List;

/**
 * A row of a paper's folds, as the file has it.
 *
 * @param places the row's two numbers, counted from 0 with the disease first; empty where it has names
 * @param written the row's two cells, for a message
 * @param positive false if the row is labelled 0
 * @param training whether a column marks the row as one to train on
 */
public record ListedPair(
        Path file,
        long line,
        int repeat,
        int fold,
        Pair pair,
        List<Long> places,
        String written,
        boolean positive,
        boolean training) {
    /** Tells whether two rows list the same thing. Two numbers that a list of names gives one name are different things to the paper. */
    public boolean repeats(ListedPair other) {
        return pair.equals(other.pair) && (places.isEmpty() || other.places.isEmpty() || places.equals(other.places));
    }

    /** Says where the row is, and what it holds. */
    public String describe() {
        return written + " on line " + line + " of " + file.getFileName();
    }
}
