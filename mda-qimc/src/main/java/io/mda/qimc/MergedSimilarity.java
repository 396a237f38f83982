package io.mda.qimc;

import io.mda.api.Matrix;
import io.mda.linalg.FloatMatrix;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A similarity in single precision, with one row and column for each group of entities whose rows are equal. Such
 * entities get the same update in every round and the same scores, so only the sum of their factors matters.
 *
 * @param rows the similarity between groups, scaled to a largest entry of 1; the scale cancels from the scores
 * @param rowSums each group's similarity summed over all entities
 */
record MergedSimilarity(int[] groupOf, float[][] rows, double[] rowSums) {
    /** Merges {@code weight first + (1 - weight) second}. */
    static MergedSimilarity blend(double weight, Matrix first, Matrix second) {
        int n = first.rows();
        double largest = weight * largest(first) + (1 - weight) * largest(second);
        double scale = largest > Double.MIN_NORMAL ? 1 / largest : 0;
        double[] a = new double[n];
        double[] b = new double[n];
        int[] groupOf = new int[n];
        int[] leaders = new int[n];
        Map<FloatBuffer, Integer> groups = new HashMap<>();
        List<float[]> distinct = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            first.copyColumn(i, a);
            second.copyColumn(i, b);
            float[] row = sum(scale * weight, a, scale * (1 - weight), b);
            Integer earlier = groups.putIfAbsent(FloatBuffer.wrap(row), distinct.size());
            groupOf[i] = earlier == null ? distinct.size() : earlier;
            if (earlier == null) {
                leaders[distinct.size()] = i;
                distinct.add(row);
            }
        }
        float[][] rows = new float[distinct.size()][];
        double[] rowSums = new double[rows.length];
        Arrays.setAll(rows, g -> select(distinct.get(g), leaders, rows.length));
        Arrays.setAll(rowSums, g -> total(distinct.get(g)));
        return new MergedSimilarity(groupOf, rows, rowSums);
    }

    int groups() {
        return rows.length;
    }

    /** Returns a matrix's columns with one entry for each group, the sum of its entities' entries. */
    float[][] sumByGroup(Matrix matrix) {
        float[][] sums = new float[matrix.columns()][groups()];
        for (int k = 0; k < sums.length; k++) {
            for (int i = 0; i < groupOf.length; i++) {
                sums[k][groupOf[i]] += (float) matrix.get(i, k);
            }
        }
        return sums;
    }

    private static double largest(Matrix matrix) {
        double[] column = new double[matrix.rows()];
        double largest = 0;
        for (int j = 0; j < matrix.columns(); j++) {
            matrix.copyColumn(j, column);
            for (double value : column) {
                if (value > largest) {
                    largest = value;
                }
            }
        }
        return largest;
    }

    private static float[] sum(double weightA, double[] a, double weightB, double[] b) {
        float[] row = new float[a.length];
        for (int j = 0; j < row.length; j++) {
            row[j] = FloatMatrix.round(weightA * a[j] + weightB * b[j]);
        }
        return row;
    }

    private static float[] select(float[] row, int[] indices, int count) {
        float[] selected = new float[count];
        for (int g = 0; g < count; g++) {
            selected[g] = row[indices[g]];
        }
        return selected;
    }

    private static double total(float[] row) {
        double total = 0;
        for (float value : row) {
            total += value;
        }
        return total;
    }
}
