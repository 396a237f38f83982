package io.mda.eval.predict.backtest;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The share of finds among the best candidates of one list. Ties count at their expected value, so no name decides it. */
final class TopShare {
    private static final class Tie {
        private long candidates;
        private long finds;
    }

    private final NavigableMap<Double, Tie> best = new TreeMap<>();
    private double lowestScore = Double.NEGATIVE_INFINITY;
    private long held;

    void offer(double score, boolean found) {
        if (held >= TrackRecord.TOP && score < lowestScore) {
            return;
        }
        // Adding 0 turns a negative zero into the zero that it ties with.
        Tie tie = best.computeIfAbsent(score + 0.0, any -> new Tie());
        tie.candidates++;
        tie.finds += found ? 1 : 0;
        held++;
        Map.Entry<Double, Tie> lowest = best.firstEntry();
        if (held - lowest.getValue().candidates >= TrackRecord.TOP) {
            held -= lowest.getValue().candidates;
            best.remove(lowest.getKey());
        }
        lowestScore = best.firstKey();
    }

    /** Returns the share, once there is a candidate. */
    double share() {
        long length = Math.min(held, TrackRecord.TOP);
        long open = length;
        double finds = 0;
        for (Tie tie : best.descendingMap().values()) {
            long places = Math.min(open, tie.candidates);
            finds += (double) places * tie.finds / tie.candidates;
            open -= places;
        }
        return finds / length;
    }
}
