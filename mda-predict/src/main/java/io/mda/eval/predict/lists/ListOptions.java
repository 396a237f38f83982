package io.mda.eval.predict.lists;

import io.mda.api.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How to read a user's list. A column is named by its header or its number, and "none" turns it off.
 *
 * @param alpha a row is significant if its adjusted p-value is below this
 * @param keep the values that a row must have, by column
 * @param counterparts whether a mouse's or a rat's miRNAs are taken for the human ones
 */
public record ListOptions(
        Optional<String> mirnaColumn,
        Optional<String> foldChangeColumn,
        Optional<String> pColumn,
        double alpha,
        Map<String, List<String>> keep,
        boolean counterparts) {
    /** The level of significance, unless another is given. */
    public static final double ALPHA = 0.05;

    /** Every column is found by its header. */
    public static final ListOptions USUAL =
            new ListOptions(Optional.empty(), Optional.empty(), Optional.empty(), ALPHA, Map.of(), false);

    /** Checks the level. */
    public ListOptions {
        if (!(alpha > 0 && alpha <= 1)) {
            throw new InputException("Give a number above 0 and at most 1 for --alpha, not " + alpha + ".");
        }
    }

    /** Returns the options for a background, of which only the names count. */
    public ListOptions forBackground() {
        return new ListOptions(mirnaColumn, Optional.of("none"), Optional.of("none"), alpha, Map.of(), counterparts);
    }

    /** Tells whether any option asks for columns beside the names. */
    boolean needsColumns() {
        return !keep.isEmpty()
                || Stream.of(foldChangeColumn, pColumn)
                        .flatMap(Optional::stream)
                        .anyMatch(name -> !name.equals("none"));
    }
}
