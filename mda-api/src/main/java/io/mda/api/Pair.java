package io.mda.api;

import java.io.Serializable;

/**
 * A cell of the association matrix. Entities are numbered in name order, so pairs sort by name.
 *
 * @param disease the row
 * @param mirna the column
 */
public record Pair(int disease, int mirna) implements Comparable<Pair>, Serializable {
    /** Returns the pair's entity on one side. */
    public int on(Side side) {
        return side == Side.DISEASE ? disease : mirna;
    }

    @Override
    public int compareTo(Pair other) {
        return disease == other.disease ? Integer.compare(mirna, other.mirna) : Integer.compare(disease, other.disease);
    }
}
