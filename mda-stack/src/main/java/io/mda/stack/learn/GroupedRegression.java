package io.mda.stack.learn;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Fits {@code link(mean) = offset + intercept of the row's group + b x} by Newton's method, with a ridge on the b of the
 * standardised features. The intercepts are free, so only differences within a group teach b anything.
 */
public final class GroupedRegression {
    private static final int MOST_STEPS = 40;
    private static final double SETTLED = 1e-5;

    /** No step moves a row's log-odds, or its log count, further than this. */
    private static final double LONGEST_STEP = 3;

    private final Likelihood family;
    private final List<List<RegressionRow>> groups = new ArrayList<>();

    /** What the outcomes are. */
    public enum Likelihood {
        /** Counts, by Poisson regression. */
        COUNTS,
        /** 0 or 1, by logistic regression. */
        CHANCES;

        double mean(double predictor) {
            return this == COUNTS ? StrictMath.exp(predictor) : 1 / (1 + StrictMath.exp(-predictor));
        }

        double variance(double mean) {
            return this == COUNTS ? mean : mean * (1 - mean);
        }
    }

    /** One example. */
    public record RegressionRow(float[] features, double outcome, double offset, double weight) {}

    /** Starts with no group. */
    public GroupedRegression(Likelihood family) {
        this.family = family;
    }

    /** Adds rows that share an intercept. Their features' arrays are taken over. */
    public void add(List<RegressionRow> group) {
        // Outcomes that are all 0, or all 1, are explained by the intercept alone.
        if (group.stream().anyMatch(row -> row.outcome() > 0)
                && (family == Likelihood.COUNTS || group.stream().anyMatch(row -> row.outcome() == 0))) {
            groups.add(group);
        }
    }

    /** Fits once, and returns {@code b x} up to a constant; with nothing to learn from, 0. */
    public ToDoubleFunction<float[]> fit(Algebra algebra, double ridge) {
        if (groups.isEmpty()) {
            return features -> 0;
        }
        FeatureScaling scaling = new FeatureScaling(groups.stream()
                .flatMap(List::stream)
                .map(RegressionRow::features)
                .toList());
        groups.forEach(group -> group.forEach(row -> scaling.standardise(row.features())));
        double[] b = new double[groups.get(0).get(0).features().length];
        double[] intercepts =
                groups.stream().mapToDouble(GroupedRegression::start).toArray();
        for (int step = 0; step < MOST_STEPS; step++) {
            Workspace.stopIfInterrupted();
            if (improve(algebra, b, intercepts, ridge) < SETTLED) {
                break;
            }
        }
        return features -> dot(b, scaling.standardise(features));
    }

    private static double start(List<RegressionRow> group) {
        return StrictMath.log(group.stream().mapToDouble(RegressionRow::outcome).sum()
                / group.stream()
                        .mapToDouble(row -> StrictMath.exp(row.offset()))
                        .sum());
    }

    /**
     * Takes one step, and returns how far it moved any row. With the Hessian {@code [H M; M' D]} and the gradient {@code
     * [g; r]} in b and the intercepts, D is diagonal, so {@code db = (H - M D^-1 M')^-1 (g - M D^-1 r)}.
     */
    private double improve(Algebra algebra, double[] b, double[] intercepts, double ridge) {
        int n = b.length;
        double[][] hessian = new double[n][n];
        double[] gradient = Arrays.stream(b).map(value -> -ridge * value).toArray();
        double[][] centres = new double[groups.size()][n];
        double[] shifts = new double[groups.size()];
        for (int k = 0; k < shifts.length; k++) {
            double curvature = 1e-9;
            double residuals = 0;
            double[] moments = new double[n];
            for (RegressionRow row : groups.get(k)) {
                double[] x = new double[n];
                Arrays.setAll(x, i -> row.features()[i]);
                double mean = family.mean(row.offset() + intercepts[k] + dot(b, row.features()));
                double weight = row.weight() * family.variance(mean);
                double residual = row.weight() * (row.outcome() - mean);
                addOuter(weight, x, hessian);
                ArrayMath.add(residual, x, gradient);
                ArrayMath.add(weight, x, moments);
                curvature += weight;
                residuals += residual;
            }
            addOuter(-1 / curvature, moments, hessian);
            ArrayMath.add(1 / curvature, moments, centres[k]);
            ArrayMath.add(-residuals, centres[k], gradient);
            shifts[k] = residuals / curvature;
        }
        double[] change = algebra.solve(Matrix.ofRows(hessian).plusDiagonal(ridge), Matrix.wrap(n, 1, gradient))
                .toArray();
        double longest = 0;
        for (int k = 0; k < shifts.length; k++) {
            for (int i = 0; i < n; i++) {
                shifts[k] -= centres[k][i] * change[i];
            }
            for (RegressionRow row : groups.get(k)) {
                longest = Math.max(longest, Math.abs(shifts[k] + dot(change, row.features())));
            }
        }
        double share = Math.min(1, LONGEST_STEP / longest);
        ArrayMath.add(share, change, b);
        ArrayMath.add(share, shifts, intercepts);
        return longest;
    }

    private static void addOuter(double weight, double[] x, double[][] target) {
        for (int i = 0; i < x.length; i++) {
            ArrayMath.add(weight * x[i], x, target[i]);
        }
    }

    private static double dot(double[] b, float[] x) {
        double sum = 0;
        for (int i = 0; i < b.length; i++) {
            sum += b[i] * x[i];
        }
        return sum;
    }
}
