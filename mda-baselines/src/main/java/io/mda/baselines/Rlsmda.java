package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;

/** Regularised least squares on each side, {@code S (S + ridge I)^-1 A}, and a weighted mean of the two. */
public final class Rlsmda implements Predictor<Rlsmda.Parameters> {
    /** The parameters of {@code rlsmda}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(doc = "The penalty on each side's fit.", defaults = "1", above = 0)
            double ridge,

            @Parameter(doc = "The share of the miRNA side in the score.", defaults = "0.9", min = 0, max = 1)
            double mirnaWeight) {}

    @Override
    public About about() {
        return About.of("rlsmda", "Regularised least squares on each side's similarity, averaged.")
                .citing("Chen and Yan, Semi-supervised learning for potential human microRNA-disease associations"
                        + " inference, Scientific Reports 4:5501, 2014")
                .withFidelity("Reconstructed, without the authors' code.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.7814, Texts.QIMCMDA_PAPER)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.8193, Texts.QIMCMDA_PAPER);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Matrix a = training.associations().toMatrix();
        Matrix scores = a.times(0);
        for (Side side : Side.values()) {
            double weight = side == Side.MIRNA ? parameters.mirnaWeight() : 1 - parameters.mirnaWeight();
            if (weight > 0) {
                SimilaritySpec spec =
                        side == Side.MIRNA ? parameters.mirnaSimilarity() : parameters.diseaseSimilarity();
                scores = scores.plus(weight, smooth(training, side, spec, a, parameters.ridge()));
            }
        }
        return Prediction.of(scores);
    }

    /** Uses {@code S (S + r I)^-1 A = A - r (S + r I)^-1 A}. S may be indefinite, which rules out Cholesky. */
    private static Matrix smooth(Training training, Side side, SimilaritySpec spec, Matrix a, double ridge) {
        Matrix shifted = training.similarity(side, spec).values().plusDiagonal(ridge);
        try {
            Matrix solved = training.algebra().solve(shifted, side.asRows(a));
            return a.plus(-ridge, side.asRows(solved));
        } catch (ArithmeticException e) {
            throw new InputException(
                    "rlsmda has no solution: the " + training.entities(side).label() + " similarity plus a ridge of "
                            + ridge + " is singular. Choose another 'ridge'.",
                    e);
        }
    }
}
