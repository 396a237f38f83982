package io.mda.scmf;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The paper's solver: row by row, at the full rank, from a uniform start. */
final class Newton {
    private Newton() {}

    static Problem.Solution solve(
            Workspace work, Problem problem, int rank, Convergence.Limits limits, SplittableRandom random) {
        int diseases = problem.diseases().size();
        int mirnas = problem.mirnas().size();
        // At this scale U V' starts with the mean of A.
        double scale = 2 * Math.sqrt((double) problem.pairs() / diseases / mirnas / rank);
        Matrix u = Matrix.of(diseases, rank, (i, k) -> scale * random.nextDouble());
        Matrix v = Matrix.of(mirnas, rank, (j, k) -> scale * random.nextDouble());
        UnaryOperator<Matrix> byMd = work.multiplierBy(problem.diseases().penalty());
        UnaryOperator<Matrix> byMm = work.multiplierBy(problem.mirnas().penalty());
        ToDoubleBiFunction<Matrix, Matrix> objective =
                (x, y) -> problem.objective(x, y, x.dot(byMd.apply(x)) + y.dot(byMm.apply(y)));
        Convergence progress = new Convergence(limits, objective.applyAsDouble(u, v));
        while (!progress.isDone()) {
            u = sweep(problem, problem.diseases(), u, v);
            v = sweep(problem, problem.mirnas(), v, u);
            progress.lowerBy(progress.objective - objective.applyAsDouble(u, v));
        }
        return new Problem.Solution(u, v, progress);
    }

    /**
     * {@code u_i = (A_i V + smoothness sum_j W_ij u_j) (V'V + (l2 + smoothness sum_j W_ij) I)^-1} for each row in turn,
     * in the eigenbasis of {@code V'V}, where the inverse is a division.
     */
    private static Matrix sweep(Problem problem, ProblemSide side, Matrix u, Matrix v) {
        Algebra algebra = problem.algebra();
        Algebra.Eigen gram = algebra.eigen(problem.gram(v));
        double[][] targets =
                algebra.multiply(side.gather(v), gram.vectors()).transpose().toColumns();
        double[][] rows = algebra.multiply(u, gram.vectors()).transpose().toColumns();
        int[] all = IntStream.range(0, rows.length).toArray();
        double[] weights = new double[rows.length];
        double[] pull = new double[u.columns()];
        for (int i = 0; i < rows.length; i++) {
            Workspace.stopIfInterrupted();
            side.links(i, 1, weights);
            weights[i] = side.selfLink(i);
            Sparse.combine(all, weights, rows, pull);
            double shift = side.l2 + side.coupling[i] + weights[i];
            for (int k = 0; k < pull.length; k++) {
                rows[i][k] = (targets[i][k] + pull[k]) / (Math.max(0, gram.values()[k]) + shift);
            }
        }
        return algebra.multiply(gram.vectors(), Matrix.ofColumns(u.columns(), rows))
                .transpose();
    }
}
