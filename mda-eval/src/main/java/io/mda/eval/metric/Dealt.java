package io.mda.eval.metric;

/**
 * A split's candidates in the order of their {@link Slots}.
 *
 * @param cells packed by {@link Census#cell}
 * @param ends slot s ends before {@code ends[s]}
 * @param slots how many slots there are
 */
record Dealt(int[] cells, int[] ends, int slots) {
    int start(int slot) {
        return slot == 0 ? 0 : ends[slot - 1];
    }
}
