package io.mda.biology.alignment;

import java.util.List;
import java.util.Optional;

/**
 * Needleman-Wunsch scores, 63 cells to a machine word.
 *
 * <p>Taking {@code gap} from the score for every letter makes gaps free, a match worth {@code match - 2 gap} and a
 * mismatch {@code mismatch - 2 gap}. Let those be {@code width} and {@code guards} times one unit; by default 3 and 1.
 * Write each letter as {@code guards} copies of a symbol that all letters share, followed by copies of itself up to
 * {@code width}. The longest common subsequence of two sequences so written is their score in units, and it has a
 * bit-parallel recurrence. All sequences lie end to end in one bit vector, each followed by a 0 that stops the carry, so
 * one pass aligns a query with all of them.
 */
final class PackedAligner implements Aligner {
    /** The top bit of a word is left free for the carry. */
    private static final int BITS = 63;
    /** The work grows with the square of the width; past this the textbook recurrence is as fast. */
    private static final int WIDEST = 10;

    private static final int GUARD = 26;

    private final List<String> sequences;
    private final double gap;
    private final double unit;
    private final int width;
    private final int guards;
    private final long[] starts;
    private final long[][] positions;
    private final long[] occupied;

    private PackedAligner(List<String> sequences, double gap, double unit, int width, int guards) {
        this.sequences = sequences;
        this.gap = gap;
        this.unit = unit;
        this.width = width;
        this.guards = guards;
        this.starts = new long[sequences.size() + 1];
        for (int s = 0; s < sequences.size(); s++) {
            starts[s + 1] = starts[s] + (long) width * sequences.get(s).length() + 1;
        }
        this.occupied = new long[words(sequences.size())];
        this.positions = new long[GUARD + 1][occupied.length];
        for (int s = 0; s < sequences.size(); s++) {
            String sequence = sequences.get(s);
            for (int k = 0; k < width * sequence.length(); k++) {
                long bit = starts[s] + k;
                positions[symbol(sequence, k)][(int) (bit / BITS)] |= 1L << (bit % BITS);
                occupied[(int) (bit / BITS)] |= 1L << (bit % BITS);
            }
        }
    }

    /** Returns an aligner if the worth of a mismatch is a simple fraction of a match's. */
    static Optional<Aligner> of(List<String> sequences, Scoring scoring) {
        double match = scoring.match() - 2 * scoring.gap();
        double mismatch = Math.max(0, scoring.mismatch() - 2 * scoring.gap());
        for (int width = 1; width <= WIDEST; width++) {
            double guards = mismatch * width / match;
            if (Math.abs(guards - Math.rint(guards)) < 1e-12) {
                return Optional.of(
                        new PackedAligner(sequences, scoring.gap(), match / width, width, (int) Math.rint(guards)));
            }
        }
        return Optional.empty();
    }

    private int words(int count) {
        return (int) ((starts[count] + BITS - 1) / BITS);
    }

    private int symbol(String sequence, int position) {
        return position % width < guards ? GUARD : sequence.charAt(position / width) - 'A';
    }

    @Override
    public double[] scores(int query, int count) {
        String sequence = sequences.get(query);
        long[] unmatched = occupied.clone();
        int words = words(count);
        for (int k = 0; k < width * sequence.length(); k++) {
            advance(unmatched, positions[symbol(sequence, k)], words);
        }
        double[] scores = new double[count];
        for (int s = 0; s < count; s++) {
            int length = sequences.get(s).length();
            long common = (long) width * length - ones(unmatched, starts[s], starts[s + 1]);
            scores[s] = unit * common + gap * (length + sequence.length());
        }
        return scores;
    }

    /** {@code V <- (V + (V and M)) or (V and not M)}. The zeros of V count the common subsequence so far. */
    private void advance(long[] v, long[] m, int words) {
        long carry = 0;
        for (int w = 0; w < words; w++) {
            long matched = v[w] & m[w];
            long sum = v[w] + matched + carry;
            carry = sum >>> BITS;
            v[w] = (sum | (v[w] ^ matched)) & occupied[w];
        }
    }

    private static int ones(long[] vector, long from, long to) {
        int count = 0;
        for (long bit = from; bit < to; ) {
            int offset = (int) (bit % BITS);
            int span = (int) Math.min(BITS - offset, to - bit);
            count += Long.bitCount((vector[(int) (bit / BITS)] >>> offset) & ((1L << span) - 1));
            bit += span;
        }
        return count;
    }
}
