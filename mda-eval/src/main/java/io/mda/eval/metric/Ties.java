package io.mda.eval.metric;

import io.mda.api.RankedPair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Held-out pairs that share a score.
 *
 * @param heldOutAbove how many held-out pairs score higher
 */
record Ties(List<RankedPair> pairs, int heldOutAbove) {
    /** Groups pairs by score, best first. */
    static List<Ties> of(List<RankedPair> heldOut) {
        List<RankedPair> sorted = heldOut.stream()
                .sorted(Comparator.comparingDouble(RankedPair::score).reversed())
                .toList();
        List<Ties> groups = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= sorted.size(); end++) {
            if (end == sorted.size()
                    || sorted.get(end).score() != sorted.get(start).score()) {
                groups.add(new Ties(sorted.subList(start, end), start));
                start = end;
            }
        }
        return groups;
    }
}
