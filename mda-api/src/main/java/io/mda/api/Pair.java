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

    /** A record's own hash, {@code 31 disease + mirna}, is the same for dozens of a matrix's cells. */
    @Override
    public int hashCode() {
        return disease * 0x9E3779B1 + mirna;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair that && disease == that.disease && mirna == that.mirna;
    }
}
