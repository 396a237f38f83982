package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatColumns;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.Arrays;

/**
 * Bounded nuclear norm regularisation. It completes {@code T = [Sd A; A' Sm]} by minimising {@code |X|* + alpha |X - T|^2 / 2}, with the
 * error taken over the entries of T that are not 0, and X between 0 and 1. The alternating direction method of multipliers splits X
 * into a bounded copy W and a shrunk one.
 */
public final class Bnnr implements Predictor<Bnnr.Parameters> {
    /** It stops once X changes by less than the first share, and that share by less than the second. */
    private static final double SMALL_CHANGE = 2e-3;

    private static final double STEADY_CHANGE = 1e-5;

    /** The parameters of {@code bnnr}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(doc = "The weight of the error on the known entries.", defaults = "1", above = 0, max = 1e6)
            double alpha,

            @Parameter(
                    doc = "The penalty that ties the solver's two copies together.",
                    defaults = "10",
                    min = 1e-3,
                    max = 1e6)
            double beta,

            @Parameter(
                    doc = "The most rounds. Each decomposes a matrix of all diseases and miRNAs.",
                    defaults = "300",
                    min = 1,
                    max = 1_000_000)
            int iterations) {}

    @Override
    public About about() {
        return About.of("bnnr", "Completes the joint matrix of pairs and similarities at a low rank, within 0 and 1.")
                .citing(
                        "Yang, Luo, Li and Wang, Drug repositioning based on bounded nuclear norm regularization, Bioinformatics 35:i455-i463, 2019")
                .withFidelity(
                        "The authors' equations, in single precision. Their defaults were set for drugs and diseases.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        int diseases = training.associations().diseases();
        try (Workspace work = Workspace.on(training.algebra())) {
            JointCompletion completion = new JointCompletion(work, joint(training, parameters), parameters);
            double last = 1;
            int rounds = 0;
            boolean settled = false;
            while (!settled && rounds < parameters.iterations()) {
                Workspace.stopIfInterrupted();
                double change = completion.improve();
                settled = change <= SMALL_CHANGE && Math.abs(change - last) / Math.max(1, last) <= STEADY_CHANGE;
                last = change;
                rounds++;
            }
            if (!settled) {
                training.note("bnnr stopped before its scores settled. Raise 'iterations'.");
            }
            return Prediction.of(Matrix.of(
                            diseases, training.associations().mirnas(), (d, m) -> completion.bounded[diseases + m][d]))
                    .with(Prediction.ITERATIONS, rounds);
        }
    }

    private static Matrix joint(Training training, Parameters parameters) {
        Matrix a = training.associations().toMatrix();
        Matrix sd = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                .values();
        Matrix sm =
                training.similarity(Side.MIRNA, parameters.mirnaSimilarity()).values();
        int d = a.rows();
        return Matrix.of(
                d + a.columns(),
                d + a.columns(),
                (i, j) -> i < d
                        ? (j < d ? sd.get(i, j) : a.get(i, j - d))
                        : (j < d ? a.get(j, i - d) : sm.get(i - d, j - d)));
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long order = (long) diseases + mirnas;
        return Predictor.super.memory(diseases, mirnas, parameters) + (Double.BYTES + 8L * Float.BYTES) * order * order;
    }

    /** The iterates, an array for each column. */
    private static final class JointCompletion {
        private final float alpha;
        private final float beta;
        private final float[][] target;
        private final float[][] shrunk;
        private final float[][] multiplier;
        private final float[][] bounded;
        private final FloatMatrix vectors;
        private final FloatMatrix scaled;
        private final FloatMatrix product;

        JointCompletion(Workspace work, Matrix joint, Parameters parameters) {
            alpha = (float) parameters.alpha();
            beta = (float) parameters.beta();
            int n = joint.rows();
            vectors = work.floats(joint);
            target = new float[n][n];
            vectors.read(target);
            shrunk = FloatColumns.copy(target);
            multiplier = FloatColumns.copy(target);
            bounded = new float[n][n];
            scaled = work.floats(n, n);
            product = work.floats(n, n);
        }

        /** Makes a round, and returns by what share X has changed. */
        double improve() {
            int n = target.length;
            float[] column = new float[n];
            for (int j = 0; j < n; j++) {
                for (int i = 0; i < n; i++) {
                    float w = shrunk[j][i] + (multiplier[j][i] + alpha * target[j][i]) / beta;
                    bounded[j][i] = Math.max(0, Math.min(1, target[j][i] == 0 ? w : w * beta / (alpha + beta)));
                    column[i] = bounded[j][i] - multiplier[j][i] / beta;
                }
                vectors.writeColumn(j, column);
            }
            shrinkEigenvalues();
            double before = 0;
            double moved = 0;
            for (int j = 0; j < n; j++) {
                product.readColumn(j, column);
                before += ArrayMath.dot(shrunk[j], shrunk[j]);
                ArrayMath.add(-1, column, shrunk[j]);
                moved += ArrayMath.dot(shrunk[j], shrunk[j]);
                System.arraycopy(column, 0, shrunk[j], 0, n);
                ArrayMath.add(-1, bounded[j], column);
                ArrayMath.add(beta, column, multiplier[j]);
            }
            return Math.sqrt(ArrayMath.divide(moved, before));
        }

        /** Moves each eigenvalue towards 0 by {@code 1 / beta}, and rebuilds the matrix from those that are left. */
        private void shrinkEigenvalues() {
            double[] values = vectors.decompose();
            float[] vector = new float[values.length];
            float[] weighted = new float[values.length];
            int kept = 0;
            for (int k = 0; k < values.length; k++) {
                double size = Math.abs(values[k]) - 1 / beta;
                if (size > 0) {
                    vectors.readColumn(k, vector);
                    Arrays.fill(weighted, 0);
                    ArrayMath.add((float) Math.copySign(size, values[k]), vector, weighted);
                    vectors.writeColumn(kept, vector);
                    scaled.writeColumn(kept++, weighted);
                }
            }
            product.multiply(
                    1, scaled.reshaped(values.length, kept), false, vectors.reshaped(values.length, kept), true, 0);
        }
    }
}
