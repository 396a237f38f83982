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
import java.util.Arrays;

/** Collaborative filtering from both sides, {@code Wd A + A Wm'}, with {@code W = S / sum S + G / sum G}. */
public final class Icfmda implements Predictor<Icfmda.Parameters> {
    /** The parameters of {@code icfmda}. */
    public record Parameters(
            @Parameter(doc = Inputs.DISEASE_DOC, defaults = "semantic")
            SimilaritySpec diseaseSimilarity,

            @Parameter(doc = Inputs.MIRNA_DOC, defaults = "functional")
            SimilaritySpec mirnaSimilarity) {}

    @Override
    public About about() {
        return About.of("icfmda", "Collaborative filtering from both sides, by similarity and shared partners.")
                .citing("Predict MiRNA-Disease Association with Collaborative Filtering, Neuroinformatics 16:363-372,"
                        + " 2018, doi:10.1007/s12021-018-9386-9")
                .withFidelity("Follows the authors' code.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.9046)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.9072);
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        return Prediction.of(Dense.plus(
                recommend(training, Side.DISEASE, parameters.diseaseSimilarity()),
                1,
                recommend(training, Side.MIRNA, parameters.mirnaSimilarity())));
    }

    private static Matrix recommend(Training training, Side side, SimilaritySpec spec) {
        Associations known = training.associations();
        double[] weights = training.similarity(side, spec).values().toArray();
        double[] significance = significance(known.partners(side), known.partners(side.other()));
        double similarityScale = inverseSum(weights);
        double significanceScale = inverseSum(significance);
        for (int cell = 0; cell < weights.length; cell++) {
            weights[cell] = weights[cell] * similarityScale + significance[cell] * significanceScale;
        }
        int n = known.size(side);
        return Dense.facing(side, Dense.timesPairs(Matrix.wrap(n, n, weights), known, side));
    }

    /** {@code G_ij = (sum over shared partners p of 1 / degree p) / (degree i (degree j - shared + 1))}, i not j. */
    private static double[] significance(int[][] partners, int[][] members) {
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
        return g;
    }

    private static double inverseSum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return Dense.divide(1, sum);
    }
}
