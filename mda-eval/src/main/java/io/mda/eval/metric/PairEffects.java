package io.mda.eval.metric;

import io.mda.api.RankedPair;
import java.util.List;

/** A built-in metric that can say how far each held-out pair moves it, and so has an influence for miRNAs as well as diseases. */
interface PairEffects {
    /**
     * Returns each pair's effect, in order: the number of pairs that count, times the derivative of the metric by the pair's
     * weight, plus the metric itself. It is NaN for a pair that does not count.
     */
    double[] pairEffects(List<RankedPair> heldOut);

    /** Returns how much each pair counts, in order and in any unit. */
    default double[] pairWeights(List<RankedPair> heldOut) {
        return heldOut.stream().mapToDouble(pair -> 1).toArray();
    }

    /** Returns the factor of the sums that {@link CandidateEffects} has for the metric. */
    default double candidateScale(List<RankedPair> heldOut) {
        return 1;
    }

    /** Returns the key of those sums, given the metric's id. */
    default String candidateKey(String metric) {
        return metric;
    }

    /** A metric whose effects depend on its parameters. */
    interface WithParameters<P> {
        PairEffects effects(P parameters);
    }
}
