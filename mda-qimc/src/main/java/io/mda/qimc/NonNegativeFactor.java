package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.Arrays;

/** One side of {@code Z = (Sd W)(Sm H')'}: a factor W, with a row for each group of entities, and its image {@code S W}, which is kept current. */
final class NonNegativeFactor {
    /** The share of live entries under which the sparse product is the faster. */
    private static final double SPARSE_BELOW = 0.5;

    private static final int SAMPLE_STEP = 16;

    /** {@code S W}, one array a group. */
    final float[][] rows;

    /** The column sums of {@code S W}, over all entities. */
    final double[] sums;

    final MergedSimilarity similarity;

    final int rank;

    private final Algebra algebra;
    private final MagnifiedColumn[] w;
    private final float[] inverseRowSums;
    private final FloatMatrix s;
    private final FloatMatrix operand;
    private final FloatMatrix product;
    private final float[][] columns;

    NonNegativeFactor(Workspace work, Algebra algebra, MergedSimilarity similarity, Matrix start) {
        this.algebra = algebra;
        this.similarity = similarity;
        rank = start.columns();
        w = MagnifiedColumn.of(similarity.sumByGroup(start));
        inverseRowSums = new float[groups()];
        for (int g = 0; g < groups(); g++) {
            inverseRowSums[g] = inverse(similarity.rowSums()[g]);
        }
        rows = new float[groups()][rank];
        columns = new float[rank][groups()];
        sums = new double[rank];
        s = work.floats(groups(), groups());
        s.write(similarity.rows());
        operand = work.floats(groups(), rank);
        product = work.floats(groups(), rank);
    }

    int groups() {
        return similarity.groups();
    }

    int groupOf(int entity) {
        return similarity.groupOf()[entity];
    }

    /**
     * {@code W = W * numerator / (S J R)}, where R is the other side's image. Cell (g, k) of the denominator is the sum
     * of row g of S times the sum of column k of R.
     */
    void update(FloatMatrix numerator, NonNegativeFactor other) {
        MagnifiedColumn.forEach(
                algebra, rank, k -> w[k].multiply(numerator, k, inverseRowSums, inverse(other.sums[k])));
        refresh();
    }

    /** Multiplies W by a number. */
    void rescale(double scale) {
        for (MagnifiedColumn column : w) {
            column.multiply((float) scale);
        }
        multiplyDensely();
    }

    private static float inverse(double value) {
        return value > MagnifiedColumn.SMALLEST_LIVE ? (float) (1 / value) : 0;
    }

    /** Returns the sum of all of Z. */
    double total(NonNegativeFactor other) {
        return ArrayMath.dot(sums, other.sums);
    }

    /** Returns Z for all entities, with this side as the rows. */
    Matrix scores(Workspace work, NonNegativeFactor other) {
        FloatMatrix scores = work.floats(groups(), other.groups());
        scores.multiply(1, multiplyDensely(), false, other.multiplyDensely(), true, 0);
        float[][] z = new float[other.groups()][groups()];
        scores.read(z);
        return Matrix.of(
                similarity.groupOf().length,
                other.similarity.groupOf().length,
                (i, j) -> z[other.groupOf(j)][groupOf(i)]);
    }

    /** Computes the image anew after an update of W, in the faster way. */
    void refresh() {
        if (liveShare() < SPARSE_BELOW) {
            MagnifiedColumn.forEach(algebra, w.length, k -> sums[k] = w[k].multiplyLive(similarity, columns[k]));
            ArrayMath.transpose(columns, w.length, rows, 0);
        } else {
            multiplyDensely();
        }
    }

    /** Computes the image anew with nothing left out, and returns the product. */
    FloatMatrix multiplyDensely() {
        Arrays.setAll(sums, k -> w[k].writeTo(operand, k, similarity.rowSums()));
        product.setProduct(s, operand);
        product.read(columns);
        ArrayMath.transpose(columns, w.length, rows, 0);
        return product;
    }

    /** Estimates the share of live entries from a sample of the columns. */
    private double liveShare() {
        double count = 0;
        int sampled = 0;
        for (int k = 0; k < w.length; k += SAMPLE_STEP) {
            count += w[k].listLive(columns[k]);
            sampled++;
        }
        return count / sampled / rows.length;
    }
}
