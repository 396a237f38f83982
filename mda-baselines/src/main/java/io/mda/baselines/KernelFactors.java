package io.mda.baselines;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Ridge;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One side of {@link Kbmfmda}'s posterior. The projection P and the factors G are entities by rank. */
final class KernelFactors {
    /** The first means of P and G. Their first variances are 1. */
    record Start(Matrix projection, Matrix factors) {}

    /** Dividing by a smaller penalty would magnify the rounding of {@code G - K P}, which is in single precision. */
    private static final double SMALLEST_DIVISOR = 1e-3;

    private final Algebra algebra;
    private final Kbmfmda.Parameters parameters;
    private final int n;
    private final int rank;
    private final int[][] partners;

    /** {@code 1 / sg^2}. */
    private final double tightness;

    private final Matrix kernel;
    private final Ridge ridge;

    /** For each factor s, the columns of {@code K C_s K / sg^2}, which maps {@code G_s} to {@code K P_s}. */
    private final float[][][] smoothers;

    /** For each factor s, {@code sg^2 lam_s}. */
    private final double[][] penalties;

    private final double[][] variances;
    private final int[] everyColumn;
    private final double[] ones;

    /** P at the start. Later it is worked out only where it is needed, from what was last {@link #smoothed}. */
    private Optional<Matrix> start;

    /** The columns of G as they were last smoothed, and those of {@code K P} that this gave. */
    private final float[][] smoothed;

    private final float[][] projected;

    /** G, an array for each entity. */
    private final double[][] factors;

    /** Room for what G is solved from, entity after entity. */
    private final double[] targets;

    private Matrix gram;
    private Matrix covariance;

    KernelFactors(Training training, Side side, Kbmfmda.Parameters parameters, Workspace work, Start start) {
        this.algebra = training.algebra();
        this.parameters = parameters;
        this.start = Optional.of(start.projection());
        n = start.factors().rows();
        rank = start.factors().columns();
        partners = training.associations().partners(side);
        tightness = 1 / (parameters.factorNoise() * parameters.factorNoise());
        kernel = training.similarity(
                        side, side == Side.DISEASE ? parameters.diseaseSimilarity() : parameters.mirnaSimilarity())
                .values();
        ridge = new Ridge(work, algebra, kernel);
        smoothers = new float[rank][n][n];
        penalties = new double[rank][n];
        variances = start.projection().map(mean -> 1).toColumns();
        everyColumn = IntStream.range(0, n).toArray();
        ones = DoubleStream.generate(() -> 1)
                .limit(training.associations().size(side.other()))
                .toArray();
        targets = new double[rank * n];
        smoothed = new float[rank][n];
        projected = new float[rank][n];
        factors = start.factors().transpose().toColumns();
        gram = algebra.transposeTimes(start.factors(), start.factors());
        covariance = Matrix.identity(rank);
    }

    /** Returns {@code K P}. */
    Matrix projected() {
        return Matrix.of(n, rank, (i, s) -> projected[s][i]);
    }

    /** At the optimum of a ridge regression, {@code sg^2 lam_s P_s = K (G_s - K P_s)}, which saves a solve. */
    private Matrix projection() {
        double[][] columns = algebra.multiply(
                        kernel, Matrix.of(n, rank, (i, s) -> (double) smoothed[s][i] - projected[s][i]))
                .toColumns();
        for (int s = 0; s < rank; s++) {
            float[] target = smoothed[s];
            if (DoubleStream.of(penalties[s]).anyMatch(penalty -> penalty < SMALLEST_DIVISOR)) {
                columns[s] = ridge.solve(
                        penalties[s],
                        algebra.multiply(kernel, Matrix.of(n, 1, (i, any) -> target[i]))
                                .toArray());
            } else {
                for (int i = 0; i < n; i++) {
                    columns[s][i] /= penalties[s][i];
                }
            }
        }
        return Matrix.ofColumns(n, columns);
    }

    /** {@code lam = (alpha + 1/2) / (1/beta + (P*P + var P) / 2)} and {@code C_s = (diag lam_s + K K / sg^2)^-1}. */
    void updatePrecisions() {
        Matrix projection = start.orElseGet(this::projection);
        start = Optional.empty();
        for (int s = 0; s < rank; s++) {
            Workspace.stopIfInterrupted();
            for (int i = 0; i < n; i++) {
                double moment = projection.get(i, s) * projection.get(i, s) + variances[s][i];
                penalties[s][i] = (parameters.alpha() + 0.5) / (1 / parameters.beta() + moment / 2) / tightness;
            }
            variances[s] = ridge.fit(penalties[s], smoothers[s]);
            ArrayMath.scale(1 / tightness, variances[s]);
        }
    }

    /** {@code P_s = C_s K G_s / sg^2}, then {@code G = (K P / sg^2 + A Gz / sy^2) Cx} for the other side z. */
    void updateMeans(KernelFactors other) {
        for (int s = 0; s < rank; s++) {
            for (int i = 0; i < n; i++) {
                smoothed[s][i] = FloatMatrix.round(factors[i][s]);
            }
            Sparse.combine(everyColumn, smoothed[s], smoothers[s], projected[s]);
        }
        double trust = 1 / (parameters.pairNoise() * parameters.pairNoise());
        // Cx = (I / sg^2 + (Gz' Gz + Nz Cz) / sy^2)^-1
        covariance = algebra.solve(
                other.gram.plus(other.n, other.covariance).times(trust).plusDiagonal(tightness), Matrix.identity(rank));
        double[] evidence = new double[rank];

        for (int i = 0; i < n; i++) {
            Sparse.combine(partners[i], ones, other.factors, evidence);
            for (int s = 0; s < rank; s++) {
                targets[s + i * rank] = tightness * projected[s][i] + trust * evidence[s];
            }
        }
        Matrix byEntity = algebra.multiply(covariance, Matrix.wrap(rank, n, targets));
        for (int i = 0; i < n; i++) {
            byEntity.copyColumn(i, factors[i]);
        }
        gram = algebra.timesTranspose(byEntity, byEntity);
    }
}
