package io.mda.eval.predict.enrichment;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Benjamini and Hochberg's adjustment of p-values. */
public final class FalseDiscoveryRate {
    private FalseDiscoveryRate() {}

    /** Returns the adjusted values in the same order. A NaN is no test, and stays. */
    public static double[] of(double[] p) {
        List<Integer> order = IntStream.range(0, p.length)
                .filter(i -> !Double.isNaN(p[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> p[i]))
                .toList();
        double[] adjusted = p.clone();
        double least = 1;
        for (int rank = order.size(); rank > 0; rank--) {
            int i = order.get(rank - 1);
            least = Math.min(least, p[i] * order.size() / rank);
            adjusted[i] = least;
        }
        return adjusted;
    }
}
