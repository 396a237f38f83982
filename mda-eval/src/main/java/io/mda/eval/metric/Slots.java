package io.mda.eval.metric;

import java.util.Arrays;

/**
 * Places scores among the held-out ones. Slot 2i holds what lies between the distinct held-out scores i - 1 and i, and
 * slot 2i + 1 what equals score i. Slots order as scores do, as far as any standing can tell.
 */
final class Slots {
    private final long[] keys;

    Slots(double[] heldOutScores) {
        long[] distinct = Arrays.stream(heldOutScores)
                .mapToLong(Slots::key)
                .sorted()
                .distinct()
                .toArray();
        // The last key lies above every finite score, so a search needs no test for the end.
        keys = Arrays.copyOf(distinct, distinct.length + 1);
        keys[distinct.length] = Long.MAX_VALUE;
    }

    /** Returns a number that orders as the score does; minus zero is zero. */
    private static long key(double score) {
        long bits = Double.doubleToRawLongBits(score + 0.0);
        return bits ^ ((bits >> 63) >>> 1);
    }

    int count() {
        return 2 * keys.length;
    }

    /** Returns each score's slot. The binary searches advance in step, so that none waits for its own last load. */
    int[] of(double[] scores) {
        long[] sought = new long[scores.length];
        Arrays.setAll(sought, i -> key(scores[i]));
        int[] slots = new int[scores.length];
        for (int length = keys.length; length > 1; length -= length >>> 1) {
            int half = length >>> 1;
            for (int i = 0; i < slots.length; i++) {
                long probe = keys[slots[i] + half - 1];
                long difference = probe - sought[i];
                // All ones if probe < sought, overflow allowed for. A branch would be mispredicted half the time.
                long less = (difference ^ ((probe ^ sought[i]) & (difference ^ probe))) >> 63;
                slots[i] += half & (int) less;
            }
        }
        for (int i = 0; i < slots.length; i++) {
            slots[i] = 2 * slots[i] + (keys[slots[i]] == sought[i] ? 1 : 0);
        }
        return slots;
    }
}
