package io.mda.scmf;

import java.util.ArrayList;
import java.util.List;

/**
 * The objective after each sweep, and the convergence test. If the last two sweeps lowered the objective by {@code d0}
 * and {@code d1}, and later ones keep that ratio, then the last and all later ones lower it by {@code d1 / (1 - d1 /
 * d0)}. A solver has converged when this has twice in a row been at most {@code tolerance} times the objective.
 */
final class Convergence {
    /** When to stop. */
    record Limits(double tolerance, int sweeps) {}

    private static final double ROUNDING = 1e-16;

    private final Limits limits;
    final List<Double> trace = new ArrayList<>();
    double objective;
    private double decrease;
    private double remaining = Double.POSITIVE_INFINITY;
    private double remainingBefore = Double.POSITIVE_INFINITY;

    Convergence(Limits limits, double objective) {
        this.limits = limits;
        this.objective = objective;
    }

    /** Records a sweep. */
    void lowerBy(double latest) {
        objective -= latest;
        trace.add(objective);
        remainingBefore = remaining;
        if (latest <= ROUNDING * Math.abs(objective)) {
            remaining = 0;
        } else {
            remaining = latest < decrease ? latest / (1 - latest / decrease) : Double.POSITIVE_INFINITY;
        }
        decrease = latest;
    }

    boolean isWithin(double tolerance) {
        return Math.max(remaining, remainingBefore) <= tolerance * Math.abs(objective);
    }

    boolean isDone() {
        return isWithin(limits.tolerance()) || trace.size() >= limits.sweeps();
    }
}
