package io.mda.stack.features;

import io.mda.api.Algebra;
import io.mda.linalg.FloatColumns;
import io.mda.linalg.FloatMatrix;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Predicts each entity's row from all the other rows, by ridge regression with a kernel K. With {@code P = (K + ridge I)^-1} the
 * coefficients are {@code I - P / diag P} for all rows at once, as in Steck's EASE. Unlike a vote, it does not count twice what two
 * neighbours say for the same reason.
 *
 * @param coefficients by the neighbour and the entity that it helps to predict; the diagonal is 0
 * @param certainty the diagonal of P, which is high where the others explain an entity well
 */
record Regression(float[][] coefficients, double[] certainty) {
    private static final float RIDGE = 2;

    /** Takes the surprises' correlation plus a similarity's square: squaring makes a valid kernel of any similarity. */
    static Regression ofSurprises(Algebra algebra, float[][] correlation, float[][] similarity) {
        float[][] square = FloatColumns.timesTranspose(algebra, similarity, similarity);
        int n = square.length;
        double trace = IntStream.range(0, n).mapToDouble(i -> square[i][i]).sum();
        return fit(algebra, FloatColumns.plus(FloatColumns.copy(correlation), (float) (n / trace), square), RIDGE);
    }

    /** Takes over the kernel's arrays. */
    static Regression fit(Algebra algebra, float[][] kernel, float ridge) {
        int n = kernel.length;
        for (int i = 0; i < n; i++) {
            kernel[i][i] += ridge;
        }
        float[][] p = FloatColumns.inverse(algebra, kernel);
        double[] diagonal = IntStream.range(0, n).mapToDouble(i -> p[i][i]).toArray();
        float[] reciprocals = new float[n];
        FloatMatrix.round(Arrays.stream(diagonal).map(value -> 1 / value).toArray(), reciprocals);
        for (int j = 0; j < n; j++) {
            View.scale(p[j], reciprocals, -1);
            p[j][j] = 0;
        }
        return new Regression(p, diagonal);
    }
}
