package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.Matrix;

/**
 * The parts of a ridge regression {@code K p ~ g} with a symmetric K and a penalty {@code p' D p}, for one diagonal D after another.
 * With {@code C = (K K + D)^-1 = W' W}, only W needs double precision: the entries of {@code W K} are at most 1.
 */
public final class Ridge {
    private final CheckedAlgebra algebra;
    /** {@code K K}, with the penalties of the last fit on its diagonal. */
    private final double[] system;

    private final double[] squareDiagonal;
    private final FloatMatrix kernel;
    private final FloatMatrix root;
    private final FloatMatrix whitened;

    /** Takes room from a workspace, and one of mda's own algebras. */
    public Ridge(Workspace work, Algebra algebra, Matrix kernel) {
        this.algebra = (CheckedAlgebra) algebra;
        Matrix square = algebra.multiply(kernel, kernel);
        this.system = square.toArray();
        this.squareDiagonal = square.diagonal();
        this.kernel = work.floats(kernel);
        this.root = work.floats(kernel.rows(), kernel.rows());
        this.whitened = work.floats(kernel.rows(), kernel.rows());
    }

    /** Writes the columns of {@code K C K}, which maps g to the fitted {@code K p}, and returns the diagonal of C. */
    public double[] fit(double[] penalties, float[][] smoother) {
        int n = penalties.length;
        Matrix w = algebra.invertRoot(system(penalties));
        root.write(w);
        whitened.setProductOfLower(root, kernel);
        root.setGram(whitened, true);
        root.read(smoother);
        double[] column = new double[n];
        double[] diagonal = new double[n];
        for (int j = 0; j < n; j++) {
            w.copyColumn(j, column);
            diagonal[j] = ArrayMath.dot(column, column);
        }
        return diagonal;
    }

    /** Returns p for the given {@code K g}, in double precision. */
    public double[] solve(double[] penalties, double[] kernelTimesTarget) {
        return algebra.solve(system(penalties), Matrix.wrap(penalties.length, 1, kernelTimesTarget))
                .toArray();
    }

    private Matrix system(double[] penalties) {
        int n = penalties.length;
        for (int i = 0; i < n; i++) {
            system[i + i * n] = squareDiagonal[i] + penalties[i];
        }
        return Matrix.wrap(n, n, system);
    }
}
