package io.mda.baselines;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;

/**
 * Walks of two and three steps in the graph {@code G = [Sd A; A' Sm]}: the disease-by-miRNA block of {@code G D G + G D
 * G D G}, where D holds 1 over each node's sum of squared edge weights.
 */
public final class Sacmda implements Predictor<Icfmda.Parameters> {

    /** A side's D, and its {@code S D}. */
    private record Steps(double[] damping, Matrix damped) {}

    @Override
    public About about() {
        return About.of("sacmda", "Damped walks of two and three steps through pairs and similarities.")
                .citing("Shao, Liu and Yan, SACMDA: MiRNA-Disease Association Prediction with Short Acyclic Connections"
                        + " in Heterogeneous Graph, Neuroinformatics, 2018, doi:10.1007/s12021-018-9373-1")
                .withFidelity("Follows the authors' code.")
                .withPublished("hmdd-2.0", "5-fold", "auc", 0.8773, Texts.SCMFMDA_PAPER)
                .withPublished("hmdd-2.0", "leave-one-out", "auc", 0.8777, Texts.SCMFMDA_PAPER);
    }

    /** Block by block, only two products are dense: {@code Sd Dd (two steps)} and {@code (A Dm Sm) Dm Sm}. */
    @Override
    public Prediction predict(Training training, Icfmda.Parameters parameters) {
        Associations known = training.associations();
        Algebra algebra = training.algebra();
        Steps disease = steps(known, Side.DISEASE, training.similarity(Side.DISEASE, parameters.diseaseSimilarity()));
        Steps mirna = steps(known, Side.MIRNA, training.similarity(Side.MIRNA, parameters.mirnaSimilarity()));
        Matrix viaMirna = Sparse.timesPairs(mirna.damped(), known, Side.MIRNA).transpose();
        Matrix two = Sparse.timesPairs(disease.damped(), known, Side.DISEASE).plus(viaMirna);
        Matrix three = algebra.multiply(disease.damped(), two).plus(algebra.timesTranspose(viaMirna, mirna.damped()));
        Matrix pairsOnly = Sparse.timesPairs(thereAndBack(known, disease, mirna), known, Side.DISEASE);
        return Prediction.of(two.plus(three).plus(pairsOnly));
    }

    /** Drops the diagonal, and scales the rest so that the known entries average 1. */
    private static Steps steps(Associations known, Side side, Similarity similarity) {
        int n = similarity.size();
        double[] s = similarity.values().toArray();
        double sum = 0;
        long count = 0;
        for (int j = 0; j < n; j++) {
            s[j + j * n] = 0;
            for (int i = 0; i < n; i++) {
                sum += s[i + j * n];
                count += i != j && similarity.known(i, j) ? 1 : 0;
            }
        }
        double scale = ArrayMath.divide((double) count, sum);
        double[] damping = new double[n];
        for (int j = 0; j < n; j++) {
            double squares = 0;
            for (int i = 0; i < n; i++) {
                s[i + j * n] *= scale;
                squares += s[i + j * n] * s[i + j * n];
            }
            damping[j] = ArrayMath.divide(1, squares + known.degree(side, j));
            for (int i = 0; i < n; i++) {
                s[i + j * n] *= damping[j];
            }
        }
        return new Steps(damping, Matrix.wrap(n, n, s));
    }

    /** Returns {@code A Dm A' Dd}. */
    private static Matrix thereAndBack(Associations known, Steps disease, Steps mirna) {
        int n = known.diseases();
        int[][] diseasesOf = known.partners(Side.MIRNA);
        double[] walks = new double[n * n];
        for (Pair pair : known.pairs()) {
            double weight = mirna.damping()[pair.mirna()] * disease.damping()[pair.disease()];
            for (int start : diseasesOf[pair.mirna()]) {
                walks[start + pair.disease() * n] += weight;
            }
        }
        return Matrix.wrap(n, n, walks);
    }

    @Override
    public long memory(int diseases, int mirnas, Icfmda.Parameters parameters) {
        return Predictor.super.memory(diseases, mirnas, parameters) + 4L * Double.BYTES * diseases * mirnas;
    }
}
