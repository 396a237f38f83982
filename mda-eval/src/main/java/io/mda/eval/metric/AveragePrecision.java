package io.mda.eval.metric;

import io.mda.api.About;
import io.mda.api.NoParameters;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The mean, over held-out pairs, of the precision among everything that scores at least as high. */
public sealed class AveragePrecision extends Share<NoParameters> implements PairEffects {
    @Override
    public About about() {
        return About.of("average-precision", "The area under the precision-recall steps, as scikit-learn defines it.");
    }

    /** Returns the terms best first, so that term i is the precision at recall (i + 1) / size. */
    @Override
    public List<Term> terms(List<RankedPair> heldOut, NoParameters none) {

        List<Term> terms = new ArrayList<>();
        for (Ties ties : Ties.of(heldOut)) {
            double hits = ties.heldOutAbove() + ties.pairs().size();
            for (RankedPair ranked : ties.pairs()) {
                Standing standing = standing(ranked);
                if (standing.candidates() > 0) {
                    terms.add(new Term(ranked.pair().disease(), hits / (hits + standing.above() + standing.tied())));
                }
            }
        }
        return terms;
    }

    /** Returns where a pair stands among the candidates that count. */
    Standing standing(RankedPair pair) {
        return pair.overall();
    }

    /**
     * With H pairs and F candidates scoring at least as high, a pair's precision is {@code H / (H + F)}. A pair adds its own, and
     * raises that of each pair at or below its score by {@code F / (H + F)^2}.
     */
    @Override
    public double[] pairEffects(List<RankedPair> heldOut) {
        Map<Double, Double> byScore = new HashMap<>();
        List<Ties> bestFirst = Ties.of(heldOut);
        double raised = 0;
        for (int i = bestFirst.size() - 1; i >= 0; i--) {
            List<RankedPair> pairs = bestFirst.get(i).pairs();
            Standing standing = standing(pairs.get(0));
            double hits = bestFirst.get(i).heldOutAbove() + pairs.size();
            double all = hits + standing.above() + standing.tied();
            raised += pairs.size() * (all - hits) / (all * all);
            byScore.put(pairs.get(0).score(), standing.candidates() > 0 ? hits / all + raised : Double.NaN);
        }
        return heldOut.stream()
                .mapToDouble(pair -> byScore.getOrDefault(pair.score(), Double.NaN))
                .toArray();
    }

    /** What a balanced test leaves out. A run adds it wherever candidates are sampled. */
    public static final class UnsampledPrecision extends AveragePrecision {
        @Override
        public About about() {
            return About.of(
                    "average-precision-all",
                    "Average precision against all candidates, where the other metrics take a sample of them.");
        }

        @Override
        Standing standing(RankedPair pair) {
            return pair.unsampled();
        }
    }
}
