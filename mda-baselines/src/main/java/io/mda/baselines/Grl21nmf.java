package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Rank;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;

/** {@link Grnmf} with an L2,1 penalty on both factors. */
public final class Grl21nmf implements Predictor<Grl21nmf.Parameters> {
    /** The parameters of {@code grl21nmf}. */
    public record Parameters(
            @Parameter(doc = "The L2,1 penalty, on the length of each entity's factors.", defaults = "1", min = 0)
            double sparsity,

            @Parameter(doc = Inputs.DISEASE_DOC, defaults = Inputs.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Inputs.MIRNA_DOC, defaults = Inputs.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(doc = Inputs.RANK_DOC, defaults = "50")
            Rank rank,

            @Parameter(doc = Inputs.L2_DOC, defaults = "2", min = 0)
            double l2,

            @Parameter(doc = Inputs.SMOOTHNESS_DOC, defaults = "0.1", min = 0)
            double smoothness,

            @Parameter(doc = Inputs.NEIGHBOURS_DOC, defaults = "5", min = 1)
            int neighbours,

            @Parameter(doc = Inputs.DECAY_DOC, defaults = "0.7", min = 0, max = 1)
            double decay,

            @Parameter(doc = Inputs.ITERATIONS_DOC, defaults = "150", min = 1, max = 1_000_000)
            int iterations)
            implements GraphNmf.Settings {}

    @Override
    public About about() {
        return About.of("grl21nmf", "grnmf with an L2,1 penalty on both factors.")
                .citing("Gao, Wang, Wu, Ni and Zheng, Graph regularized L2,1-nonnegative matrix factorization for"
                        + " miRNA-disease association prediction, BMC Bioinformatics 21:61, 2020")
                .withFidelity("Reconstructed from the abstract; the parameters are ours.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9276)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.9280);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        return GraphNmf.fit(training, parameters, parameters.sparsity());
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        return GraphNmf.memory(diseases, mirnas);
    }
}
