package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;

/** A random walk on the miRNAs' similarity, which restarts at a disease's known miRNAs: {@code p = (1 - r) W p + r p0}. */
public final class Rwrmda implements Predictor<Rwrmda.Parameters> {
    /** The parameters of {@code rwrmda}. */
    public record Parameters(
            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(
                    doc = "The chance that a step returns to one of the disease's known miRNAs.",
                    defaults = "0.2",
                    min = 1e-6,
                    max = 1)
            double restart) {}

    @Override
    public About about() {
        return About.of("rwrmda", "A random walk on the miRNAs' similarity, with restarts at a disease's known miRNAs.")
                .citing(
                        "Chen, Liu and Yan, RWRMDA: predicting novel human microRNA-disease associations, Molecular BioSystems 8:2792-2798, 2012")
                .withFidelity(
                        "Reconstructed, without the authors' code. Each disease's scores sum to 1, so only disease-auc is fair to it.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Matrix similarity =
                training.similarity(Side.MIRNA, parameters.mirnaSimilarity()).values();
        Matrix steps = MatrixScaling.byColumn(MatrixScaling.withoutDiagonal(similarity));
        Matrix starts =
                MatrixScaling.byColumn(training.associations().toMatrix().transpose());
        double restart = parameters.restart();
        return Prediction.of(training.algebra()
                .solve(steps.times(restart - 1).plusDiagonal(1), starts.times(restart))
                .transpose());
    }
}
