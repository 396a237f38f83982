package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.Entities;
import io.mda.api.FeatureTable;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.Optional;

/**
 * Propagation over diseases, miRNAs and lncRNAs. With B the miRNAs' links to lncRNAs, Sl the Gaussian kernel of its
 * columns, and N the scaling {@link MatrixScaling#bothWays}, from {@code W = A} and {@code V = B}:
 *
 * <pre>{@code
 * W <- a W N(Sm V Sl V') + (1 - a) A;    V <- a N(W' Sd W Sm) V + (1 - a) B
 * }</pre>
 *
 * <p>V is always {@code C B} for a square C, so the rounds update C, and the lncRNAs enter once, as {@code B Sl B'}.
 */
public final class Tlhnmda implements Predictor<Tlhnmda.Parameters> {
    private static final double TOLERANCE = 1e-6;
    private static final int BLOCK = 256;

    /** The parameters of {@code tlhnmda}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(
                    doc =
                            "The miRNA feature table that links them to lncRNAs. Without it, each miRNA is linked to itself.",
                    defaults = "lncrna")
            String features,

            @Parameter(
                    doc = "The share of a score that each round takes from the network.",
                    defaults = "0.4",
                    min = 0,
                    below = 1)
            double decay,

            @Parameter(
                    doc = "The most rounds; it stops once the scores change by under 1e-6 in all.",
                    defaults = "100",
                    min = 1,
                    max = 1_000_000)
            int iterations) {}

    @Override
    public About about() {
        return About.of("tlhnmda", "Propagation over a network of diseases, miRNAs and lncRNAs; a reconstruction.")
                .citing(
                        "Chen, Qu and Yin, TLHNMDA: triple layer heterogeneous network based inference for miRNA-disease"
                                + " association prediction, Frontiers in Genetics 9, 2018")
                .withFidelity("Reconstructed from the abstract alone, with the updates of TL_HGBI (Wang et al. 2014) as"
                        + " recalled. The lncRNA table may not be the authors'.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.8735, Texts.QIMCMDA_PAPER)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.8795, Texts.QIMCMDA_PAPER);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Algebra algebra = training.algebra();
        Matrix a = training.associations().toMatrix();
        Matrix sd = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                .values();
        Matrix sm =
                training.similarity(Side.MIRNA, parameters.mirnaSimilarity()).values();
        Matrix links = links(training, parameters.features());
        double decay = parameters.decay();
        Matrix w = a;
        Matrix c = Matrix.identity(a.columns());
        double change = Double.POSITIVE_INFINITY;
        int rounds = 0;
        for (; rounds < parameters.iterations() && change >= TOLERANCE; rounds++) {
            Workspace.stopIfInterrupted();
            Matrix byLncrna = algebra.multiply(sm, algebra.timesTranspose(algebra.multiply(c, links), c));
            Matrix byDisease = algebra.transposeTimes(w, algebra.multiply(algebra.multiply(sd, w), sm));
            Matrix next = algebra.multiply(w, MatrixScaling.bothWays(byLncrna))
                    .times(decay)
                    .plus(1 - decay, a);
            c = algebra.multiply(MatrixScaling.bothWays(byDisease), c)
                    .times(decay)
                    .plusDiagonal(1 - decay);
            change = next.combine(w, (x, y) -> Math.abs(x - y)).sum();
            w = next;
        }
        if (change >= TOLERANCE) {
            training.note("tlhnmda stopped before its scores settled. Raise 'iterations'.");
        }
        return Prediction.of(w).with(Prediction.ITERATIONS, rounds);
    }

    /** Returns {@code B Sl B'}, or the identity where there is no B. */
    private static Matrix links(Training training, String name) {
        Entities mirnas = training.entities(Side.MIRNA);
        Optional<Matrix> table =
                training.features(Side.MIRNA, name).map(FeatureTable::values).filter(b -> b.squaredNorm() > 0);
        if (table.isEmpty()) {
            training.note("The dataset has no " + mirnas.label() + " features named '" + name
                    + "', or they are all 0, so tlhnmda ran without its third layer, the links to lncRNAs.");
            return Matrix.identity(mirnas.size());
        }
        Matrix b = table.get();
        if (Arrays.stream(b.toArray()).anyMatch(value -> value < 0)) {
            throw new InputException("tlhnmda reads the " + mirnas.label() + " features '" + name
                    + "' as links, but some are negative. Name another table in 'features'.");
        }
        return throughKernel(training.algebra(), b);
    }

    /** Sl is built a block of columns at a time, since a table of genes would make it larger than all else. */
    private static Matrix throughKernel(Algebra algebra, Matrix b) {
        double[] squares = b.map(value -> value * value).columnSums();
        double rho = b.columns() / b.squaredNorm();
        Matrix sum = Matrix.of(b.rows(), b.rows(), (i, j) -> 0);
        for (int start = 0; start < b.columns(); start += BLOCK) {
            Workspace.stopIfInterrupted();
            int first = start;
            Matrix block = Matrix.of(b.rows(), Math.min(BLOCK, b.columns() - first), (i, j) -> b.get(i, first + j));
            Matrix shared = algebra.transposeTimes(b, block);
            Matrix kernel = Matrix.of(
                    b.columns(),
                    block.columns(),
                    (i, j) -> StrictMath.exp(-rho * (squares[i] + squares[first + j] - 2 * shared.get(i, j))));
            sum = sum.plus(algebra.timesTranspose(algebra.multiply(b, kernel), block));
        }
        return sum;
    }

    /** The feature table, whose width is not known here, comes on top. */
    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        return Predictor.super.memory(diseases, mirnas, parameters)
                + Double.BYTES * (8L * mirnas + 2L * diseases) * mirnas;
    }
}
