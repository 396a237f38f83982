package io.mda.eval.guard;

import static io.mda.linalg.ArrayMath.dot;

import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Tells whether a fixed matrix is a weighted sum of a dataset's other matrices and kernels of all pairs.
 *
 * <p>Least squares takes the other matrices out of it, and out of each kernel. If the kernels then explain nearly all that is
 * left, it is such a sum. An honest ingredient is a weighted sum too, of the mixture less the kernel, so the kernel must count upwards.
 *
 * @param <K> what names a kernel
 */
final class Mixture<K> {
    /** With fewer cells than this for each matrix that is fitted, a good fit shows nothing. */
    private static final int CELLS_A_MATRIX = 10;

    /** What is left of a vector after a projection is rounding if it is this much shorter. */
    private static final double NEGLIGIBLE = 1e-6;

    private final Resemblance suspect;
    private final boolean hasOthers;

    /** Orthonormal vectors that span a constant and the other matrices; then those that the kernels add. */
    private final List<double[]> others = new ArrayList<>();

    private final List<double[]> all = new ArrayList<>();
    private final double[] rest;
    private Optional<K> closest = Optional.empty();
    private double closestCorrelation;

    Mixture(Resemblance suspect, List<Matrix.Cells> otherMatrices) {
        this.suspect = suspect;
        this.hasOthers = !otherMatrices.isEmpty();
        extend(others, suspect.sampled((i, j) -> 1));
        otherMatrices.forEach(other -> extend(others, suspect.sampled(other)));
        all.addAll(others);
        rest = without(others, suspect.values());
    }

    void add(K kernel, Matrix.Cells values) {
        double[] sample = suspect.sampled(values);
        double correlation = ArrayMath.correlation(rest, without(others, sample));
        if (Math.abs(correlation) > Math.abs(closestCorrelation)) {
            closest = Optional.of(kernel);
            closestCorrelation = correlation;
        }
        extend(all, sample);
    }

    /** Returns the kernel that explains the most, if the matrix is a mixture. */
    Optional<K> kernel() {
        double[] unexplained = without(all, rest);
        double byAll = Math.sqrt(1 - dot(unexplained, unexplained) / dot(rest, rest));
        boolean byOne =
                closestCorrelation > Resemblance.CORRELATION && rest.length >= CELLS_A_MATRIX * (others.size() + 1);
        boolean bySeveral =
                byAll > Resemblance.CORRELATION && closestCorrelation > 0 && rest.length >= CELLS_A_MATRIX * all.size();
        return closest.filter(
                any -> hasOthers && (byOne || bySeveral) && Resemblance.distinct(suspect.values()) >= CELLS_A_MATRIX);
    }

    /** Returns how well the closest kernel explains what the other matrices leave. */
    double correlation() {
        return closestCorrelation;
    }

    private static void extend(List<double[]> basis, double[] vector) {
        double[] added = without(basis, vector);
        double length = Math.sqrt(dot(added, added));
        if (length > 0) {
            basis.add(Arrays.stream(added).map(value -> value / length).toArray());
        }
    }

    /** Returns the part of a vector that is orthogonal to a basis; zeros if that is negligible. */
    private static double[] without(List<double[]> basis, double[] vector) {
        double[] left = vector.clone();
        for (double[] unit : basis) {
            double along = dot(unit, left);
            Arrays.setAll(left, i -> left[i] - along * unit[i]);
        }
        return dot(left, left) > NEGLIGIBLE * NEGLIGIBLE * dot(vector, vector) ? left : new double[left.length];
    }
}
