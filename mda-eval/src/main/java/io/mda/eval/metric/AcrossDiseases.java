package io.mda.eval.metric;

import io.mda.api.RankedPair;
import java.util.List;

/** A built-in metric that ranks a held-out pair against other diseases' candidates too, so that its terms are not independent. */
interface AcrossDiseases {
    /**
     * Returns each pair's effect, in order: the number of pairs that count, times the derivative of the metric by the pair's
     * weight, plus the metric itself. It is NaN for a pair that does not count.
     */
    double[] pairEffects(List<RankedPair> heldOut);
}
