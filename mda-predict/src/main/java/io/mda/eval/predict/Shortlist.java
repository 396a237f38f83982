package io.mda.eval.predict;

import io.mda.eval.predict.names.Subject;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Keeps the best pairs of those offered to it; equal scores go by name. */
final class Shortlist {
    /** A pair with its score. */
    record ScoredPair(Subject disease, Subject mirna, double score) {}

    private static final Comparator<ScoredPair> BEST_FIRST = Comparator.comparingDouble(ScoredPair::score)
            .reversed()
            .thenComparingInt(entry -> entry.disease().index())
            .thenComparingInt(entry -> entry.mirna().index());

    private final int length;
    private final PriorityQueue<ScoredPair> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());

    Shortlist(int length) {
        this.length = length;
    }

    void offer(Subject disease, Subject mirna, double score) {
        if (worstFirst.size() < length || score >= worstFirst.element().score()) {
            // Adding 0 turns a negative zero into the zero that it ties with.
            worstFirst.add(new ScoredPair(disease, mirna, score + 0.0));
            if (worstFirst.size() > length) {
                worstFirst.remove();
            }
        }
    }

    List<ScoredPair> entries() {
        return worstFirst.stream().sorted(BEST_FIRST).toList();
    }
}
