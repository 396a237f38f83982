package io.mda.scmf;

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
import io.mda.linalg.Workspace;
import java.util.Map;
import java.util.Optional;

/**
 * SCMFMDA. The scores are {@code U V'} for the factors that minimise
 *
 * <pre>
 * |A - U V'|^2 / 2 + l2 (|U|^2 + |V|^2) / 2 + smoothness (sum Sd_ij |u_i - u_j|^2 + sum Sm_ij |v_i - v_j|^2) / 2
 * </pre>
 */
public final class Scmfmda implements Predictor<Scmfmda.Parameters> {
    private static final double TOLERANCE = 1e-6;
    /** Up to this many cells a sweep costs nothing, so the default is to solve to rounding error. */
    private static final int FEW_CELLS = 1000;

    private static final double TOLERANCE_FOR_FEW_CELLS = 1e-14;

    /** How the objective is minimised. */
    public enum Solver {
        /** Whole factors in turn, with only the columns that the optimum uses. */
        ALTERNATING,
        /** The paper's: row by row, at the full rank. */
        NEWTON
    }

    /** The parameters of {@code scmfmda}. */
    public record Parameters(
            @Parameter(
                    doc = "The most columns of a factor: a count, or a percentage of the smaller side.",
                    defaults = "50%")
            Rank rank,

            @Parameter(doc = "The weight of the factors' squared norms.", defaults = "4", min = 1e-6, max = 1e6)
            double l2,

            @Parameter(
                    doc = "The weight that draws similar entities' factors together.",
                    defaults = "1",
                    min = 0,
                    max = 1e6)
            double smoothness,

            @Parameter(
                    doc = "Both minimise the same objective; newton is the paper's, and far slower.",
                    defaults = "alternating")
            Solver solver,

            @Parameter(
                    doc =
                            "Stop when the objective is estimated to fall by at most this share: 1e-6 unless given, or 1e-14 up to 1,000 cells.",
                    above = 0,
                    max = 0.1)
            Optional<Double> tolerance,

            @Parameter(doc = "The most sweeps; a fit that needs more says so.", defaults = "5000", min = 1)
            int iterations,

            @Parameter(doc = "The similarity of diseases.", defaults = "{type: snf, of: [functional, semantic, gip]}")
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = "The similarity of miRNAs.", defaults = "{type: snf, of: [functional, sequence, gip]}")
            SimilaritySpec mirnaSimilarity) {}

    @Override
    public About about() {
        return About.of(
                        "scmfmda",
                        "Matrix factorisation that keeps the factors of similar entities close, on fused similarities.")
                .citing("Li et al., SCMFMDA: Predicting microRNA-disease associations based on similarity constrained"
                        + " matrix factorization. PLoS Computational Biology 17(7): e1009165, 2021")
                .withFidelity("The paper's objective and, with solver: newton, its updates. The fusion's neighbours and"
                        + " iterations are ours, and the miRNA functional similarity is rebuilt from each fold's"
                        + " training pairs. The published AUCs are not reached.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9447, "Li et al. 2021 (SCMFMDA)")
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.9675, "Li et al. 2021 (SCMFMDA)");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Associations known = training.associations();
        if (known.pairs().isEmpty()) {
            return Prediction.of(known.toMatrix())
                    .with(Prediction.ITERATIONS, 0)
                    .with(Prediction.OBJECTIVE, 0);
        }
        int rank = parameters.rank().of(known.diseases(), known.mirnas());
        double tolerance = parameters
                .tolerance()
                .orElse((long) known.diseases() * known.mirnas() <= FEW_CELLS ? TOLERANCE_FOR_FEW_CELLS : TOLERANCE);
        Convergence.Limits limits = new Convergence.Limits(tolerance, parameters.iterations());
        try (Workspace work = Workspace.on(training.algebra())) {
            Problem problem = new Problem(
                    training.algebra(),
                    new ProblemSide(work, training, Side.DISEASE, parameters, tolerance),
                    new ProblemSide(work, training, Side.MIRNA, parameters, tolerance),
                    known.pairs().size());
            Problem.Solution solution = parameters.solver() == Solver.NEWTON
                    ? Newton.solve(work, problem, rank, limits, training.random())
                    : Alternating.solve(problem, rank, limits, training.random());
            Convergence progress = solution.progress();
            boolean converged = progress.isWithin(parameters.tolerance().orElse(TOLERANCE));
            if (!converged) {
                training.note(
                        "scmfmda had not converged after " + parameters.iterations() + " sweeps; raise 'iterations'.");
            }
            Matrix scores = training.algebra().timesTranspose(solution.u(), solution.v());
            double rounding = Math.max(1e-12, Math.min(tolerance, TOLERANCE));
            if (converged && progress.objective >= problem.pairs() / 2.0 * (1 - rounding)) {
                training.note(
                        "scmfmda's penalties are too strong for this dataset, and shrink every score to zero. It ranks by the strongest pattern in the data alone. Lower 'l2'.");
                scores = Alternating.firstComponent(problem);
            }
            return new Prediction(scores, progress.trace, Map.of())
                    .with(Prediction.ITERATIONS, progress.trace.size())
                    .with(Prediction.OBJECTIVE, progress.objective)
                    .with("working-rank", solution.u().columns());
        }
    }

    /**
     * A cell of a side's square takes 8 bytes in each of three views and their fusion, and 4 in the overlaps. The solver holds M or
     * its eigenvectors, one side's both for a while, and about a dozen copies of each factor. That is more than fusing needs.
     */
    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long squares = (long) diseases * diseases + (long) mirnas * mirnas;
        long larger = Math.max(diseases, mirnas);
        long factors = 96 * larger * parameters.rank().of(diseases, mirnas);
        return 44 * squares + 8 * larger * larger + factors + 8L * diseases * mirnas;
    }
}
