package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;
import java.util.Arrays;

/** Collaborative filtering from both sides, {@code Wd A + A Wm'}, with {@code W = S / sum S + G / sum G}. */
public final class Icfmda implements Predictor<Icfmda.Parameters> {
    /** The parameters of {@code icfmda} and of {@code sacmda}. */
    public record Parameters(
            @Parameter(doc = Texts.DISEASE_DOC, defaults = "semantic")
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Texts.MIRNA_DOC, defaults = "functional")
            SimilaritySpec mirnaSimilarity) {}

    @Override
    public About about() {
        return About.of("icfmda", "Collaborative filtering from both sides, by similarity and shared partners.")
                .citing("Jiang, Liu, Yu, Yan and Bian, Predict MiRNA-Disease Association with Collaborative Filtering,"
                        + " Neuroinformatics 16(3-4):363-372, 2018, doi:10.1007/s12021-018-9386-9")
                .withFidelity("Follows the authors' code.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9046, Texts.SCMFMDA_PAPER)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.9072, Texts.SCMFMDA_PAPER);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        return Prediction.of(recommend(training, Side.DISEASE, parameters.diseaseSimilarity())
                .plus(recommend(training, Side.MIRNA, parameters.mirnaSimilarity())));
    }

    private static Matrix recommend(Training training, Side side, SimilaritySpec spec) {
        Associations known = training.associations();
        Matrix similarity = training.similarity(side, spec).values();
        Matrix significance = significance(known.partners(side), known.partners(side.other()));
        double similarityScale = ArrayMath.divide(1, similarity.sum());
        double significanceScale = ArrayMath.divide(1, significance.sum());
        Matrix weights = similarity.combine(significance, (s, g) -> s * similarityScale + g * significanceScale);
        return side.asRows(Sparse.timesPairs(weights, known, side));
    }

    /** {@code G_ij = (sum over shared partners p of 1 / degree p) / (degree i (degree j - shared + 1))}, i not j. */
    private static Matrix significance(int[][] partners, int[][] members) {
        int n = partners.length;
        double[] g = new double[n * n];
        int[] shared = new int[n];
        for (int j = 0; j < n; j++) {
            Arrays.fill(shared, 0);
            for (int p : partners[j]) {
                double rarity = 1.0 / members[p].length;
                for (int i : members[p]) {
                    g[i + j * n] += rarity;
                    shared[i]++;
                }
            }
            for (int i = 0; i < n; i++) {
                if (shared[i] > 0) {
                    g[i + j * n] /= partners[i].length * (partners[j].length - shared[i] + 1.0);
                }
            }
            g[j + j * n] = 0;
        }
        return Matrix.wrap(n, n, g);
    }
}
