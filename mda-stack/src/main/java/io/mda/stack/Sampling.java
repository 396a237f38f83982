package io.mda.stack;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.stack.features.Features;
import io.mda.stack.learn.Examples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Turns an inner fold into examples. */
final class Sampling {
    private Sampling() {}

    /** Deals items into parts of near-equal size, at random. With fewer items than parts, each has its own. */
    static <T> List<List<T>> deal(List<T> items, int parts, SplittableRandom random) {
        List<T> left = new ArrayList<>(items);
        List<List<T>> dealt = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            Collections.swap(left, i, random.nextInt(i, left.size()));
            if (i < parts) {
                dealt.add(new ArrayList<>());
            }
            dealt.get(i % parts).add(left.get(i));
        }
        return dealt;
    }

    /**
     * Adds every hidden pair, and a sample of the pairs that are unknown in the whole training set. An unknown pair is
     * drawn with a chance q in proportion to its weight, which raises the odds among the examples there by 1/q; the
     * offset takes that in, so the model is not biased by it.
     *
     * @param whole the pairs before any was hidden
     * @param inner those that the features were computed from
     * @param weights of each cell; a cell of weight 0 is left out, even if it is a hidden pair
     * @param unknown how many unknown pairs to expect in the sample
     */
    static void add(
            Examples examples,
            Associations whole,
            Associations inner,
            Features features,
            Matrix.Cells weights,
            double unknown,
            SplittableRandom random) {
        double total = 0;
        for (int d = 0; d < whole.diseases(); d++) {
            for (int m = 0; m < whole.mirnas(); m++) {
                total += weights.at(d, m);
            }
        }
        for (int d = 0; d < whole.diseases(); d++) {
            boolean[] known = new boolean[whole.mirnas()];
            for (int m : whole.partners(Side.DISEASE, d)) {
                known[m] = true;
            }
            for (int m = 0; m < whole.mirnas(); m++) {
                double chance = Math.min(1, weights.at(d, m) * unknown / total);
                if (chance > 0 && (known[m] ? !inner.contains(d, m) : random.nextDouble() < chance)) {
                    examples.add(features.row(d, m), known[m], features.prior(d, m) - StrictMath.log(chance));
                }
            }
        }
    }

    /** Returns each entity's weight: the popular ones are drawn more often, since the hard cases lie among them. */
    static double[] popularity(Associations inner, Side side) {
        double[] weights = new double[inner.size(side)];
        Arrays.setAll(weights, i -> StrictMath.pow(inner.degree(side, i), 0.6));
        return weights;
    }
}
