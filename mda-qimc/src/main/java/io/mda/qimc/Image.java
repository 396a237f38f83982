package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;
import java.util.Arrays;

/** The product {@code S W}, kept current while W changes. Once few entries of W are live, it is a sparse product. */
final class Image {
    /** The share of live entries under which the sparse product is the faster. */
    private static final double SPARSE_BELOW = 0.5;

    private static final int SAMPLE_STEP = 16;

    /** {@code S W}, one array a group. */
    final float[][] rows;
    /** The column sums of {@code S W}, over all entities. */
    final double[] sums;

    private final Algebra algebra;
    private final MergedSimilarity similarity;
    private final MagnifiedColumn[] w;
    private final FloatMatrix s;
    private final FloatMatrix operand;
    private final FloatMatrix product;
    private final float[][] columns;

    /** Follows a W that its owner goes on writing. */
    Image(Workspace work, Algebra algebra, MergedSimilarity similarity, MagnifiedColumn[] w) {
        this.algebra = algebra;
        this.similarity = similarity;
        this.w = w;
        int groups = similarity.groups();
        rows = new float[groups][w.length];
        columns = new float[w.length][groups];
        sums = new double[w.length];
        s = work.floats(groups, groups);
        s.write(similarity.rows());
        operand = work.floats(groups, w.length);
        product = work.floats(groups, w.length);
    }

    /** Multiplies anew after an update of W, in the faster way. */
    void refresh() {
        if (liveShare() < SPARSE_BELOW) {
            MagnifiedColumn.forEach(algebra, w.length, k -> sums[k] = w[k].multiplyLive(similarity, columns[k]));
            ArrayMath.transpose(columns, w.length, rows, 0);
        } else {
            multiplyDensely();
        }
    }

    /** Multiplies anew with nothing left out, and returns the product. */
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
