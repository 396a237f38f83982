package io.mda.linalg;

import io.mda.api.Algebra;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Loops over plain arrays, for a solver's inner steps. A matrix is one array a row here: the compiler vectorises that. */
public final class ArrayMath {
    private ArrayMath() {}

    /** Works on a run of rows. */
    @FunctionalInterface
    public interface Strip {
        /** Takes the rows from {@code start} up to, but without, {@code end}. */
        void run(int start, int end);
    }

    /** Visits all rows in strips of a width, on the algebra's threads. */
    public static void forEachStrip(Algebra algebra, int rows, int width, Strip strip) {
        algebra.forEach(
                (rows + width - 1) / width, index -> strip.run(index * width, Math.min(rows, (index + 1) * width)));
    }

    /** Visits every row, in strips that are long enough to be worth a thread. */
    public static void forEachRow(Algebra algebra, int rows, IntConsumer body) {
        forEachStrip(algebra, rows, 32, (start, end) -> {
            for (int i = start; i < end; i++) {
                body.accept(i);
            }
        });
    }

    public static double sum(double[] x) {
        double sum = 0;
        int k = 0;
        for (; k + 3 < x.length; k += 4) {
            sum += (x[k] + x[k + 1]) + (x[k + 2] + x[k + 3]);
        }
        for (; k < x.length; k++) {
            sum += x[k];
        }
        return sum;
    }

    public static double dot(double[] x, double[] y) {
        double sum = 0;
        int i = 0;
        for (; i + 3 < x.length; i += 4) {
            sum += (x[i] * y[i] + x[i + 1] * y[i + 1]) + (x[i + 2] * y[i + 2] + x[i + 3] * y[i + 3]);
        }
        for (; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    /** Returns the dot product, summed in double precision. */
    public static double dot(float[] x, float[] y) {
        double sum = 0;
        int i = 0;
        for (; i + 3 < x.length; i += 4) {
            sum += (x[i] * y[i] + x[i + 1] * y[i + 1]) + (x[i + 2] * y[i + 2] + x[i + 3] * y[i + 3]);
        }
        for (; i < x.length; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    /** Adds {@code weight x} to the target. */
    public static void add(float weight, float[] x, float[] target) {
        for (int k = 0; k < target.length; k++) {
            target[k] += weight * x[k];
        }
    }

    /** Adds {@code weight x} to the target. */
    public static void add(double weight, double[] x, double[] target) {
        for (int k = 0; k < target.length; k++) {
            target[k] += weight * x[k];
        }
    }

    /** Multiplies a vector by a factor, in place. */
    public static void scale(double factor, double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= factor;
        }
    }

    /** Raises each value of the target to at least that of the floor. */
    public static void raise(double[] target, double[] floor) {
        for (int d = 0; d < target.length; d++) {
            target[d] = Math.max(target[d], floor[d]);
        }
    }

    /** Raises each value of the target to at least that of the floor. */
    public static void raise(float[] target, float[] floor) {
        for (int d = 0; d < target.length; d++) {
            target[d] = Math.max(target[d], floor[d]);
        }
    }

    /** Returns the quotient, or 0 for a denominator of 0: every real fold has empty rows. */
    public static double divide(double numerator, double denominator) {
        return denominator == 0 ? 0 : numerator / denominator;
    }

    /**
     * Replaces each x by {@code 1 / (1 + exp(-x))}, to within 2e-6. {@code exp(-x)} is the 64th power of a short series in {@code -x / 64},
     * which the compiler can vectorise, unlike a call.
     */
    public static void sigmoid(float[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] = Math.max(-20, Math.min(20, x[i])) * (-1f / 64);
        }
        for (int i = 0; i < x.length; i++) {
            float t = x[i];
            x[i] = 1 + t * (1 + t * (0.5f + t * (1f / 6 + t * (1f / 24))));
        }
        for (int i = 0; i < x.length; i++) {
            float power = x[i] * x[i];
            power *= power;
            power *= power;
            power *= power;
            power *= power;
            x[i] = 1 / (1 + power * power);
        }
    }

    /** Returns {@code X + X'} for a square X, cell after cell. */
    public static double[] plusTranspose(Algebra algebra, double[][] x) {
        int n = x.length;
        double[] sum = new double[n * n];
        forEachStrip(algebra, n, 8, (start, end) -> {
            for (int i = 0; i < n; i++) {
                double[] row = x[i];
                for (int j = start; j < end; j++) {
                    sum[i + j * n] = row[j] + x[j][i];
                }
            }
        });
        return sum;
    }

    /** Writes the first so many rows of the source to the target's columns, from a column on. */
    public static void transpose(float[][] source, int rows, float[][] target, int from) {
        int j = 0;
        for (; j + 4 <= target.length; j += 4) {
            float[] a = target[j];
            float[] b = target[j + 1];
            float[] c = target[j + 2];
            float[] d = target[j + 3];
            for (int i = 0; i < rows; i++) {
                float[] row = source[i];
                d[from + i] = row[j + 3];
                a[from + i] = row[j];
                b[from + i] = row[j + 1];
                c[from + i] = row[j + 2];
            }
        }
        for (; j < target.length; j++) {
            for (int i = 0; i < rows; i++) {
                target[j][from + i] = source[i][j];
            }
        }
    }

    /** Returns Pearson's correlation; 0 where one side is constant. */
    public static double correlation(double[] x, double[] y) {
        double meanX = Arrays.stream(x).average().orElse(0);
        double meanY = Arrays.stream(y).average().orElse(0);
        double xy = 0;
        double xx = 0;
        double yy = 0;
        for (int i = 0; i < x.length; i++) {
            xy += (x[i] - meanX) * (y[i] - meanY);
            xx += (x[i] - meanX) * (x[i] - meanX);
            yy += (y[i] - meanY) * (y[i] - meanY);
        }
        return xx * yy > 0 ? xy / Math.sqrt(xx * yy) : 0;
    }
}
