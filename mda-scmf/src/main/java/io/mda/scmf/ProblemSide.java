package io.mda.scmf;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One side of the problem: its rows of A, and its penalty {@code tr(U' M U) / 2}, where {@code M = l2 I + smoothness L},
 * {@code L = diag(row sums of W) - W} and {@code W = S + S'}.
 */
final class ProblemSide {
    private static final int STRIP = 64;
    /** A row of a product in single precision errs by about this share of M's diagonal. */
    private static final double FLOAT_ROUNDING = 0x1p-24;

    private final Workspace work;
    private final double tolerance;
    private final Algebra algebra;
    final int[][] partners;
    final int otherSize;
    private final double[] ones;
    private final Matrix similarity;
    final double l2;
    private final double smoothness;
    /** The diagonal of {@code smoothness L}. */
    final double[] coupling;

    final float[] roundedCoupling;
    private @Nullable Function<Matrix, SmoothFactor> factors;

    ProblemSide(Workspace work, Training training, Side side, Scmfmda.Parameters parameters, double tolerance) {
        this.work = work;
        this.tolerance = tolerance;
        algebra = training.algebra();
        partners = training.associations().partners(side);
        otherSize = training.associations().size(side.other());
        similarity = training.similarity(
                        side, side == Side.DISEASE ? parameters.diseaseSimilarity() : parameters.mirnaSimilarity())
                .values();
        l2 = parameters.l2();
        smoothness = parameters.smoothness();
        ones = new double[otherSize];
        Arrays.fill(ones, 1);
        coupling = new double[size()];
        double[] column = new double[size()];
        Arrays.setAll(coupling, j -> ArrayMath.sum(links(j, 1, column)));
        roundedCoupling = new float[size()];
        FloatMatrix.round(coupling, roundedCoupling);
    }

    /** Returns a factor at its start. M is rounded or decomposed once, for the first. */
    SmoothFactor factor(Matrix start) {
        if (factors == null) {
            factors = prepareFactors();
        }
        return factors.apply(start);
    }

    /** Chooses single precision, if the tolerance hides its rounding. */
    private Function<Matrix, SmoothFactor> prepareFactors() {
        // The rows' errors are independent, and so largely cancel in the objective.
        double rounding = FLOAT_ROUNDING * (1 + Arrays.stream(coupling).max().orElse(0) / l2 / Math.sqrt(size()));
        if (rounding <= tolerance) {
            FloatMatrix links = roundedLinks();
            return start -> new RoundedFactor(work, algebra, this, links, start);
        }
        Algebra.Eigen m = algebra.eigen(penalty());
        // No eigenvalue is under l2, whatever the rounding of a large smoothness says.
        Algebra.Eigen bounded = new Algebra.Eigen(
                Arrays.stream(m.values()).map(value -> Math.max(l2, value)).toArray(), m.vectors());
        return start -> new ExactFactor(algebra, this, bounded, start);
    }

    /** Writes a row of {@code scale smoothness W}, with 0 on the diagonal, and returns it. */
    double[] links(int entity, double scale, double[] target) {
        similarity.copyColumn(entity, target);
        ArrayMath.scale(scale * 2 * smoothness, target);
        target[entity] = 0;
        return target;
    }

    /** Returns M. */
    Matrix penalty() {
        int n = size();
        double[] m = new double[n * n];
        double[] column = new double[n];
        for (int j = 0; j < n; j++) {
            System.arraycopy(links(j, -1, column), 0, m, j * n, n);
            m[j + j * n] = l2 + coupling[j];
        }
        return Matrix.wrap(n, n, m);
    }

    private FloatMatrix roundedLinks() {
        FloatMatrix links = work.floats(size(), size());
        double[] column = new double[size()];
        float[] rounded = new float[size()];
        for (int j = 0; j < size(); j++) {
            FloatMatrix.round(links(j, 1, column), rounded);
            links.writeColumn(j, rounded);
        }
        return links;
    }

    int size() {
        return partners.length;
    }

    /** Returns the diagonal of M. */
    double[] diagonal() {
        return Arrays.stream(coupling).map(d -> l2 + d).toArray();
    }

    /** Returns a diagonal entry of {@code smoothness W}, which cancels from M. */
    double selfLink(int entity) {
        return 2 * smoothness * similarity.get(entity, entity);
    }

    /** Returns {@code A V}, for a factor V of the other side. */
    Matrix gather(Matrix v) {
        double[][] rows = v.transpose().toColumns();
        int n = size();
        double[] sums = new double[n * v.columns()];
        ArrayMath.forEachStrip(algebra, n, STRIP, (start, end) -> {
            double[] sum = new double[v.columns()];
            for (int i = start; i < end; i++) {
                Sparse.combine(partners[i], ones, rows, sum);
                System.arraycopy(sum, 0, sums, i * sum.length, sum.length);
            }
        });
        return Matrix.wrap(v.columns(), n, sums).transpose();
    }
}
