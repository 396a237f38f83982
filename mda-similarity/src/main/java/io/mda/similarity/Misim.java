package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * With {@code D(m)} the diseases of a miRNA and {@code best(d, m)} the largest similarity of d to one of them: {@code
 * (sum over D(m1) of best(d, m2) + sum over D(m2) of best(d, m1)) / (size D(m1) + size D(m2))}.
 */
public final class Misim implements SimilarityMeasure<Misim.Parameters> {
    /** The parameters of {@code misim}. */
    public record Parameters(
            @Parameter(doc = "The similarity by which two miRNAs' diseases are matched.", defaults = "semantic")
            SimilaritySpec diseaseSimilarity) {}

    @Override
    public About about() {
        return About.of("misim", "Functional similarity of two miRNAs: how well their training diseases match.")
                .citing(
                        "Wang et al., Inferring the human microRNA functional similarity and functional network based on"
                                + " microRNA-associated diseases. Bioinformatics 26(13): 1644-1650, 2010")
                .withFidelity("The paper's formula, computed from the training pairs; not the published matrix.");
    }

    @Override
    public boolean supports(Side side) {
        return side == Side.MIRNA;
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        Algebra algebra = training.algebra();
        Matrix semantic = training.similarity(Side.DISEASE, parameters.diseaseSimilarity())
                .values();
        // Only the diseases that have a pair are ever compared, and in a large ontology they are few.
        int[] studied = IntStream.range(0, semantic.rows())
                .filter(d -> training.associations().degree(Side.DISEASE, d) > 0)
                .toArray();
        int[][] diseases = Arrays.stream(training.associations().partners(Side.MIRNA))
                .map(own -> IntStream.of(own)
                        .map(d -> Arrays.binarySearch(studied, d))
                        .toArray())
                .toArray(int[][]::new);
        int n = diseases.length;
        double[][] among = new double[studied.length][studied.length];
        ArrayMath.forEachRow(
                algebra, studied.length, j -> Arrays.setAll(among[j], i -> semantic.get(studied[i], studied[j])));
        double[][] best = bestMatches(algebra, among, diseases);
        double[] ones = new double[studied.length];
        Arrays.fill(ones, 1);
        double[][] sums = new double[n][n];
        ArrayMath.forEachRow(algebra, n, m -> Sparse.combine(diseases[m], ones, best, sums[m]));

        int[] degrees = Arrays.stream(diseases).mapToInt(list -> list.length).toArray();
        double[] values = ArrayMath.plusTranspose(algebra, sums);
        for (int j = 0; j < n; j++) {
            for (int i = 0; degrees[j] > 0 && i < n; i++) {
                values[i + j * n] /= degrees[i] + degrees[j];
            }
            values[j + j * n] = 1;
        }
        return Similarity.of(Matrix.wrap(n, n, values), (i, j) -> degrees[i] > 0 && degrees[j] > 0);
    }

    /** Returns {@code best[d][m]}. */
    private static double[][] bestMatches(Algebra algebra, double[][] semantic, int[][] diseases) {
        double[][] best = new double[semantic.length][diseases.length];
        ArrayMath.forEachRow(algebra, diseases.length, m -> {
            double[] column = new double[semantic.length];
            for (int disease : diseases[m]) {
                ArrayMath.raise(column, semantic[disease]);
            }
            for (int d = 0; d < column.length; d++) {
                best[d][m] = column[d];
            }
        });
        return best;
    }
}
