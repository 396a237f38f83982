package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.List;

/** The steps of {@link Fusion} in single precision and in place. Its time goes to moving memory, which this halves. */
final class RoundedFusion {
    private static final int STRIP = 32;

    private RoundedFusion() {}

    static Matrix fuse(Algebra algebra, List<Matrix> views, List<Neighbours> local, int rounds, boolean renormalise) {
        int n = views.get(0).rows();
        List<Diffusion> diffusions = local.stream().map(Neighbours::toDiffusion).toList();
        float[][][] status = new float[views.size()][n][n];
        float[][] spare = new float[n][n];
        for (int v = 0; v < status.length; v++) {
            normalise(algebra, views.get(v), status[v]);
        }
        for (int round = 0; round < rounds; round++) {
            Workspace.stopIfInterrupted();
            ArrayMath.forEachRow(algebra, n, i -> replaceByMeanOfOthers(status, i));
            for (int v = 0; v < status.length; v++) {
                diffusions.get(v).apply(algebra, status[v], spare);
                if (renormalise) {
                    normalise(algebra, symmetrised(algebra, status[v], 1, spare), status[v]);
                }
            }
        }
        ArrayMath.forEachRow(algebra, n, i -> {
            for (int v = 1; v < status.length; v++) {
                ArrayMath.add(1, status[v][i], status[0][i]);
            }
        });
        return symmetrised(algebra, status[0], 1.0 / status.length, spare);
    }

    /** Writes {@code (P + P') / 2} for a symmetric S. */
    private static void normalise(Algebra algebra, Matrix s, float[][] target) {
        double[] scales = Fusion.scales(s);
        ArrayMath.forEachStrip(algebra, s.rows(), STRIP, (start, end) -> {
            double[] row = new double[s.rows()];
            for (int i = start; i < end; i++) {
                s.copyColumn(i, row);
                scale(row, scales[i], scales);
                row[i] = 0.5;
                FloatMatrix.round(row, target[i]);
            }
        });
    }

    private static void scale(double[] row, double own, double[] others) {
        for (int j = 0; j < row.length; j++) {
            row[j] = row[j] * own + row[j] * others[j];
        }
    }

    private static void replaceByMeanOfOthers(float[][][] status, int i) {
        if (status.length == 3) {
            averageOthers(status[0][i], status[1][i], status[2][i]);
            return;
        }
        // Taking each from the total would lose a small entry beside a large one.
        float[][] means = new float[status.length][status[0][i].length];
        for (int v = 0; v < status.length; v++) {
            for (int other = 1; other < status.length; other++) {
                ArrayMath.add(1f / (status.length - 1), status[(v + other) % status.length][i], means[v]);
            }
        }
        for (int v = 0; v < status.length; v++) {
            System.arraycopy(means[v], 0, status[v][i], 0, means[v].length);
        }
    }

    /** The usual three views, in a single pass. */
    private static void averageOthers(float[] a, float[] b, float[] c) {
        for (int j = 0; j < a.length; j++) {
            float first = a[j];
            float second = b[j];
            float third = c[j];
            a[j] = 0.5f * (second + third);
            b[j] = 0.5f * (first + third);
            c[j] = 0.5f * (first + second);
        }
    }

    /** Returns {@code scale (X + X') / 2}, and spoils the spare square. */
    private static Matrix symmetrised(Algebra algebra, float[][] x, double scale, float[][] spare) {
        int n = x.length;
        ArrayMath.forEachStrip(
                algebra,
                n,
                STRIP,
                (start, end) -> ArrayMath.transpose(Arrays.copyOfRange(x, start, end), end - start, spare, start));
        double[] values = new double[n * n];
        ArrayMath.forEachRow(algebra, n, i -> {
            ArrayMath.add(1, x[i], spare[i]);
            widen(spare[i], scale / 2, values, i * n);
        });
        return Matrix.wrap(n, n, values);
    }

    private static void widen(float[] row, double scale, double[] target, int start) {
        for (int j = 0; j < row.length; j++) {
            target[start + j] = scale * row[j];
        }
    }
}
