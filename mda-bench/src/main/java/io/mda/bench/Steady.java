package io.mda.bench;

import io.mda.api.Prediction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Judges the figures that do not depend on how busy the machine is. */
final class Steady {
    static final String BYTES = "bytes";
    static final String PEAK = "peak-memory";
    static final String ITERATIONS = Prediction.ITERATIONS;
    static final String OBJECTIVE = Prediction.OBJECTIVE;
    static final String AUC = "auc";
    static final List<String> ALL = List.of(BYTES, PEAK, ITERATIONS, OBJECTIVE, AUC);

    /** Relative; well above what another processor's rounding does to a single-precision solver. */
    private static final double OBJECTIVE_TOLERANCE = 1e-5;

    /** For a solver that also takes fewer iterations: near the optimum, the last ones buy very little. */
    private static final double EARLY_TOLERANCE = 1e-6;

    private static final double AUC_TOLERANCE = 0.002;
    private static final double BYTES_TOLERANCE = 64 * 1024;

    /** A program's peak is seen from outside, and its libraries load as they please. */
    private static final double PEAK_TOLERANCE = 16e6;

    private Steady() {}

    /** Returns a phrase for each way in which the figures are worse than before. */
    static List<String> regressions(Map<String, Double> before, Map<String, Double> now, double threshold) {
        List<String> found = new ArrayList<>();
        for (String figure : ALL) {
            Double was = before.get(figure);
            Double is = now.get(figure);
            // Only Linux shows a peak.
            if (was != null && is == null && !figure.equals(PEAK)) {
                found.add("no longer reports its " + figure);
            } else if (was != null && is != null && worse(figure, was, is, threshold)) {
                found.add(figure + " " + show(figure, was) + " -> " + show(figure, is));
            }
        }
        // Fewer iterations are a gain only where an objective shows that the solver still arrives.
        Double was = before.get(ITERATIONS);
        Double is = now.get(ITERATIONS);
        if (was != null && is != null && is < was - 1) {
            String early = "stops after " + show(ITERATIONS, is) + " iterations, not " + show(ITERATIONS, was);
            Double reached = before.get(OBJECTIVE);
            if (reached == null) {
                found.add(early + ", with no objective to show that it converged");
            } else if (higher(reached, now.getOrDefault(OBJECTIVE, reached), EARLY_TOLERANCE)) {
                found.add(early + ", at a higher objective");
            }
        }
        return found;
    }

    private static boolean worse(String figure, double was, double is, double threshold) {
        return switch (figure) {
            case BYTES -> is > was * (1 + threshold) + BYTES_TOLERANCE;
            case PEAK -> is > was * (1 + threshold) + PEAK_TOLERANCE;
            // Rounding may move a convergence test by one iteration.
            case ITERATIONS -> is > Math.max(was + 1, was * (1 + threshold));
            case OBJECTIVE -> higher(was, is, OBJECTIVE_TOLERANCE);
            default -> is < was - AUC_TOLERANCE;
        };
    }

    private static boolean higher(double was, double is, double tolerance) {
        return is > was + tolerance * Math.abs(was) + 1e-12;
    }

    static String show(String figure, double value) {
        return switch (figure) {
            case BYTES, PEAK -> String.format(Locale.ROOT, "%.2f MB", value / 1e6);
            case ITERATIONS -> Long.toString(Math.round(value));
            case OBJECTIVE -> String.format(Locale.ROOT, "%.7g", value);
            default -> String.format(Locale.ROOT, "%.4f", value);
        };
    }
}
