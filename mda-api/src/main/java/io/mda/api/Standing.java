package io.mda.api;

import java.io.Serializable;

/**
 * Where a held-out pair's score falls among a group of candidates.
 *
 * @param above candidates that score higher
 * @param tied candidates that score the same
 * @param below candidates that score lower
 */
public record Standing(int above, int tied, int below) implements Serializable {
    /** Returns the size of the group; where it is 0 the standing says nothing. */
    public int candidates() {
        return above + tied + below;
    }

    /** Returns the share of the group that the pair outranks, ties counting half. */
    public double share() {
        return (below + tied / 2.0) / candidates();
    }
}
