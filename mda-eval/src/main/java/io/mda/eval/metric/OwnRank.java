package io.mda.eval.metric;

import io.mda.api.About;
import io.mda.api.NoParameters;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import java.util.List;

/**
 * Metrics of each held-out pair's rank among its own disease's candidates, averaged over pairs. The other held-out pairs take no place
 * in that list. Ties give the expected value over their orders.
 */
public final class OwnRank {
    private OwnRank() {}

    private abstract static class OfRank<P extends Record> extends Share<P> implements PairEffects.WithParameters<P> {
        /** Returns the mean gain of the ranks from the first to the last. */
        abstract double gain(int first, int last, P parameters);

        private double gain(Standing standing, P parameters) {
            return standing.candidates() == 0
                    ? Double.NaN
                    : gain(standing.above() + 1, standing.above() + standing.tied() + 1, parameters);
        }

        @Override
        public List<Term> terms(List<RankedPair> heldOut, P parameters) {
            return heldOut.stream()
                    .filter(ranked -> ranked.inDisease().candidates() > 0)
                    .map(ranked -> new Term(ranked.pair().disease(), gain(ranked.inDisease(), parameters)))
                    .toList();
        }

        @Override
        public PairEffects effects(P parameters) {
            return heldOut -> heldOut.stream()
                    .mapToDouble(ranked -> gain(ranked.inDisease(), parameters))
                    .toArray();
        }

        @Override
        public boolean needsCommonRanking() {
            return false;
        }
    }

    /** The mean of one over the rank. */
    public static final class Reciprocal extends OfRank<NoParameters> {
        @Override
        public About about() {
            return About.of("mrr", "The mean reciprocal rank of a held-out pair among its disease's candidates.");
        }

        @Override
        double gain(int first, int last, NoParameters none) {
            double sum = 0;
            for (int rank = first; rank <= last; rank++) {
                sum += 1.0 / rank;
            }
            return sum / (last - first + 1);
        }
    }

    /** The share of ranks that are at most k. */
    public static final class HitRate extends OfRank<TopK.Cutoff> {
        @Override
        public About about() {
            return About.of(
                    "hit-rate", "The share of held-out pairs that rank in the top k of their disease's candidates.");
        }

        @Override
        double gain(int first, int last, TopK.Cutoff cutoff) {
            return Math.max(0, Math.min(last, cutoff.k()) - first + 1.0) / (last - first + 1);
        }
    }
}
