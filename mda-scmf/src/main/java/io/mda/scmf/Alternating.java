package io.mda.scmf;

import io.mda.api.Matrix;
import java.util.SplittableRandom;

/**
 * The default solver: over-relaxed half steps on U and V in turn, with only as many columns as the optimum uses.
 *
 * <p>A local minimum that leaves a column unused is the minimum for every larger rank too. So the solver starts with a
 * few spare columns, and starts again with more if none of them dies away.
 */
final class Alternating {
    private static final double RELAXATION = 1.5;
    /** A component that keeps this share of its size over the last sweep is not dying away. */
    private static final double STEADY = 0.98;

    private Alternating() {}

    static Problem.Solution solve(Problem problem, int rank, Convergence.Limits limits, SplittableRandom random) {
        SpectralStart starts = new SpectralStart(problem, random);
        int fewest = 1;
        while (true) {
            SpectralStart.Factors start = starts.of(fewest, rank);
            SmoothFactor u = problem.diseases().factor(start.u());
            SmoothFactor v = problem.mirnas().factor(start.v());
            Convergence progress =
                    new Convergence(limits, problem.objective(u.values(), v.values(), u.penalty() + v.penalty()));
            double weakest = 0;
            double weakestBefore = 0;
            while (!progress.isDone()) {
                SmoothFactor.HalfStep first = u.improve(v.values(), RELAXATION);
                SmoothFactor.HalfStep second = v.improve(u.values(), RELAXATION);
                progress.lowerBy(first.gain() + second.gain());
                weakestBefore = weakest;
                weakest = first.weakest() * second.weakest();
            }
            // A component of size s lowers the objective by about s^2 / 2, and any that is missing is smaller still.
            boolean usesAll = weakest * weakest > limits.tolerance() * progress.objective / 10
                    && weakest > STEADY * weakestBefore;
            int columns = start.u().columns();
            if (columns == rank || !usesAll) {
                return new Problem.Solution(u.values(), v.values(), progress);
            }
            fewest = Math.min(rank, columns + columns / 2);
        }
    }

    /**
     * Returns the first component that the optimum would gain if the penalties were eased, by power iteration. It
     * orders the pairs where the optimum itself is zero.
     */
    static Matrix firstComponent(Problem problem) {
        SmoothFactor diseases =
                problem.diseases().factor(Matrix.of(problem.diseases().size(), 1, (i, k) -> 0));
        SmoothFactor mirnas = problem.mirnas().factor(Matrix.of(problem.mirnas().size(), 1, (j, k) -> 0));
        Matrix u = diseases.values();
        Matrix v = mirnas.values().map(zero -> 1e-6);
        for (int step = 0; step < 50; step++) {
            u = respond(diseases, v);
            v = respond(mirnas, u);
        }
        return problem.algebra().timesTranspose(u, v);
    }

    /** Returns {@code M^-1 A v}, at a length that is too small to matter to the objective. */
    private static Matrix respond(SmoothFactor u, Matrix v) {
        for (int step = 0; step < 4; step++) {
            u.improve(v, 1);
        }
        return u.values().times(1e-6 / Math.sqrt(u.values().squaredNorm()));
    }
}
