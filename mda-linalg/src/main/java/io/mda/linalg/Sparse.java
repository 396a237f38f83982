package io.mda.linalg;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import java.util.Arrays;

/**
 * One row of a product between a sparse matrix and dense vectors. Each vector is an array of its own, because the
 * compiler vectorises a loop only where all its arrays share one index; and several are taken at a time, to save loads.
 */
public final class Sparse {
    private Sparse() {}

    /** Sets {@code target = sum over p of weights[p] vectors[indices[p]]}. */
    public static void combine(int[] indices, float[] weights, float[][] vectors, float[] target) {
        combine(indices.length, indices, weights, vectors, target);
    }

    /** Sets {@code target = sum over p < count of weights[p] vectors[indices[p]]}. */
    public static void combine(int count, int[] indices, float[] weights, float[][] vectors, float[] target) {
        int p = 0;
        if (count >= 5) {
            // Five is the usual length of a row in network fusion, which then takes a single pass.
            setFive(indices, weights, vectors, target);
            p = 5;
        } else {
            Arrays.fill(target, 0);
        }
        for (; p + 1 < count; p += 4) {
            addFour(count - 1, indices, weights, p, vectors, target);
        }
        if (p < count) {
            ArrayMath.add(weights[p], vectors[indices[p]], target);
        }
    }

    /** Sets {@code target = sum over p of weights[p] vectors[indices[p]]}. */
    public static void combine(int[] indices, double[] weights, double[][] vectors, double[] target) {
        Arrays.fill(target, 0);
        int p = 0;
        for (; p + 4 <= indices.length; p += 4) {
            addFour(indices, weights, p, vectors, target);
        }
        for (; p < indices.length; p++) {
            ArrayMath.add(weights[p], vectors[indices[p]], target);
        }
    }

    /** Raises each value of the target to the highest that any of {@code vectors[indices[p]]} has there. */
    public static void highest(int[] indices, float[][] vectors, float[] target) {
        int last = indices.length - 1;
        for (int p = 0; p <= last; p += 4) {
            raise(
                    target,
                    vectors[indices[p]],
                    vectors[indices[Math.min(last, p + 1)]],
                    vectors[indices[Math.min(last, p + 2)]],
                    vectors[indices[Math.min(last, p + 3)]]);
        }
    }

    private static void raise(float[] target, float[] a, float[] b, float[] c, float[] d) {
        for (int k = 0; k < target.length; k++) {
            target[k] = Math.max(Math.max(target[k], a[k]), Math.max(b[k], Math.max(c[k], d[k])));
        }
    }

    /** Sets {@code target[p]} to the dot product of {@code x} and {@code vectors[indices[p]]}. */
    public static void dots(float[] x, int[] indices, float[][] vectors, float[] target) {
        int p = 0;
        for (; p + 8 <= indices.length; p += 8) {
            eightDots(x, indices, p, vectors, target);
        }
        for (; p + 1 < indices.length; p += 4) {
            fourDots(x, indices, p, vectors, target);
        }
        if (p < indices.length) {
            target[p] = (float) ArrayMath.dot(x, vectors[indices[p]]);
        }
    }

    /** Returns {@code S A}, where the columns of S and the rows of A, the known pairs, are a side's entities. */
    public static Matrix timesPairs(Matrix s, Associations known, Side side) {
        return Matrix.ofColumns(s.rows(), timesPairs(s, known.partners(side), known.size(side.other())));
    }

    /** Returns the columns of {@code S A}, where each row of A has ones at its partners. */
    public static double[][] timesPairs(Matrix s, int[][] partners, int columns) {
        double[] column = new double[s.rows()];
        double[][] product = new double[columns][s.rows()];
        for (int entity = 0; entity < partners.length; entity++) {
            s.copyColumn(entity, column);
            for (int partner : partners[entity]) {
                ArrayMath.add(1, column, product[partner]);
            }
        }
        return product;
    }

