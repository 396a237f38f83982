package io.mda.baselines;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Nearest neighbours. Those that tie within 1e-9 share their places equally, so their order changes nothing. */
final class Nearest {
    private static final double TIE = 1e-9;

    /**
     * How pairs are spread to similar entities before a factorisation (weighted K nearest known neighbours).
     *
     * @param neighbours how many vote
     * @param decay the factor between one place's weight and the next's
     * @param skipEmpty whether a neighbour must have a pair
     */
    record Spreading(int neighbours, double decay, boolean skipEmpty) {
        /** Returns {@code max(A, mean of the two sides' estimates)}. */
        Matrix apply(Training training, Matrix diseaseSimilarity, Matrix mirnaSimilarity) {
            Associations known = training.associations();
            return estimate(known, Side.DISEASE, diseaseSimilarity)
                    .combine(estimate(known, Side.MIRNA, mirnaSimilarity), (d, m) -> (d + m) / 2)
                    .combine(known.toMatrix(), Math::max);
        }

        /** A row's estimate is {@code sum_j decay^(j-1) s_j A[n_j,:] / sum_j s_j}. */
        private Matrix estimate(Associations known, Side side, Matrix similarity) {
            double[][] votes = similarity.toColumns();
            IntPredicate eligible = j -> !skipEmpty || known.degree(side, j) > 0;
            for (int i = 0; i < votes.length; i++) {
                double[] s = votes[i];
                double[] shares = places(s, i, neighbours, 1, eligible);
                double[] weights = places(s, i, neighbours, decay, eligible);
                double total = 0;
                for (int j = 0; j < s.length; j++) {
                    total += shares[j] * s[j];
                }
                for (int j = 0; j < s.length; j++) {
                    s[j] = ArrayMath.divide(weights[j] * s[j], total);
                }
            }
            return side.asRows(Sparse.timesPairs(Matrix.ofRows(votes), known, side));
        }
    }

    private Nearest() {}

    /** Returns S times 1 between mutual nearest neighbours, 1/2 where only one is near the other, and 0 elsewhere. */
    static Matrix graph(Matrix similarity, int neighbours) {
        double[][] s = similarity.toColumns();
        double[][] near = new double[s.length][];
        for (int i = 0; i < s.length; i++) {
            near[i] = places(s[i], i, neighbours, 1, j -> true);
        }
        return Matrix.of(s.length, s.length, (i, j) -> s[j][i] * (near[i][j] + near[j][i]) / 2);
    }

    /** Returns an entity's similarities to its nearest among the eligible others, and 0 for the rest. */
    static double[] weights(Matrix similarity, int entity, int count, IntPredicate eligible) {
        double[] row = new double[similarity.rows()];
        similarity.copyColumn(entity, row);
        double[] places = places(row, entity, count, 1, eligible);
        Arrays.setAll(row, j -> row[j] * places[j]);
        return row;
    }

    /** Returns 1 at the largest positive entries of each column, the diagonal's included, and 0 elsewhere. */
    static Matrix inColumns(Matrix values, int count) {
        double[][] columns = values.toColumns();
        Arrays.setAll(columns, j -> places(columns[j], -1, count, 1, i -> true));
        return Matrix.ofColumns(values.rows(), columns);
    }

    /** Gives each other entity {@code decay^(place - 1)} if it is among the nearest, and 0 if not. */
    private static double[] places(double[] row, int self, int count, double decay, IntPredicate eligible) {
        double[] left = row.clone();
        for (int j = 0; j < left.length; j++) {
            if (j == self || !eligible.test(j)) {
                left[j] = 0;
            }
        }
        double[] weights = new double[row.length];
        int[] tied = new int[row.length];
        int place = 0;
        while (place < count) {
            double best = 0;
            for (double value : left) {
                best = value > best ? value : best;
            }
            if (best == 0) {
                break;
            }
            int ties = 0;
            double sum = 0;
            for (int j = 0; j < left.length; j++) {
                if (left[j] > 0 && left[j] >= best - TIE) {
                    sum += place + ties < count ? StrictMath.pow(decay, place + ties) : 0;
                    tied[ties++] = j;
                    left[j] = 0;
                }
            }
            for (int t = 0; t < ties; t++) {
                weights[tied[t]] = sum / ties;
            }
            place += ties;
        }
        return weights;
    }
}
