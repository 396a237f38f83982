package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;

/**
 * One side of {@code Z = (Sd W)(Sm H')'}: a factor W, entities by rank, and its image {@code S W}.
 *
 * <p>Most of W falls by tens of orders of magnitude within thirty rounds, and some of it comes back later. So W is kept
 * in double precision, while the product takes only those entries that single precision would not round away; once
 * they are few, it is a sparse product.
 */
final class Factor {
    /** Half a unit in the last place of a float: an entry this much smaller than its own image adds nothing to it. */
    private static final double ROUNDING = 0x1p-24;
    /** The share of entries under which the sparse product is the faster. */
    private static final double SPARSE_BELOW = 0.2;

    private static final int STRIP = 16;

    private final Algebra algebra;
    private final MergedSimilarity similarity;
    private final int size;
    private final int rank;
    private final double[] inverseRowSums;
    private final FloatMatrix s;
    private final FloatMatrix gradient;
    private final FloatMatrix operand;
    private final FloatMatrix product;

    // One array for each of the rank components.
    private final double[][] w;
    private final float[][] image;
    private final int[][] liveIndices;
    private final float[][] liveValues;
    private final int[] liveCounts;
    private final double[] imageSums;

    private final float[][] imageRows;

    Factor(Workspace work, Algebra algebra, MergedSimilarity similarity, Matrix start) {
        this.algebra = algebra;
        this.similarity = similarity;
        size = similarity.groups();
        rank = start.columns();
        inverseRowSums =
                Arrays.stream(similarity.rowSums()).map(Factor::inverse).toArray();
        s = work.floats(size, size);
        s.write(similarity.rows());
        gradient = work.floats(rank, size);
        operand = work.floats(size, rank);
        product = work.floats(size, rank);
        w = new double[rank][size];
        image = new float[rank][size];
        liveIndices = new int[rank][size];
        liveValues = new float[rank][size];
        liveCounts = new int[rank];
        imageSums = new double[rank];
        imageRows = new float[size][rank];
        for (int k = 0; k < rank; k++) {
            for (int i = 0; i < start.rows(); i++) {
                w[k][groupOf(i)] += start.get(i, k);
            }
        }
        rescale(1);
    }

    private static double inverse(double value) {
        return value > Double.MIN_NORMAL ? 1 / value : 0;
    }

    int groups() {
        return size;
    }

    int groupOf(int entity) {
        return similarity.groupOf()[entity];
    }

    /** Returns {@code S W}, one array a group. */
    float[][] imageRows() {
        return imageRows;
    }

    /** Returns the sum of all of Z. */
    double total(Factor other) {
        double total = 0;
        for (int k = 0; k < rank; k++) {
            total += imageSums[k] * other.imageSums[k];
        }
        return total;
    }

    /** Multiplies W by a number, and takes its image anew with nothing rounded away. */
    void rescale(double scale) {
        float[] ones = new float[size];
        Arrays.fill(ones, 1);
        double[] scales = new double[size];
        Arrays.fill(scales, 1);
        for (int k = 0; k < rank; k++) {
            Arrays.fill(image[k], 0);
            multiply(k, ones, scales, scale);
        }
        refreshImage();
    }

    /** Takes a group's row of {@code G = (A/Z) (the other image)}. */
    void setGradient(int group, float[] row) {
        gradient.writeColumn(group, row);
    }

    /** {@code W <- W * (S G) / (S J (the other image))}; the denominator is an outer product of sums. */
    void update(Factor other) {
        product.multiply(1, s, false, gradient, true, 0);
        algebra.forEach(strips(rank), strip -> {
            float[] numerators = new float[size];
            for (int k = strip * STRIP; k < Math.min(rank, (strip + 1) * STRIP); k++) {
                product.readColumn(k, numerators);
                multiply(k, numerators, inverseRowSums, inverse(other.imageSums[k]));
            }
        });
        refreshImage();
    }

    /** Multiplies a component entry by entry, and lists the entries that count towards its image. */
    private void multiply(int k, float[] numerators, double[] scales, double scale) {
        double[] values = w[k];
        float[] before = image[k];
        double[] rowSums = similarity.rowSums();
        int[] indices = liveIndices[k];
        float[] live = liveValues[k];
        int count = 0;
        double sum = 0;
        for (int g = 0; g < values.length; g++) {
            double value = values[g] * (numerators[g] * scales[g] * scale);
            values[g] = value;
            if (value > ROUNDING * before[g] + 1e-25) {
                indices[count] = g;
                live[count++] = (float) value;
                sum += value * rowSums[g];
            }
        }
        liveCounts[k] = count;
        imageSums[k] = sum;
    }

    private void refreshImage() {
        if (Arrays.stream(liveCounts).asLongStream().sum() < SPARSE_BELOW * size * rank) {
            algebra.forEach(
                    rank,
                    k -> Sparse.combine(liveCounts[k], liveIndices[k], liveValues[k], similarity.rows(), image[k]));
        } else {
            float[] column = new float[size];
            for (int k = 0; k < rank; k++) {
                Arrays.fill(column, 0);
                for (int p = 0; p < liveCounts[k]; p++) {
                    column[liveIndices[k][p]] = liveValues[k][p];
                }
                operand.writeColumn(k, column);
            }
            product.setProduct(s, operand);
            product.read(image);
        }
        algebra.forEach(strips(size), strip -> transposeImage(strip * STRIP, Math.min(size, (strip + 1) * STRIP)));
    }

    private void transposeImage(int start, int end) {
        for (int g = start; g < end; g++) {
            float[] row = imageRows[g];
            for (int k = 0; k < row.length; k++) {
                row[k] = image[k][g];
            }
        }
    }

    private static int strips(int length) {
        return (length + STRIP - 1) / STRIP;
    }

    /** Returns {@code S W} for all entities. */
    Matrix image() {
        return Matrix.of(similarity.groupOf().length, rank, (i, k) -> image[k][groupOf(i)]);
    }
}
