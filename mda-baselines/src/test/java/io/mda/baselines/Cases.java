package io.mda.baselines;

import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.testkit.MadeUp;
import java.util.ArrayList;
import java.util.List;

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
        return MadeUp.of(pairs.rows(), pairs.columns(), known);
    }

    static Dataset of(Matrix pairs, Matrix diseases, Matrix mirnas) {
        return of(pairs)
                .offering(Side.DISEASE, "semantic", Offer.of(Similarity.of(diseases)))
                .offering(Side.MIRNA, "functional", Offer.of(Similarity.of(mirnas)));
    }
}
