package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Rank;
import io.mda.api.Side;
import io.mda.api.Training;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * QIMCMDA's rank: a {@link Rank}, or {@code pca} for the number of principal components that hold 95% of the variance
 * of the miRNA profiles.
 *
 * @param fixed the count or percentage; null for {@code pca}
 */
public record Components(@Nullable Rank fixed) {
    private static final String PCA = "pca";
    private static final double VARIANCE_HELD = 0.95;

    /** Reads a count, a percentage or {@code pca}. */
    public static Components parse(String text) {
        try {
            return new Components(text.equals(PCA) ? null : Rank.parse(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + ", or " + PCA, e);
        }
    }

    int of(Training training) {
        Associations known = training.associations();
        return fixed == null ? training.shared(new Principal()) : atMost(known.diseases(), known.mirnas());
    }

    int atMost(int diseases, int mirnas) {
        return fixed == null ? Math.min(diseases, mirnas) : fixed.of(diseases, mirnas);
    }

    @Override
    public String toString() {
        return fixed == null ? PCA : fixed.toString();
    }

    private record Principal() implements Training.Derivation<Integer> {
        @Override
        public Integer derive(Training training) {
            Associations known = training.associations();
            Matrix a = known.toMatrix();
            Matrix centred = Matrix.of(
                    a.rows(),
                    a.columns(),
                    (d, m) -> a.get(d, m) - (double) known.degree(Side.DISEASE, d) / a.columns());
            Algebra algebra = training.algebra();
            double[] variances = algebra.eigen(
                            a.rows() <= a.columns()
                                    ? algebra.timesTranspose(centred, centred)
                                    : algebra.transposeTimes(centred, centred))
                    .values();
            // The allowance keeps rounding, and so the back end, from deciding a share of exactly 95%.
            double missing = (VARIANCE_HELD - 1e-12) * Arrays.stream(variances).sum();
            int count = 0;
            while (missing > 0 && count < variances.length) {
                missing -= variances[variances.length - ++count];
            }
            return Math.max(1, count);
        }
    }
}
