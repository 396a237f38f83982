package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.List;

/** Similarity kernel fusion of each side's views, then Laplacian-regularised least squares on the fused graph. */
public final class MdaSkf implements Predictor<MdaSkf.Parameters> {
    static final String VIEWS_DOC =
            " similarities to fuse with that of the profiles; a biological one that the dataset lacks is left out.";

    /** The parameters of {@code mda-skf}. */
    public record Parameters(
            @Parameter(doc = "The disease" + VIEWS_DOC, defaults = "[semantic, functional]")
            List<SimilaritySpec> diseaseViews,

            @Parameter(doc = "The miRNA" + VIEWS_DOC, defaults = "[functional, sequence]")
            List<SimilaritySpec> mirnaViews,

            @Parameter(doc = Texts.NEIGHBOURS_DOC, defaults = "36", min = 1)
            int neighbours,

            @Parameter(doc = "Rounds of diffusion between the views.", defaults = "10", min = 0, max = 1000)
            int iterations,

            @Parameter(
                    doc = "The share of a view that each round takes from diffusion.",
                    defaults = "0.1",
                    min = 0,
                    max = 1)
            double diffusion,

            @Parameter(
                    doc = "The penalty on differences between neighbours' scores.",
                    defaults = "0.03125",
                    above = 0,
                    max = 1e6)
            double smoothness) {
        public Parameters {
            if (diseaseViews.isEmpty() || mirnaViews.isEmpty()) {
                throw new IllegalArgumentException("'disease-views' and 'mirna-views' must each name a similarity");
            }
        }
    }

    @Override
    public About about() {
        return About.of("mda-skf", "Similarity kernel fusion, then Laplacian-regularised least squares on each side.")
                .citing("Jiang, Ding, Tang and Guo, MDA-SKF: similarity kernel fusion for accurately discovering"
                        + " miRNA-disease association, Frontiers in Genetics 9, 2018")
                .withFidelity(
                        "Follows the authors' code, but for steps that depend on the order of the rows. The published"
                                + " figure needs their miRNA similarity, which was computed from all pairs: the leak that Dong and"
                                + " Khosla described (doi:10.1101/2020.05.04.075754).")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9557, "Jiang et al. 2018 (MDA-SKF)");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Matrix byDisease = scores(training, Side.DISEASE, parameters.diseaseViews(), parameters);
        Matrix byMirna = scores(training, Side.MIRNA, parameters.mirnaViews(), parameters);
        return Prediction.of(byDisease.plus(byMirna).times(0.5));
    }

    /** Returns {@code (I + smoothness L)^-1 A}: the authors' {@code W pinv(W + smoothness L W) A} for a W of full rank. */
    private static Matrix scores(Training training, Side side, List<SimilaritySpec> wanted, Parameters parameters) {
        Algebra algebra = training.algebra();
        Matrix a = side.asRows(training.associations().toMatrix());
        List<Matrix> views = available(training, side, wanted);
        views.add(hamming(algebra, a));
        Matrix w = amongNeighbours(fuse(algebra, views, parameters), parameters.neighbours());
        Matrix laplacian = Matrix.identity(w.rows()).minus(MatrixScaling.bothWays(w));
        return side.asRows(
                algebra.solve(laplacian.times(parameters.smoothness()).plusDiagonal(1), a));
    }

    private static List<Matrix> available(Training training, Side side, List<SimilaritySpec> wanted) {
        String label = training.entities(side).label();
        List<Matrix> views = new ArrayList<>();
        for (SimilaritySpec spec : wanted) {
            if (training.lacks(side, spec)) {
                training.note(
                        "The dataset has no " + spec.name() + " " + label + " similarity, so mda-skf left it out.");
            } else {
                views.add(training.similarity(side, spec).values());
            }
        }
        if (views.isEmpty()) {
            training.note("With no other " + label + " similarity to fuse, mda-skf used cosine.");
            views.add(training.similarity(side, "cosine").values());
        }
        return views;
    }

    /** Returns the share of the columns in which two rows agree. */
    private static Matrix hamming(Algebra algebra, Matrix a) {
        Matrix shared = algebra.timesTranspose(a, a);
        return Matrix.of(
                a.rows(),
                a.rows(),
                (i, j) -> 1 - (shared.get(i, i) + shared.get(j, j) - 2 * shared.get(i, j)) / a.columns());
    }

    /** For all views at once, {@code P <- a K (mean of the other P) K' + (1 - a) (mean of the other P0)}. */
    private static Matrix fuse(Algebra algebra, List<Matrix> views, Parameters parameters) {
        List<Matrix> start = views.stream().map(MatrixScaling::byColumn).toList();
        List<Matrix> transposedK = start.stream()
                .map(Matrix::transpose)
                .map(p -> MatrixScaling.byColumn(
                        p.combine(Nearest.inColumns(p, parameters.neighbours()), (x, near) -> x * near)))
                .toList();
        double share = parameters.diffusion() / (views.size() - 1);
        double rest = (1 - parameters.diffusion()) / (views.size() - 1);
        Matrix startSum = sum(start);
        List<Matrix> status = new ArrayList<>(start);
        for (int round = 0; round < parameters.iterations(); round++) {
            Workspace.stopIfInterrupted();
            Matrix total = sum(status);
            for (int view = 0; view < views.size(); view++) {
                Matrix k = transposedK.get(view);
                Matrix diffused = algebra.multiply(algebra.transposeTimes(k, total.minus(status.get(view))), k);
                status.set(view, diffused.times(share).plus(rest, startSum.minus(start.get(view))));
            }
        }
        return sum(status).times(1.0 / views.size());
    }

    private static Matrix sum(List<Matrix> matrices) {
        return matrices.stream().reduce(Matrix::plus).orElseThrow();
    }

    /**
     * Keeps an entry that is among the largest of both its row and its column, and half of one that is so in either.
     * The two triangles are averaged: to mirror one would make the result depend on the order of the rows.
     */
    private static Matrix amongNeighbours(Matrix p, int neighbours) {
        Matrix near = Nearest.inColumns(p, neighbours)
                .plus(Nearest.inColumns(p.transpose(), neighbours).transpose());
        Matrix kept = p.combine(near, (x, count) -> x * count / 2);
        return kept.plus(kept.transpose()).times(0.5);
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long views = 1L
                + Math.max(
                        parameters.diseaseViews().size(),
                        parameters.mirnaViews().size());
        long larger = Math.max(diseases, mirnas);
        // One side is fused at a time: S, P0, K and P for each view, and the operands of one update.
        return Predictor.super.memory(diseases, mirnas, parameters) + Double.BYTES * (4 * views + 6) * larger * larger;
    }
}
