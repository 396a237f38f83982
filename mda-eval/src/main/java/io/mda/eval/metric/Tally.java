package io.mda.eval.metric;

import io.mda.api.Standing;
import java.util.Arrays;

/** Counts where one group's candidates fall among its held-out scores, so that the candidates are never sorted. */
final class Tally {
    private final long[] keys;
    /** Slot 2i counts the candidates between keys i - 1 and i; slot 2i + 1, those equal to key i. */
    private final int[] counts;

    Tally(long[] heldOutKeys) {
        long[] sorted = heldOutKeys.clone();
        Arrays.sort(sorted);
        int distinct = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (distinct == 0 || sorted[i] != sorted[distinct - 1]) {
                sorted[distinct++] = sorted[i];
            }
        }
        // The last key lies above every finite score, so a search needs no test for the end.
        keys = Arrays.copyOf(sorted, distinct + 1);
        keys[distinct] = Long.MAX_VALUE;
        counts = new int[2 * keys.length];
    }

    /** Returns a number that orders as the score does; minus zero is zero. */
    static long key(double score) {
        long bits = Double.doubleToRawLongBits(score + 0.0);
        return bits ^ ((bits >> 63) >>> 1);
    }

    int slot(long key) {
        int base = 0;
        for (int length = keys.length; length > 1; ) {
            int half = length >>> 1;
            long probe = keys[base + half - 1];
            long difference = probe - key;
            // All ones if probe < key, overflow allowed for. A branch here would be mispredicted half the time.
            long less = (difference ^ ((probe ^ key) & (difference ^ probe))) >> 63;
            base += half & (int) less;
            length -= half;
        }
        return 2 * base + (keys[base] == key ? 1 : 0);
    }

    void add(long key) {
        counts[slot(key)]++;
    }

    void addAt(int slot) {
        counts[slot]++;
    }

    /** Ends the counting. */
    void accumulate() {
        for (int i = 1; i < counts.length; i++) {
            counts[i] += counts[i - 1];
        }
    }

    Standing standing(long heldOutKey) {
        int slot = slot(heldOutKey);
        return new Standing(
                counts[counts.length - 1] - counts[slot], counts[slot] - counts[slot - 1], counts[slot - 1]);
    }
}
