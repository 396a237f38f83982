package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;

/**
 * One side of {@code Z = (Sd W)(Sm H')'}: a factor W, with a row for each group of entities, and its image {@code S W}.
 *
 * <p>Most of W falls by tens of orders of magnitude within thirty rounds, and some of it comes back later. So W is kept
 * magnified, to leave room below, while the product takes only the live entries, those that rounding would not lose.
 * Once they are few, it is a sparse product.
 */
final class Factor {
    /**
     * An entry this much smaller than its own image is left out of the product. The rounding error of a float's sum over
     * some hundred terms is as large.
     */
    private static final float ROUNDING = 0x1p-20f;
    /** Below this an entry is never live, so that few products are subnormal. */
    private static final float SMALLEST_LIVE = 1e-25f;

    private static final float MAGNIFIED = 0x1p80f;
    /** Keeps the magnified W clear of subnormals; it is 1e-54 of a typical entry. */
    private static final float FLOOR = 1e-30f;

    private static final float FLUSH = MAGNIFIED * SMALLEST_LIVE * 0x1p24f;
    /** The share of live entries under which the sparse product is the faster. */
    private static final double SPARSE_BELOW = 0.5;

    private static final int SAMPLE_STEP = 16;
    private static final int STRIP = 32;

    private final Algebra algebra;
    private final MergedSimilarity similarity;
    private final int size;
    private final int rank;
    private final FloatMatrix s;
    private final FloatMatrix operand;
    private final FloatMatrix product;
    private final float[][] w;
    private final float[][] image;
    private final Live byGroup;
    private final Live byComponent;
    private final float[][] imageByComponent;
    private final double[] imageSums;

    /** The live entries of each row or column. */
    private record Live(int[] counts, int[][] indices, float[][] values) {
        Live(int lists, int longest) {
            this(new int[lists], new int[lists][longest], new float[lists][longest]);
        }
    }

    Factor(Workspace work, Algebra algebra, MergedSimilarity similarity, Matrix start) {
        this.algebra = algebra;
        this.similarity = similarity;
        size = similarity.groups();
        rank = start.columns();
        s = work.floats(size, size);
        s.write(similarity.rows());
        operand = work.floats(rank, size);
        product = work.floats(rank, size);
        w = new float[size][rank];
        image = new float[size][rank];
        byGroup = new Live(size, rank);
        byComponent = new Live(rank, size);
        imageByComponent = new float[rank][size];
        imageSums = new double[rank];
        for (int k = 0; k < rank; k++) {
            for (int i = 0; i < start.rows(); i++) {
                w[groupOf(i)][k] += MAGNIFIED * (float) start.get(i, k);
            }
        }
    }

    private static float inverse(double value) {
        return value > SMALLEST_LIVE ? (float) (1 / value) : 0;
    }

    int groups() {
        return size;
    }

    int rank() {
        return rank;
    }

    int groupOf(int entity) {
        return similarity.groupOf()[entity];
    }

    float[][] similarityRows() {
        return similarity.rows();
    }

    /** Returns {@code S W}, one array a group. */
    float[][] imageRows() {
        return image;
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
        float[] ones = new float[rank];
        Arrays.fill(ones, 1);
        for (int g = 0; g < size; g++) {
            multiply(w[g], ones, ones, (float) scale);
        }
        multiplyDensely();
    }

    /** {@code W = W * numerator / (S J R)}, where the denominator is the outer product of the sums of S and of R. */
    void update(FloatMatrix numerator, Factor other) {
        boolean dense = liveShare() >= SPARSE_BELOW;
        float[] scales = new float[rank];
        for (int k = 0; k < rank; k++) {
            scales[k] = inverse(other.imageSums[k]);
        }
        algebra.forEach((size + STRIP - 1) / STRIP, strip -> {
            float[] row = new float[rank];
            for (int g = strip * STRIP; g < Math.min(size, (strip + 1) * STRIP); g++) {
                numerator.readColumn(g, row);
                multiply(w[g], row, scales, inverse(similarity.rowSums()[g]));
                if (!dense) {
                    listLive(g, row);
                }
            }
        });
        if (dense) {
            multiplyDensely();
        } else {
            multiplySparsely();
        }
    }

    /** Estimates the share of live entries from a sample of the rows. */
    private double liveShare() {
        float[] margins = new float[rank];
        double live = 0;
        int rows = 0;
        for (int g = 0; g < size; g += SAMPLE_STEP) {
            listLive(g, margins);
            live += byGroup.counts()[g];
            rows++;
        }
        return live / rows / rank;
    }

