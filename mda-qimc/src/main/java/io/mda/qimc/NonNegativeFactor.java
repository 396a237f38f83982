package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Workspace;

/** One side of {@code Z = (Sd W)(Sm H')'}: a factor W, with a row for each group of entities, and its {@link Image}. */
final class NonNegativeFactor {
    final MergedSimilarity similarity;
    final Image image;
    final int rank;

    private final Algebra algebra;
    private final MagnifiedColumn[] w;
    private final float[] inverseRowSums;

    NonNegativeFactor(Workspace work, Algebra algebra, MergedSimilarity similarity, Matrix start) {
        this.algebra = algebra;
        this.similarity = similarity;
        rank = start.columns();
        w = MagnifiedColumn.of(similarity.sumByGroup(start));
        inverseRowSums = new float[groups()];
        for (int g = 0; g < groups(); g++) {
            inverseRowSums[g] = inverse(similarity.rowSums()[g]);
        }
        image = new Image(work, algebra, similarity, w);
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
                algebra, rank, k -> w[k].multiply(numerator, k, inverseRowSums, inverse(other.image.sums[k])));
        image.refresh();
    }

    /** Multiplies W by a number. */
    void rescale(double scale) {
        for (MagnifiedColumn column : w) {
            column.multiply((float) scale);
        }
        image.multiplyDensely();
    }

    private static float inverse(double value) {
        return value > MagnifiedColumn.SMALLEST_LIVE ? (float) (1 / value) : 0;
    }

    /** Returns the sum of all of Z. */
    double total(NonNegativeFactor other) {
        return ArrayMath.dot(image.sums, other.image.sums);
    }

    /** Returns Z for all entities, with this side as the rows. */
    Matrix scores(Workspace work, NonNegativeFactor other) {
        FloatMatrix product = work.floats(groups(), other.groups());
        product.multiply(1, image.multiplyDensely(), false, other.image.multiplyDensely(), true, 0);
        float[][] z = new float[other.groups()][groups()];
        product.read(z);
        return Matrix.of(
                similarity.groupOf().length,
                other.similarity.groupOf().length,
                (i, j) -> z[other.groupOf(j)][groupOf(i)]);
    }
}
