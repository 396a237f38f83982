package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/**
 * Hypergraph learning on pairs. A pair's row of X joins its two entities' {@link EntityTraits}; the vertices are the
 * training pairs and as many unknown ones, labelled {@code y = 1} and {@code -1}. Each of two hypergraphs gives
 * {@code p = fit (X'LX + fit X'X + I)^-1 X'y}, and a pair scores {@code x mean(p)}: a disease's part plus a miRNA's.
 */
public final class Mschlmda implements Predictor<Mschlmda.Parameters> {
    private static final int FACTORS = 10;
    private static final int FACTOR_ROUNDS = 100;

    /** The parameters of {@code mschlmda}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = Texts.FILLED_SEMANTIC)
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = Texts.FILLED_FUNCTIONAL)
            SimilaritySpec mirnaSimilarity,

            @Parameter(
                    doc = "How many of its nearest pairs the first hypergraph joins a pair with.",
                    defaults = "10",
                    min = 1,
                    max = 1000)
            int neighbours,

            @Parameter(
                    doc = "How many k-means clusters the second hypergraph has.",
                    defaults = "100",
                    min = 1,
                    max = 1000)
            int clusters,

            @Parameter(
                    doc = "The weight of the labels, against smoothness on a hypergraph.",
                    defaults = "20",
                    above = 0,
                    max = 1e6)
            double fit) {}

    @Override
    public About about() {
        return About.of("mschlmda", "Linear scores, smoothed over two hypergraphs of pairs; a loose reconstruction.")
                .citing(
                        "Wu, Wang, Gao, Ni and Zheng, MSCHLMDA: multi-similarity based combinative hypergraph learning for"
                                + " predicting miRNA-disease association, Frontiers in Genetics 11, 2020")
                .withFidelity(
                        "Loosely reconstructed: the abstract gives the two hypergraphs, sister methods the solver, and"
                                + " every number is ours. Every disease gets the same ranking, so an AUC near the published one is"
                                + " weak evidence of likeness.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9263, Texts.SCMFMDA_PAPER)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.9287, Texts.SCMFMDA_PAPER);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Associations known = training.associations();
        Algebra algebra = training.algebra();
        if (known.pairs().isEmpty()) {
            return Prediction.of(known.toMatrix());
        }
        SplittableRandom random = training.random();
        Matrix a = known.toMatrix();
        List<Matrix> factors = factorise(algebra, a, random);
        Matrix sd = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                .values();
        Matrix diseases = EntityTraits.of(algebra, a.rowSums(), sd, factors.get(0));
        Matrix sm =
                training.similarity(Side.MIRNA, parameters.mirnaSimilarity()).values();
        Matrix mirnas = EntityTraits.of(algebra, a.columnSums(), sm, factors.get(1));
        List<Pair> vertices = vertices(known, random);
        int width = diseases.columns();
        Matrix x = Matrix.of(
                vertices.size(),
                2 * width,
                (v, k) -> k < width
                        ? diseases.get(vertices.get(v).disease(), k)
                        : mirnas.get(vertices.get(v).mirna(), k - width));
        Matrix y = Matrix.of(
                vertices.size(),
                1,
                (v, k) -> known.contains(
                                vertices.get(v).disease(), vertices.get(v).mirna())
                        ? 1
                        : -1);
        Matrix p = Hypergraph.ofNeighbours(algebra, vertices, diseases, mirnas, parameters.neighbours())
                .projection(algebra, x, y, parameters.fit())
                .plus(Hypergraph.ofClusters(algebra, x, parameters.clusters(), random)
                        .projection(algebra, x, y, parameters.fit()))
                .times(0.5);
        Matrix byDisease = algebra.multiply(diseases, Matrix.of(width, 1, p::get));
        Matrix byMirna = algebra.multiply(mirnas, Matrix.of(width, 1, (k, j) -> p.get(width + k, j)));
        return Prediction.of(
                Matrix.of(known.diseases(), known.mirnas(), (d, m) -> byDisease.get(d, 0) + byMirna.get(m, 0)));
    }

    /** Returns the known pairs and a uniform sample of as many unknown ones (all, if there are fewer), sorted. */
    static List<Pair> vertices(Associations known, SplittableRandom random) {
        List<Pair> vertices = new ArrayList<>();
        int wanted = known.pairs().size();
        long unseen = (long) known.diseases() * known.mirnas() - wanted;
        for (int d = 0; d < known.diseases(); d++) {
            for (int m = 0; m < known.mirnas(); m++) {
                if (known.contains(d, m)) {
                    vertices.add(new Pair(d, m));
                } else if (random.nextLong(unseen--) < wanted) {
                    vertices.add(new Pair(d, m));
                    wanted--;
                }
            }
        }
        return vertices;
    }

    /** Returns U and V of a non-negative {@code A = U V'}, by multiplicative updates. */
    private static List<Matrix> factorise(Algebra algebra, Matrix a, SplittableRandom random) {
        Matrix u = Matrix.of(a.rows(), FACTORS, (i, k) -> random.nextDouble());
        Matrix v = Matrix.of(a.columns(), FACTORS, (j, k) -> random.nextDouble());
        try (Workspace work = Workspace.on(algebra)) {
            UnaryOperator<Matrix> byA = work.multiplierBy(a);
            UnaryOperator<Matrix> byTransposedA = work.multiplierBy(a.transpose());
            for (int round = 0; round < FACTOR_ROUNDS; round++) {
                Workspace.stopIfInterrupted();
                u = updated(algebra, u, byA.apply(v), v);
                v = updated(algebra, v, byTransposedA.apply(u), u);
            }
        }
        return List.of(u, v);
    }

    /** {@code U * (A V) / (U V'V)}, with 0 for what would soon be a subnormal number, which is slow. */
    private static Matrix updated(Algebra algebra, Matrix u, Matrix gain, Matrix v) {
        Matrix loss = algebra.multiply(u, algebra.transposeTimes(v, v));
        return u.combine(gain, (x, g) -> x * g).combine(loss, (x, l) -> x < 1e-100 ? 0 : ArrayMath.divide(x, l));
    }

    /** The number of pairs is not known here: this allows for one cell in twenty, which is denser than any HMDD. */
    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long vertices = (long) diseases * mirnas / 10;
        long perVertex = 360L + 2L * parameters.clusters() + parameters.neighbours();
        return Predictor.super.memory(diseases, mirnas, parameters) + Double.BYTES * vertices * perVertex;
    }
}
