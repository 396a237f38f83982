package io.mda.baselines;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The solver of {@code grnmf} and {@code grl21nmf}. It minimises, over non-negative U and V, {@code |Y - U V'|^2} plus
 * for each factor {@code l2 |U|^2 + smoothness tr(U' (D - S) U) + sparsity sum_i |u_i|}.
 */
final class GraphNmf {
    /** Far below any score, and far enough above the subnormal numbers, which are slow. */
    private static final double NEGLIGIBLE = 1e-100;

    private final Algebra algebra;
    private final Grnmf.Parameters parameters;
    private final double sparsity;

    private GraphNmf(Algebra algebra, Grnmf.Parameters parameters, double sparsity) {
        this.algebra = algebra;
        this.parameters = parameters;
        this.sparsity = sparsity;
    }

    static Prediction fit(Training training, Grnmf.Parameters parameters, double sparsity) {
        Associations known = training.associations();
        int rank = parameters.rank().of(known.diseases(), known.mirnas());
        SplittableRandom random = training.random();
        Matrix startU = Matrix.of(known.diseases(), rank, (i, k) -> random.nextDouble());
        Matrix startV = Matrix.of(known.mirnas(), rank, (j, k) -> random.nextDouble());
        return fit(training, parameters, sparsity, startU, startV);
    }

    static Prediction fit(
            Training training, Grnmf.Parameters parameters, double sparsity, Matrix startU, Matrix startV) {
        Matrix sd = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                .values();
        Matrix sm =
                training.similarity(Side.MIRNA, parameters.mirnaSimilarity()).values();
        Matrix y = new Nearest.Spreading(parameters.neighbours(), parameters.decay(), false).apply(training, sd, sm);
        GraphNmf solver = new GraphNmf(training.algebra(), parameters, sparsity);
        return solver.solve(y, solver.new GraphFactor(sd, startU), solver.new GraphFactor(sm, startV));
    }

    static long memory(int diseases, int mirnas) {
        return 6L * Double.BYTES * ((long) diseases * mirnas + (long) diseases * diseases + (long) mirnas * mirnas);
    }

    private Prediction solve(Matrix y, GraphFactor u, GraphFactor v) {
        double[] trace = new double[parameters.iterations()];
        double total = y.squaredNorm();
        try (Workspace work = Workspace.on(algebra)) {
            UnaryOperator<Matrix> byY = work.multiplierBy(y);
            UnaryOperator<Matrix> byTransposedY = work.multiplierBy(y.transpose());
            for (int round = 0; round < trace.length; round++) {
                Workspace.stopIfInterrupted();
                u.update(byY.apply(v.matrix), v.gram);
                Matrix gain = byTransposedY.apply(u.matrix);
                v.update(gain, u.gram);
                double error = total - 2 * v.matrix.dot(gain) + u.gram.dot(v.gram);
                trace[round] = error + u.penalty() + v.penalty();
            }
        }
        return Prediction.of(algebra.timesTranspose(u.matrix, v.matrix)).withObjectives(trace);
    }

    /** One side's factor, with its sparse graph S and the products that an update and the objective both need. */
    private final class GraphFactor {
        private final int[][] neighbours;
        private final double[][] weights;
        private final double[] strengths;
        private final double[][] rows;
        private final double[][] pulled;
        private final double[] squares;
        private Matrix matrix;
        private Matrix gram;

        GraphFactor(Matrix similarity, Matrix start) {
            double[][] graph =
                    Nearest.graph(similarity, parameters.neighbours()).toColumns();
            int n = graph.length;
            neighbours = new int[n][];
            weights = new double[n][];
            strengths = new double[n];
            for (int i = 0; i < n; i++) {
                double[] row = graph[i];
                neighbours[i] = IntStream.range(0, n).filter(j -> row[j] > 0).toArray();
                weights[i] = Arrays.stream(row).filter(weight -> weight > 0).toArray();
                strengths[i] = Arrays.stream(weights[i]).sum();
            }
            rows = start.transpose().toColumns();
            pulled = new double[n][start.columns()];
            squares = new double[n];
            matrix = start;
            gram = algebra.transposeTimes(start, start);
            pull();
        }

        /** {@code U <- U * (Y V + g S U) / (U V'V + l U + g D U + s diag(1 / (2 |u_i|)) U)}. */
        void update(Matrix gain, Matrix otherGram) {
            Matrix loss = algebra.multiply(matrix, otherGram);
            double g = parameters.smoothness();
            int n = rows.length;
            double[] next = new double[n * matrix.columns()];
            for (int i = 0; i < n; i++) {
                double[] u = rows[i];
                double ridge =
                        parameters.l2() + g * strengths[i] + ArrayMath.divide(sparsity, 2 * Math.sqrt(squares[i]));
                for (int k = 0; k < u.length; k++) {
                    double value =
                            ArrayMath.divide(u[k] * (gain.get(i, k) + g * pulled[i][k]), loss.get(i, k) + ridge * u[k]);
                    u[k] = value < NEGLIGIBLE ? 0 : value;
                    next[i + k * n] = u[k];
                }
            }
            matrix = Matrix.wrap(n, matrix.columns(), next);
            gram = algebra.transposeTimes(matrix, matrix);
            pull();
        }

        private void pull() {
            for (int i = 0; i < rows.length; i++) {
                Sparse.combine(neighbours[i], weights[i], rows, pulled[i]);
                squares[i] = dot(rows[i], rows[i]);
            }
        }

        double penalty() {
            double sum = 0;
            for (int i = 0; i < rows.length; i++) {
                double roughness = strengths[i] * squares[i] - dot(rows[i], pulled[i]);
                sum += parameters.l2() * squares[i]
                        + parameters.smoothness() * roughness
                        + sparsity * Math.sqrt(squares[i]);
            }
            return sum;
        }
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int k = 0; k < a.length; k++) {
            sum += a[k] * b[k];
        }
        return sum;
    }
}
