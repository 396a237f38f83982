package io.mda.stack.features;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.Sparse;

/**
 * Predicts each entity's row from all the other rows, by ridge regression with a kernel K. With {@code P = (K + ridge
 * I)^-1} the coefficients are {@code I - P / diag P} for all rows at once, as in Steck's EASE. Unlike a vote, it does not
 * count twice what two neighbours say for the same reason.
 *
 * @param coefficients of each entity on the others, row by row; the diagonal is 0
 * @param certainty the diagonal of P, which is high where the others explain an entity well
 */
record Regression(Matrix coefficients, double[] certainty) {
    private static final double PAIR_RIDGE = 8;
    private static final double SURPRISE_RIDGE = 2;

    /** Takes the shared partners as its kernel. */
    static Regression ofPairs(Algebra algebra, Matrix sharedPartners) {
        return fit(algebra, sharedPartners.toArray(), sharedPartners.rows(), PAIR_RIDGE);
    }

    /** Takes the surprises' correlation plus a similarity's square: squaring makes a valid kernel of any similarity. */
    static Regression ofSurprises(Algebra algebra, Matrix correlation, Matrix similarity) {
        int n = similarity.rows();
        double[] square = algebra.multiply(similarity, similarity).toArray();
        double trace = 0;
        for (int i = 0; i < n; i++) {
            trace += square[i + i * n];
        }
        double[] kernel = correlation.toArray();
        Sparse.add(n / trace, square, kernel);
        return fit(algebra, kernel, n, SURPRISE_RIDGE);
    }

    private static Regression fit(Algebra algebra, double[] kernel, int n, double ridge) {
        for (int i = 0; i < n; i++) {
            kernel[i + i * n] += ridge;
        }
        double[] values =
                algebra.solve(Matrix.wrap(n, n, kernel), Matrix.identity(n)).toArray();
        double[] diagonal = new double[n];
        for (int i = 0; i < n; i++) {
            diagonal[i] = values[i + i * n];
        }
        for (int j = 0; j < n; j++) {
            for (int i = 0; i < n; i++) {
                values[i + j * n] /= -diagonal[i];
            }
            values[j + j * n] = 0;
        }
        return new Regression(Matrix.wrap(n, n, values), diagonal);
    }

    /** Returns the coefficients times the pairs, by entity and partner. */
    Matrix.Cells applyToPairs(Margin margin) {
        double[] column = new double[margin.size];
        double[][] scores = new double[margin.members.length][margin.size];
        for (int member = 0; member < margin.size; member++) {
            coefficients.copyColumn(member, column);
            for (int partner : margin.partners[member]) {
                Sparse.add(1, column, scores[partner]);
            }
        }
        return (i, j) -> scores[j][i];
    }
}
