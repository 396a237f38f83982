package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * Similarity network fusion, for views S with unit diagonals:
 *
 * <pre>
 * P(i,j) = S(i,j) / (2 sum over k != i of S(i,k)),  P(i,i) = 1/2
 * each round, all views at once:  P = K (mean of the other P) K'
 * result = the mean of the P, symmetrised
 * </pre>
 *
 * The round commutes with transposition, so every P is symmetrised at the start and stays so.
 */
final class Fusion {
    /** Up to so many entities, dense products in double precision take no time. */
    private static final int FEW = 40;

    private Fusion() {}

    static Matrix fuse(Algebra algebra, List<Matrix> views, Snf.Parameters parameters) {
        List<Neighbours> local = views.stream()
                .map(view -> new Neighbours(algebra, view, parameters.neighbours()))
                .toList();
        int rounds = views.size() > 1 ? parameters.iterations() : 0;
        if (views.get(0).rows() > FEW) {
            return RoundedFusion.fuse(algebra, views, local, rounds, parameters.renormalise());
        }
        List<Matrix> status = views.stream().map(Fusion::normalised).toList();
        for (int round = 0; round < rounds; round++) {
            Workspace.stopIfInterrupted();
            List<Matrix> next = new ArrayList<>();
            for (int v = 0; v < views.size(); v++) {
                List<Matrix> others = new ArrayList<>(status);
                others.remove(v);
                Matrix k = local.get(v).toMatrix();
                Matrix p = algebra.timesTranspose(algebra.multiply(k, mean(others)), k);
                next.add(parameters.renormalise() ? normalised(p) : p);
            }
            status = next;
        }
        Matrix fused = mean(status);
        return mean(List.of(fused, fused.transpose()));
    }

    private static Matrix mean(List<Matrix> matrices) {
        return matrices.stream().reduce(Matrix::plus).orElseThrow().times(1.0 / matrices.size());
    }

    /** Returns {@code (P + P') / 2} for a symmetric S. */
    private static Matrix normalised(Matrix s) {
        double[] scales = scales(s);
        return Matrix.of(
                s.rows(), s.rows(), (i, j) -> i == j ? 0.5 : s.get(i, j) * scales[i] + s.get(i, j) * scales[j]);
    }

    /** Returns each row's {@code 1 / (4 sum over k != i of S(i,k))}, or 0 for an empty one. */
    static double[] scales(Matrix s) {
        double[] row = new double[s.rows()];
        double[] scales = new double[s.rows()];
        for (int i = 0; i < scales.length; i++) {
            s.copyColumn(i, row);
            row[i] = 0;
            scales[i] = Math.min(Double.MAX_VALUE, ArrayMath.divide(0.25, ArrayMath.sum(row)));
        }
        return scales;
    }
}
