package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Rank;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Variational kernelised Bayesian matrix factorisation. Each side's kernel K is projected to factors {@code G ~ K P},
 * whose products explain the pairs. The means converge slowly and cost little, while new precisions cost a solve for
 * each factor; so a round updates the precisions once and the means many times. The fixed points are the same.
 */
public final class Kbmfmda implements Predictor<Kbmfmda.Parameters> {
    /** The parameters of {@code kbmfmda}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(doc = Texts.RANK_DOC, defaults = "15")
            Rank rank,

            @Parameter(doc = "The shape of the gamma prior on the projections' precisions.", defaults = "1", above = 0)
            double alpha,

            @Parameter(doc = "The scale of that prior.", defaults = "1", above = 0)
            double beta,

            @Parameter(doc = "The deviation of a factor from its projection.", defaults = "0.1", min = 1e-3)
            double factorNoise,

            @Parameter(doc = "The deviation of a pair from its factors' product.", defaults = "1", min = 1e-3)
            double pairNoise,

            @Parameter(doc = "The most rounds.", defaults = "20", min = 1, max = 1_000_000)
            int iterations,

            @Parameter(doc = "Updates of the means in a round; the authors make 1.", defaults = "100", min = 1)
            int sweeps,

            @Parameter(
                    doc = "Stop once a round changes the scores by less than this share.",
                    defaults = "0.01",
                    min = 0)
            double tolerance) {}

    @Override
    public About about() {
        return About.of("kbmfmda", "Bayesian matrix factorisation whose factors are projections of the similarities.")
                .citing("The model of Gönen, Predicting drug-target interactions from chemical and genomic kernels"
                        + " using Bayesian matrix factorization, Bioinformatics 28:2304-2310, 2012")
                .withFidelity("Follows the updates of KBMFMDA's authors' code, but runs them to convergence.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9008, Texts.SCMFMDA_PAPER);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        int diseases = training.entities(Side.DISEASE).size();
        int mirnas = training.entities(Side.MIRNA).size();
        int rank = parameters.rank().of(diseases, mirnas);
        SplittableRandom random = training.random();
        try {
            return fit(training, parameters, normal(diseases, rank, random), normal(mirnas, rank, random));
        } catch (ArithmeticException e) {
            throw new InputException(
                    "kbmfmda has no solution, since its penalties fell to the size of rounding errors. Raise 'beta', 'alpha' or 'factor-noise'.",
                    e);
        }
    }

    private static KernelFactors.Start normal(int entities, int rank, SplittableRandom random) {
        Matrix.Cells draw = (i, k) -> random.nextGaussian();
        return new KernelFactors.Start(Matrix.of(entities, rank, draw), Matrix.of(entities, rank, draw));
    }

    static Prediction fit(
            Training training, Parameters parameters, KernelFactors.Start startD, KernelFactors.Start startM) {
        Algebra algebra = training.algebra();
        Matrix a = training.associations().toMatrix();
        List<Double> errors = new ArrayList<>();
        try (Workspace work = Workspace.on(algebra)) {
            KernelFactors diseases = new KernelFactors(training, Side.DISEASE, parameters, work, startD);
            KernelFactors mirnas = new KernelFactors(training, Side.MIRNA, parameters, work, startM);
            Matrix scores = a.map(value -> 0);
            boolean converged = false;
            while (!converged && errors.size() < parameters.iterations()) {
                diseases.updatePrecisions();
                mirnas.updatePrecisions();
                for (int sweep = 0; sweep < parameters.sweeps(); sweep++) {
                    Workspace.stopIfInterrupted();
                    diseases.updateMeans(mirnas);
                    mirnas.updateMeans(diseases);
                }
                Matrix next = algebra.timesTranspose(diseases.projected(), mirnas.projected());
                // Where the prior explains the few pairs as noise the scores shrink for ever, so their size has a
                // floor.
                double size = Math.max(Math.sqrt(next.squaredNorm()), 1e-6);
                converged = Math.sqrt(next.minus(scores).squaredNorm()) < parameters.tolerance() * size;
                scores = next;
                errors.add(a.minus(scores).squaredNorm());
            }
            if (!converged) {
                training.note("The fit stopped at its limit of 'iterations', with the scores still changing.");
            }
            return new Prediction(scores, errors, Map.of())
                    .with(Prediction.ITERATIONS, errors.size())
                    .with("converged", converged ? 1 : 0);
        }
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long squares = (long) diseases * diseases + (long) mirnas * mirnas;
        return 2 * Predictor.super.memory(diseases, mirnas, parameters)
                + squares * Float.BYTES * parameters.rank().of(diseases, mirnas);
    }
}
