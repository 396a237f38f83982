package io.mda.baselines;

import io.mda.api.About;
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
import io.mda.linalg.Workspace;
import java.util.Random;

/**
 * Logistic matrix factorisation with neighbourhood regularisation. With {@code P = sigmoid(U V')}, AdaGrad ascends the likelihood in
 * which a known pair counts {@code weight} times, less a penalty {@code tr(U' (l2 I + smoothness L) U) / 2} on each side. L is the
 * Laplacian of the graph of nearest neighbours.
 */
public final class Nrlmf implements Predictor<Nrlmf.Parameters> {
    /** The parameters of {@code nrlmf}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(doc = Texts.RANK_DOC, defaults = "50")
            Rank rank,

            @Parameter(doc = "How many unknown pairs a known one counts as.", defaults = "5", min = 1, max = 1e6)
            double weight,

            @Parameter(doc = Texts.L2_DOC, defaults = "0.125", min = 0, max = 1e6)
            double l2,

            @Parameter(
                    doc = "The penalty on differences between neighbouring diseases' factors.",
                    defaults = "0.25",
                    min = 0,
                    max = 1e6)
            double diseaseSmoothness,

            @Parameter(doc = "The same for miRNAs.", defaults = "0.125", min = 0, max = 1e6)
            double mirnaSmoothness,

            @Parameter(doc = Texts.NEIGHBOURS_DOC, defaults = "5", min = 1)
            int neighbours,

            @Parameter(doc = "AdaGrad's learning rate.", defaults = "0.5", above = 0, max = 100)
            double learningRate,

            @Parameter(doc = Texts.ITERATIONS_DOC, defaults = "100", min = 1, max = 1_000_000)
            int iterations) {}

    @Override
    public About about() {
        return About.of("nrlmf", "Logistic matrix factorisation that keeps the factors of nearest neighbours close.")
                .citing(
                        "Liu, Wu, Miao, Zhao and Li, Neighborhood regularized logistic matrix factorization for drug-target interaction prediction, PLoS Computational Biology 12:e1004760, 2016")
                .withFidelity(
                        "The authors' equations, in single precision. Their defaults were set for drugs and targets.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Associations known = training.associations();
        int rank = parameters.rank().of(known.diseases(), known.mirnas());
        // Unlike SplittableRandom's, Random's normal draws are the same on every JDK.
        Random random = new Random(training.random().nextLong());
        Matrix.Cells draw = (i, k) -> random.nextGaussian() / Math.sqrt(rank);
        return fit(
                training, parameters, Matrix.of(known.diseases(), rank, draw), Matrix.of(known.mirnas(), rank, draw));
    }

    static Prediction fit(Training training, Parameters parameters, Matrix startU, Matrix startV) {
        try (Workspace work = Workspace.on(training.algebra())) {
            FloatMatrix cells = work.floats(startU.rows(), startV.rows());
            LogisticFactor u = new LogisticFactor(work, training, Side.DISEASE, parameters, startU);
            LogisticFactor v = new LogisticFactor(work, training, Side.MIRNA, parameters, startV);
            for (int round = 0; round < parameters.iterations(); round++) {
                Workspace.stopIfInterrupted();
                u.ascend(v, cells);
                v.ascend(u, cells);
            }
            return Prediction.of(training.algebra().transposeTimes(u.withNewcomers(), v.withNewcomers()));
        }
    }
}
