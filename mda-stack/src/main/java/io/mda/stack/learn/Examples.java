package io.mda.stack.learn;

import java.util.ArrayList;
import java.util.List;

/** Rows to learn from. A learner fits {@code log-odds = offset + f(features)}, and returns f. */
public final class Examples {
    final List<ExampleRow> rows = new ArrayList<>();
    private int positives;

    /** One example. */
    record ExampleRow(float[] features, boolean positive, double offset) {}

    /** Adds a row, and keeps its array. */
    public void add(float[] features, boolean positive, double offset) {
        rows.add(new ExampleRow(features, positive, offset));
        positives += positive ? 1 : 0;
    }

    /** Returns the number of rows. */
    public int size() {
        return rows.size();
    }

    /** Returns the number of rows that are pairs. */
    public int positives() {
        return positives;
    }

    /** Returns the number of rows in the rarer class. */
    int fewest() {
        return Math.min(positives, size() - positives);
    }

    int width() {
        return rows.get(0).features().length;
    }

    /** Returns the constant f that fits best, by bisection: as many positives are then expected as there are. */
    double intercept() {
        double[] odds =
                rows.stream().mapToDouble(row -> StrictMath.exp(row.offset())).toArray();
        double low = -40;
        double high = 40;
        while (high - low > 1e-4) {
            double middle = (low + high) / 2;
            double scale = StrictMath.exp(middle);
            double expected = 0;
            for (double value : odds) {
                expected += value * scale / (1 + value * scale);
            }
            if (expected > positives) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return (low + high) / 2;
    }
}
