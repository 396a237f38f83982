package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Rank;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.SplittableRandom;

/**
 * Inductive matrix completion: minimises {@code (|A - Sd W H' Sm|^2 + l2 (|W|^2 + |H|^2)) / 2} over non-negative W and
 * H by multiplicative updates. With {@code B = Sd A Sm} and each {@code S S} formed once, an update takes two large
 * products in place of three, in single precision.
 */
public final class Imcmda implements Predictor<Imcmda.Parameters> {
    /** The parameters of {@code imcmda}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(doc = Texts.RANK_DOC, defaults = "100")
            Rank rank,

            @Parameter(doc = Texts.L2_DOC, defaults = "1", above = 0)
            double l2,

            @Parameter(doc = Texts.ITERATIONS_DOC, defaults = "999", min = 1, max = 1_000_000)
            int iterations) {}

    @Override
    public About about() {
        return About.of("imcmda", "Non-negative inductive matrix completion, with the similarities as features.")
                .citing("Chen, Wang, Qu, Guan and Li, Predicting miRNA-disease association based on inductive matrix"
                        + " completion, Bioinformatics 34:4256-4265, 2018")
                .withFidelity("Follows the authors' code, in single precision.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.8311, Texts.QIMCMDA_PAPER)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.8378, Texts.QIMCMDA_PAPER);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Associations known = training.associations();
        int rank = parameters.rank().of(known.diseases(), known.mirnas());
        SplittableRandom random = training.random();
        Matrix startW = Matrix.of(known.diseases(), rank, (i, k) -> random.nextDouble());
        Matrix startH = Matrix.of(known.mirnas(), rank, (j, k) -> random.nextDouble());
        return fit(training, parameters, startW, startH);
    }

    static Prediction fit(Training training, Parameters parameters, Matrix startW, Matrix startH) {
        Associations known = training.associations();
        Algebra algebra = training.algebra();
        Matrix sd = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                .values();
        Matrix sm =
                training.similarity(Side.MIRNA, parameters.mirnaSimilarity()).values();
        float l2 = (float) parameters.l2();
        double[] trace = new double[parameters.iterations()];
        try (Workspace work = Workspace.on(algebra)) {
            FloatMatrix b = work.floats(algebra.multiply(Sparse.timesPairs(sd, known, Side.DISEASE), sm));
            InductiveFactor w = new InductiveFactor(work, algebra.multiply(sd, sd), startW);
            InductiveFactor h = new InductiveFactor(work, algebra.multiply(sm, sm), startH);
            for (int round = 0; round < trace.length; round++) {
                Workspace.stopIfInterrupted();
                h.update(b, true, w, l2);
                w.update(b, false, h, l2);
                // |A - Z|^2 = |A|^2 - 2 <W, B H> + <W' Sd Sd W, H' Sm Sm H>
                double error = known.pairs().size() - 2 * dot(w.values, w.gain) + dot(w.gramValues, h.gramValues);
                trace[round] = (error + l2 * (dot(w.values, w.values) + dot(h.values, h.values))) / 2;
            }
            Matrix scores = algebra.timesTranspose(
                    algebra.multiply(sd, w.matrix.toMatrix()), algebra.multiply(sm, h.matrix.toMatrix()));
            return Prediction.of(scores).withObjectives(trace);
        }
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (double) a[i] * b[i];
        }
        return sum;
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long factors = (long) parameters.rank().of(diseases, mirnas) * (diseases + mirnas);
        return Predictor.super.memory(diseases, mirnas, parameters) + 6L * Double.BYTES * factors;
    }

    /** One side's factor X, with {@code S S X} and {@code X' S S X} kept current. */
    private static final class InductiveFactor {
        private final FloatMatrix kernel;
        private final FloatMatrix matrix;
        private final FloatMatrix smoothed;
        private final FloatMatrix gram;
        private final FloatMatrix scratch;
        private final float[] values;
        private final float[] gramValues;
        private final float[] gain;
        private final float[] loss;

        InductiveFactor(Workspace work, Matrix squaredSimilarity, Matrix start) {
            int rank = start.columns();
            kernel = work.floats(squaredSimilarity);
            matrix = work.floats(start);
            smoothed = work.floats(start.rows(), rank);
            scratch = work.floats(start.rows(), rank);
            gram = work.floats(rank, rank);
            values = new float[start.rows() * rank];
            gain = new float[values.length];
            loss = new float[values.length];
            gramValues = new float[rank * rank];
            matrix.read(values);
            refresh();
        }

        /** {@code W <- W * (B H) / (Sd Sd W H' Sm Sm H + l2 W)}, and likewise for H with B transposed. */
        void update(FloatMatrix b, boolean transposed, InductiveFactor other, float l2) {
            scratch.multiply(1, b, transposed, other.matrix, false, 0);
            scratch.read(gain);
            scratch.setProduct(smoothed, other.gram);
            scratch.read(loss);
            for (int i = 0; i < values.length; i++) {
                float next = values[i] * gain[i] / (loss[i] + l2 * values[i] + 1e-30f);
                // A floor, unlike a zero, lets an entry grow back as it can in double precision.
                values[i] = Math.max(next, FloatMatrix.NEGLIGIBLE);
            }
            matrix.write(values);
            refresh();
        }

        private void refresh() {
            smoothed.setProduct(kernel, matrix);
            gram.multiply(1, matrix, true, smoothed, false, 0);
            gram.read(gramValues);
        }
    }
}
