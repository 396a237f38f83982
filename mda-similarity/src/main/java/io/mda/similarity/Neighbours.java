package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The sparse K of similarity network fusion: each row's largest entries, scaled to sum 1. Entries that tie for the last
 * places share them, so the order of the entities changes nothing.
 *
 * <p>Most long rows come from ties between twins, entities whose rows in the view are equal. Twins have equal rows and
 * columns in K, so the first of them stands for all.
 */
final class Neighbours {
    private static final double TIE = 1e-9;
    private static final int STRIP = 64;

    private final int[][] indices;
    private final double[][] weights;
    private final int[] firstTwin;

    /** Takes a view's diagonal for ones. */
    Neighbours(Algebra algebra, Matrix view, int count) {
        int n = view.rows();
        indices = new int[n][];
        weights = new double[n][];
        ArrayMath.forEachStrip(algebra, n, STRIP, (start, end) -> {
            int[] kept = new int[n];
            double[] row = new double[n];
            for (int i = start; i < end; i++) {
                select(i, row(view, i, row), Math.min(count, n), kept);
            }
        });
        firstTwin = new int[n];
        double[] ours = new double[n];
        double[] theirs = new double[n];
        Map<IntBuffer, Integer> firstByNeighbours = new HashMap<>();
        for (int i = 0; i < n; i++) {
            Integer first = firstByNeighbours.putIfAbsent(IntBuffer.wrap(indices[i]), i);
            firstTwin[i] = first != null && Arrays.equals(row(view, first, theirs), row(view, i, ours)) ? first : i;
        }
    }

    private static double[] row(Matrix view, int i, double[] target) {
        view.copyColumn(i, target);
        target[i] = 1;
        return target;
    }

    private void select(int i, double[] row, int count, int[] kept) {
        double[] top = new double[count];
        int candidates = listCandidates(row, top, kept);
        double cut = top[0];
        int size = 0;
        int above = 0;
        for (int p = 0; p < candidates; p++) {
            double margin = row[kept[p]] - cut;
            kept[size] = kept[p];
            size += margin >= -TIE ? 1 : 0;
            above += margin > TIE ? 1 : 0;
        }
        // Zeros are never listed, but tie with a cut that is as small.
        int tied = (cut <= TIE ? row.length : size) - above;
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

    /**
     * Fills {@code top} with the largest values, ascending. On the way it lists the positive entries that reach or tie
     * with the largest so far, and returns their number.
     */
    private static int listCandidates(double[] row, double[] top, int[] candidates) {
        int size = 0;
        double least = Double.MIN_VALUE;
        for (int j = 0; j < row.length; j++) {
            if (row[j] >= least) {
                candidates[size++] = j;
                if (row[j] > top[0]) {
                    insert(row[j], top);
                    least = Math.max(least, top[0] - 2 * TIE);
                }
            }
        }
        return size;
    }

    private static void insert(double value, double[] top) {
        int place = 0;
        for (; place + 1 < top.length && top[place + 1] < value; place++) {
            top[place] = top[place + 1];
        }
        top[place] = value;
    }

    Matrix toMatrix() {
        double[][] rows = new double[indices.length][indices.length];
        for (int i = 0; i < rows.length; i++) {
            for (int p = 0; p < indices[i].length; p++) {
                rows[i][indices[i][p]] = weights[i][p];
            }
        }
        return Matrix.ofRows(rows);
    }

    /** Returns K in single precision, with the first of some twins standing for all. */
    Diffusion toDiffusion() {
        int[][] firsts = new int[indices.length][];
        float[][] rounded = new float[indices.length][];
        for (int i = 0; i < indices.length; i++) {
            int size = 0;
            firsts[i] = new int[indices[i].length];
            rounded[i] = new float[indices[i].length];
            for (int p = 0; p < indices[i].length; p++) {
                firsts[i][size] = indices[i][p];
                rounded[i][size] = FloatMatrix.round(weights[i][p]);
                size += firstTwin[indices[i][p]] == indices[i][p] ? 1 : 0;
            }
            firsts[i] = Arrays.copyOf(firsts[i], size);
        }
        return new Diffusion(firsts, rounded, firstTwin);
    }
}
