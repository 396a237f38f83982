package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.linalg.Sparse;
import java.util.Arrays;

/**
 * The sparse K of similarity network fusion: each row's largest entries, scaled to sum 1. Entries that tie for the last
 * places share them, so the order of the entities changes nothing.
 */
final class Neighbours {
    private static final double TIE = 1e-9;

    private final int[][] indices;
    private final double[][] weights;

    /** Takes a view with a unit diagonal. */
    Neighbours(Algebra algebra, double[][] view, int count) {
        indices = new int[view.length][];
        weights = new double[view.length][];
        Square.forEachRow(algebra, view.length, i -> select(i, view[i], Math.min(count, view.length)));
    }

    private void select(int i, double[] row, int count) {
        double cut = largest(row, count);
        int[] kept = new int[row.length];
        int size = 0;
        int above = 0;
        int tied = 0;
        for (int j = 0; j < row.length; j++) {
            if (row[j] - cut >= -TIE) {
                if (row[j] - cut > TIE) {
                    above++;
                } else {
                    tied++;
                }
                if (row[j] > 0) {
                    kept[size++] = j;
                }
            }
        }
        double share = (double) (count - above) / tied;
        double[] values = new double[size];
        double sum = 0;
        for (int p = 0; p < size; p++) {
            values[p] = row[kept[p]] * (row[kept[p]] - cut > TIE ? 1 : share);
            sum += values[p];
        }
        for (int p = 0; p < size; p++) {
            values[p] /= sum;
        }
        indices[i] = Arrays.copyOf(kept, size);
        weights[i] = values;
    }

    /** Returns the {@code count}-th largest of non-negative values. */
    private static double largest(double[] values, int count) {
        double[] top = new double[count];
        for (double value : values) {
            if (value > top[0]) {
                int place = 0;
                for (; place + 1 < count && top[place + 1] < value; place++) {
                    top[place] = top[place + 1];
                }
                top[place] = value;
            }
        }
        return top[0];
    }

    /** Sets {@code target = K source}. */
    void multiply(Algebra algebra, double[][] source, double[][] target) {
        Square.forEachRow(algebra, target.length, i -> Sparse.combine(indices[i], weights[i], source, target[i]));
    }
}
