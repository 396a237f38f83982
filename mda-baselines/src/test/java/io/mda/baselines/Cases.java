package io.mda.baselines;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Datasets from matrices. */
final class Cases {
    private Cases() {}

    static Dataset of(Matrix pairs) {
        List<Pair> known = new ArrayList<>();
        for (int d = 0; d < pairs.rows(); d++) {
            for (int m = 0; m < pairs.columns(); m++) {
                if (pairs.get(d, m) > 0) {
                    known.add(new Pair(d, m));
                }
            }
        }
        return Dataset.of(
                Associations.of(numbered("disease", pairs.rows()), numbered("miRNA", pairs.columns()), known));
    }

    static Dataset of(Matrix pairs, Matrix diseases, Matrix mirnas) {
        return of(pairs)
                .offering(Side.DISEASE, "semantic", Offer.of(Similarity.of(diseases)))
                .offering(Side.MIRNA, "functional", Offer.of(Similarity.of(mirnas)));
    }

    private static Entities numbered(String label, int count) {
        return Entities.named(
                label,
                IntStream.range(100, 100 + count).mapToObj(i -> label + i).toList());
    }
}
