package io.mda.api;

import java.io.Serializable;
import java.nio.DoubleBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * How alike the entities of one side are: square, symmetric, finite and non-negative, and saying which entries are
 * known. An entity that the source does not cover has 1 on the diagonal and unknown (0) elsewhere.
 */
public final class Similarity implements Serializable {
    private static final double SYMMETRY_TOLERANCE = 1e-9;

    private final Matrix values;
    private final @Nullable BitSet known;

    /** Tells which entries a source covers. */
    @FunctionalInterface
    public interface Known {
        /** Tells whether the entry for two entities is known; must be symmetric. */
        boolean at(int first, int second);
    }

    private Similarity(Matrix values, @Nullable BitSet known) {
        this.values = values;
        this.known = known;
    }

    private static Matrix checked(Matrix values) {
        if (values.rows() != values.columns()) {
            throw new IllegalArgumentException("A similarity must be square, not " + values);
        }
        for (int start = 0; start < values.rows(); start += 16) {
            checkStrip(values, start, Math.min(values.rows(), start + 16));
        }
        return values;
    }

    private static void checkStrip(Matrix values, int start, int end) {
        for (int i = start; i < values.rows(); i++) {
            for (int j = start; j < end; j++) {
                double value = values.get(i, j);
                double mirror = values.get(j, i);
                // A NaN or an infinity on either side fails the last comparison.
                if (!(value >= 0 && mirror >= 0 && Math.abs(value - mirror) < SYMMETRY_TOLERANCE * (1 + value))) {
                    throw new IllegalArgumentException("A similarity must be symmetric, finite and non-negative, but ("
                            + i + ", " + j + ") is " + value + " and its mirror is " + mirror);
                }
            }
        }
    }

    /** Returns a similarity that is known everywhere. */
    public static Similarity of(Matrix values) {
        return new Similarity(checked(values), null);
    }

    /** Returns a similarity that is known in part. The caller gives 0 for unknown entries off the diagonal. */
    public static Similarity of(Matrix values, Known known) {
        int size = values.rows();
        long[] words = new long[(size * size + 63) / 64];
        for (int j = 0; j < size; j++) {
            for (int i = 0; i < size; i++) {
                int cell = i + j * size;
                words[cell >>> 6] |= (known.at(i, j) ? 1L : 0L) << cell;
            }
        }
        return new Similarity(checked(values), BitSet.valueOf(words));
    }

    /** Returns this similarity, with another's value wherever only that one is known. */
    public Similarity filledWith(Similarity other) {
        if (other.size() != size()) {
            throw new IllegalArgumentException("Cannot fill " + values + " with " + other.values);
        }
        if (known == null) {
            return this;
        }
        double[] filled = values.toArray();
        BitSet taken = new BitSet();
        taken.set(0, filled.length);
        taken.andNot(known);
        BitSet either = null;
        if (other.known != null) {
            taken.and(other.known);
            either = (BitSet) known.clone();
            either.or(taken);
        }
        DoubleBuffer source = other.values.buffer();
        for (int cell = taken.nextSetBit(0); cell >= 0; cell = taken.nextSetBit(cell + 1)) {
            filled[cell] = source.get(cell);
        }
        return new Similarity(Matrix.wrap(size(), size(), filled), either);
    }

    Similarity among(int[] kept) {
        return of(
                Matrix.of(kept.length, kept.length, (i, j) -> get(kept[i], kept[j])),
                (i, j) -> known(kept[i], kept[j]));
    }

    /** Returns the values, known or not. */
    public Matrix values() {
        return values;
    }

    /** Returns the number of entities. */
    public int size() {
        return values.rows();
    }

    /** Returns the value for two entities. */
    public double get(int first, int second) {
        return values.get(first, second);
    }

    /** Tells whether the value for two entities is known. */
    public boolean known(int first, int second) {
        return known == null || known.get(first + second * size());
    }

    /** Tells whether an entity has a known value with any other. */
    public boolean covers(int entity) {
        for (int other = 0; other < size(); other++) {
            if (other != entity && known(other, entity)) {
                return true;
            }
        }
        return false;
    }
}