    private static void setFive(int[] indices, float[] weights, float[][] vectors, float[] target) {
        float[] a = vectors[indices[0]];
        float[] b = vectors[indices[1]];
        float[] c = vectors[indices[2]];
        float[] d = vectors[indices[3]];
        float[] e = vectors[indices[4]];
        float wa = weights[0];
        float wb = weights[1];
        float wc = weights[2];
        float wd = weights[3];
        float we = weights[4];
        for (int k = 0; k < target.length; k++) {
            target[k] = (wa * a[k] + wb * b[k]) + (wc * c[k] + wd * d[k]) + we * e[k];
        }
    }

    /** Places beyond the last count for nothing. */
    private static void addFour(int last, int[] indices, float[] weights, int p, float[][] vectors, float[] target) {
        float[] a = vectors[indices[p]];
        float[] b = vectors[indices[p + 1]];
        float[] c = vectors[indices[Math.min(last, p + 2)]];
        float[] d = vectors[indices[Math.min(last, p + 3)]];
        float wa = weights[p];
        float wb = weights[p + 1];
        float wc = p + 2 <= last ? weights[p + 2] : 0;
        float wd = p + 3 <= last ? weights[p + 3] : 0;
        for (int k = 0; k < target.length; k++) {
            target[k] += (wa * a[k] + wb * b[k]) + (wc * c[k] + wd * d[k]);
        }
    }

    private static void addFour(int[] indices, double[] weights, int p, double[][] vectors, double[] target) {
        double[] a = vectors[indices[p]];
        double[] b = vectors[indices[p + 1]];
        double[] c = vectors[indices[p + 2]];
        double[] d = vectors[indices[p + 3]];
        double wa = weights[p];
        double wb = weights[p + 1];
        double wc = weights[p + 2];
        double wd = weights[p + 3];
        for (int k = 0; k < target.length; k++) {
            target[k] += (wa * a[k] + wb * b[k]) + (wc * c[k] + wd * d[k]);
        }
    }

    /** A sum cannot be vectorised, and each addition waits for the last; eight sums keep the processor busy. */
    private static void eightDots(float[] x, int[] indices, int p, float[][] vectors, float[] target) {
        float[] a = vectors[indices[p]];
        float[] b = vectors[indices[p + 1]];
        float[] c = vectors[indices[p + 2]];
        float[] d = vectors[indices[p + 3]];
        float[] e = vectors[indices[p + 4]];
        float[] f = vectors[indices[p + 5]];
        float[] g = vectors[indices[p + 6]];
        float[] h = vectors[indices[p + 7]];
        float sumA = 0;
        float sumB = 0;
        float sumC = 0;
        float sumD = 0;
        float sumE = 0;
        float sumF = 0;
        float sumG = 0;
        float sumH = 0;
        for (int k = 0; k < x.length; k++) {
            float value = x[k];
            sumA += value * a[k];
            sumB += value * b[k];
            sumC += value * c[k];
            sumD += value * d[k];
            sumE += value * e[k];
            sumF += value * f[k];
            sumG += value * g[k];
            sumH += value * h[k];
        }
        target[p] = sumA;
        target[p + 1] = sumB;
        target[p + 2] = sumC;
        target[p + 3] = sumD;
        target[p + 4] = sumE;
        target[p + 5] = sumF;
        target[p + 6] = sumG;
        target[p + 7] = sumH;
    }

    /** Places beyond the last repeat it. */
    private static void fourDots(float[] x, int[] indices, int p, float[][] vectors, float[] target) {
        int third = Math.min(indices.length - 1, p + 2);
        int fourth = Math.min(indices.length - 1, p + 3);
        float[] a = vectors[indices[p]];
        float[] b = vectors[indices[p + 1]];
        float[] c = vectors[indices[third]];
        float[] d = vectors[indices[fourth]];
        float sumA = 0;
        float sumB = 0;
        float sumC = 0;
        float sumD = 0;
        for (int k = 0; k < x.length; k++) {
            sumA += x[k] * a[k];
            sumB += x[k] * b[k];
            sumC += x[k] * c[k];
            sumD += x[k] * d[k];
        }
        target[p] = sumA;
        target[p + 1] = sumB;
        target[third] = sumC;
        target[fourth] = sumD;
    }
}
