package io.mda.stack;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.linalg.ArrayMath;
import io.mda.stack.features.Features;
import io.mda.stack.learn.Examples;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Turns an inner fold into examples. */
final class ExampleSampling {
    private ExampleSampling() {}

    /**
     * Adds every hidden pair, and a sample of the pairs that are unknown in the whole training set. An unknown pair is
     * drawn with a chance q in proportion to its weight, which raises the odds among the examples there by 1/q; the
     * offset takes that in, so the model is not biased by it.
     *
     * @param whole the pairs before any was hidden
     * @param hidden those of them to learn from
     * @param weights of each side's entities, whose product weighs a cell. A cell of weight 0 is left out, even if it is a hidden pair
     * @param unknown how many unknown pairs to expect in the sample
     */
    static void add(
            Examples examples,
            Associations whole,
            List<Pair> hidden,
            Features features,
            Function<Side, double[]> weights,
            double unknown,
            SplittableRandom random) {
        Set<Pair> positives = Set.copyOf(hidden);
        double[] ofDiseases = weights.apply(Side.DISEASE);
        double[] ofMirnas = weights.apply(Side.MIRNA);
        double rate = unknown / (ArrayMath.sum(ofDiseases) * ArrayMath.sum(ofMirnas));
        for (int d = 0; d < whole.diseases(); d++) {
            if (ofDiseases[d] == 0) {
                continue;
            }
            boolean[] known = new boolean[whole.mirnas()];
            for (int m : whole.partners(Side.DISEASE, d)) {
                known[m] = true;
            }
            for (int m = 0; m < whole.mirnas(); m++) {
                double chance = Math.min(1, ofDiseases[d] * ofMirnas[m] * rate);
                if (chance > 0 && (known[m] ? positives.contains(new Pair(d, m)) : random.nextDouble() < chance)) {
                    examples.add(features.row(d, m), known[m], features.prior(d, m) - StrictMath.log(chance));
                }
            }
        }
    }

    /** Returns the miRNAs' weights in a split. One that the split does not test has none, since its missing pairs prove nothing. */
    static double[] mirnaPopularity(Associations inner, Split split) {
        double[] weights = popularity(inner, Side.MIRNA);
        split.candidates().skippedMirnas().forEach(m -> weights[m] = 0);
        return weights;
    }

    /** Returns each entity's weight: the popular ones are drawn more often, since the hard cases lie among them. */
    static double[] popularity(Associations inner, Side side) {
        double[] weights = new double[inner.size(side)];
        Arrays.setAll(weights, i -> StrictMath.pow(inner.degree(side, i), 0.6));
        return weights;
    }
}
