package io.mda.scmf;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The leading singular vectors of {@code B = Dd^(-1/2) A Dm^(-1/2)}, where D is the diagonal of M. If M were a multiple
 * of I, the optimum would consist of exactly those whose singular value exceeds 1. So they predict its rank, and make a
 * start that is already close.
 */
final class SpectralStart {
    private static final int FIRST_BLOCK = 48;
    private static final int POWER_STEPS = 2;
    private static final int OVERSAMPLING = 8;
    /** Under 1, because few power steps underestimate the singular values. */
    private static final double LIKELY_USED = 0.92;

    private static final int SPARE_COLUMNS = 4;
    /** The size, relative to its penalty, at which a component starts that seems not to pay. */
    private static final double SEED_SIZE = 0.01;

    private final Problem problem;
    private final Algebra algebra;
    private final SplittableRandom random;
    private final double[] diseaseScale;
    private final double[] mirnaScale;

    /** Singular values, descending, with their vectors times {@code D^(-1/2)}. */
    private record Spectrum(double[] values, Matrix left, Matrix right) {}

    /** Where a solver begins. */
    record Factors(Matrix u, Matrix v) {}

    SpectralStart(Problem problem, SplittableRandom random) {
        this.problem = problem;
        this.algebra = problem.algebra();
        this.random = random;
        diseaseScale = scale(problem.diseases());
        mirnaScale = scale(problem.mirnas());
    }

    private static double[] scale(ProblemSide side) {
        return Arrays.stream(side.diagonal()).map(d -> 1 / Math.sqrt(d)).toArray();
    }

    /** Returns factors with the columns that the optimum seems to need and a few more, within the given bounds. */
    Factors of(int fewest, int most) {
        int widest = Math.min(most + OVERSAMPLING, Math.min(diseaseScale.length, mirnaScale.length));
        // The rank that an optimum uses grows about as the root of the pairs.
        int likely = Math.max(FIRST_BLOCK, (int) Math.sqrt(problem.pairs() * 2.0 / 3));
        int block = Math.min(widest, Math.max(likely, fewest + OVERSAMPLING));
        while (true) {
            Spectrum spectrum = spectrum(block);
            int rank = SPARE_COLUMNS
                    + (int) Arrays.stream(spectrum.values())
                            .filter(value -> value > LIKELY_USED)
                            .count();
            if (block == widest || rank <= 0.8 * block) {
                // Products take four columns at a time.
                return factors(spectrum, Math.min(most, Math.max(fewest, (rank + 2) / 4 * 4)));
            }
            block = Math.min(widest, 2 * block);
        }
    }

    /** Subspace iteration from a random block. */
    private Spectrum spectrum(int block) {
        Matrix right = Matrix.of(mirnaScale.length, block, (j, k) -> random.nextDouble() - 0.5);
        for (int step = 0; step < POWER_STEPS; step++) {
            Workspace.stopIfInterrupted();
            Matrix image = problem.mirnas()
                    .gather(timesB(right).scaleRows(diseaseScale))
                    .scaleRows(mirnaScale);
            right = algebra.multiply(image, whitening(algebra.eigen(problem.gram(image)), true));
        }
        Matrix image = timesB(right);
        Algebra.Eigen gram = algebra.eigen(problem.gram(image));
        Matrix left = algebra.multiply(image, whitening(gram, true));
        double[] values = new double[left.columns()];
        Arrays.setAll(values, k -> Math.sqrt(gram.values()[gram.values().length - 1 - k]));
        return new Spectrum(
                values,
                left.scaleRows(diseaseScale),
                algebra.multiply(right, whitening(gram, false)).scaleRows(mirnaScale));
    }

    private Matrix timesB(Matrix right) {
        return problem.diseases().gather(right.scaleRows(mirnaScale)).scaleRows(diseaseScale);
    }

    /** Returns the eigenvectors that are more than rounding error, the largest first, if asked over the roots of their values. */
    private static Matrix whitening(Algebra.Eigen gram, boolean divide) {
        double[] values = gram.values();
        int last = values.length - 1;
        int kept = (int) Arrays.stream(values)
                .filter(value -> value > 1e-13 * values[last])
                .count();
        return Matrix.of(
                values.length,
                kept,
                (i, k) -> gram.vectors().get(i, last - k) / (divide ? Math.sqrt(values[last - k]) : 1));
    }

    /**
     * Gives each component {@code t u v'} the size that is best for it alone, {@code t = (sigma - 1) / (|u|^2 |v|^2)}.
     * Columns beyond the rank of A are random.
     */
    private Factors factors(Spectrum spectrum, int rank) {
        double[][] u = new double[rank][];
        double[][] v = new double[rank][];
        for (int k = 0; k < rank; k++) {
            u[k] = column(spectrum.left(), k, diseaseScale);
            v[k] = column(spectrum.right(), k, mirnaScale);
            double sigma = k < spectrum.values().length ? spectrum.values()[k] : 0;
            double seed = SEED_SIZE * Math.min(1, spectrum.values()[spectrum.values().length - 1]);
            double lengths = ArrayMath.dot(u[k], u[k]) * ArrayMath.dot(v[k], v[k]);
            // A component's penalty is t. Seeds that cost more than all the pairs would drown the objective in
            // rounding.
            double size = Math.max((sigma - 1) / lengths, Math.min(seed / lengths, problem.pairs() / 2.0 / rank));
            ArrayMath.scale(Math.sqrt(size), u[k]);
            ArrayMath.scale(Math.sqrt(size), v[k]);
        }
        return new Factors(Matrix.ofColumns(diseaseScale.length, u), Matrix.ofColumns(mirnaScale.length, v));
    }

    private double[] column(Matrix vectors, int k, double[] scales) {
        double[] column = new double[scales.length];
        if (k < vectors.columns()) {
            vectors.copyColumn(k, column);
        } else {
            Arrays.setAll(column, i -> scales[i] * (random.nextBoolean() ? 1 : -1) / Math.sqrt(scales.length));
        }
        return column;
    }
}