    private static void multiply(float[] values, float[] numerators, float[] scales, float scale) {
        for (int k = 0; k < values.length; k++) {
            values[k] = values[k] * (numerators[k] * scales[k] * scale) + FLOOR;
        }
    }

    private void listLive(int g, float[] margins) {
        float[] values = w[g];
        setMargins(values, image[g], margins);
        int[] indices = byGroup.indices()[g];
        int count = 0;
        for (int k = 0; k < margins.length; k++) {
            indices[count] = k;
            // Counting by the sign bit avoids a branch that no processor could predict.
            count += Float.floatToRawIntBits(margins[k]) >>> 31;
        }
        float[] live = byGroup.values()[g];
        for (int p = 0; p < count; p++) {
            live[p] = values[indices[p]] * (1 / MAGNIFIED);
        }
        byGroup.counts()[g] = count;
    }

    /** A margin is negative for a live entry. */
    private static void setMargins(float[] values, float[] before, float[] margins) {
        for (int k = 0; k < margins.length; k++) {
            margins[k] = (MAGNIFIED * ROUNDING) * before[k] + MAGNIFIED * SMALLEST_LIVE - values[k];
        }
    }

    private void multiplyDensely() {
        float[] row = new float[rank];
        float[] sums = new float[rank];
        for (int g = 0; g < size; g++) {
            reduce(w[g], row);
            operand.writeColumn(g, row);
            Sparse.add((float) similarity.rowSums()[g], row, sums);
        }
        Arrays.setAll(imageSums, k -> sums[k]);
        product.setProduct(operand, s);
        product.read(image);
    }

    /** Undoes the magnification. Adding and taking away a constant rounds the tiny entries to 0 without a branch. */
    private static void reduce(float[] magnified, float[] target) {
        for (int k = 0; k < target.length; k++) {
            target[k] = ((magnified[k] + FLUSH) - FLUSH) * (1 / MAGNIFIED);
        }
    }

    private void multiplySparsely() {
        Arrays.fill(imageSums, 0);
        Arrays.fill(byComponent.counts(), 0);
        for (int g = 0; g < size; g++) {
            listByComponent(g);
        }
        algebra.forEach(
                rank,
                k -> Sparse.combine(
                        byComponent.counts()[k],
                        byComponent.indices()[k],
                        byComponent.values()[k],
                        similarity.rows(),
                        imageByComponent[k]));
        algebra.forEach(
                (size + STRIP - 1) / STRIP,
                strip -> transposeImage(strip * STRIP, Math.min(size, (strip + 1) * STRIP)));
    }

    private void listByComponent(int g) {
        int[] indices = byGroup.indices()[g];
        float[] values = byGroup.values()[g];
        double rowSum = similarity.rowSums()[g];
        for (int p = 0, count = byGroup.counts()[g]; p < count; p++) {
            int k = indices[p];
            int place = byComponent.counts()[k]++;
            byComponent.indices()[k][place] = g;
            byComponent.values()[k][place] = values[p];
            imageSums[k] += values[p] * rowSum;
        }
    }

    private void transposeImage(int start, int end) {
        int g = start;
        for (; g + 3 < end; g += 4) {
            transposeFour(g);
        }
        for (; g < end; g++) {
            for (int k = 0; k < rank; k++) {
                image[g][k] = imageByComponent[k][g];
            }
        }
    }

    private void transposeFour(int g) {
        float[] a = image[g];
        float[] b = image[g + 1];
        float[] c = image[g + 2];
        float[] d = image[g + 3];
        for (int k = 0; k < rank; k++) {
            float[] component = imageByComponent[k];
            d[k] = component[g + 3];
            c[k] = component[g + 2];
            b[k] = component[g + 1];
            a[k] = component[g];
        }
    }

    /** Returns Z for all entities, with this side as the rows and nothing left out of either image. */
    Matrix scores(Workspace work, Factor other) {
        multiplyDensely();
        other.multiplyDensely();
        FloatMatrix z = work.floats(size, other.size);
        z.multiply(1, product, true, other.product, false, 0);
        int[] groups = similarity.groupOf();
        int columns = other.similarity.groupOf().length;
        double[] scores = new double[groups.length * columns];
        float[] column = new float[size];
        for (int j = 0; j < columns; j++) {
            z.readColumn(other.groupOf(j), column);
            expand(column, groups, scores, j * groups.length);
        }
        return Matrix.wrap(groups.length, columns, scores);
    }

    private static void expand(float[] byGroup, int[] groups, double[] target, int start) {
        for (int i = 0; i < groups.length; i++) {
            target[start + i] = byGroup[groups[i]];
        }
    }
}
