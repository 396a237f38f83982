package io.mda.eval.metric;

import io.mda.api.About;
import io.mda.api.NoParameters;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import java.util.List;
import java.util.function.Function;

/** The areas under the ROC curve. Ties count half in each, so constant scores give 0.5. */
public final class Aucs {
    private Aucs() {}

    /** An AUC compares each held-out pair with candidates alone, so each may come from a fit of its own. */
    private abstract static class Auc extends Share<NoParameters> {
        @Override
        public boolean needsCommonRanking() {
            return false;
        }
    }

    /** The mean, over pairs, of the share that each outranks of some group of candidates. */
    private abstract static class OverPairs extends Auc implements PairEffects {
        private final Function<RankedPair, Standing> group;
        private final About about;

        OverPairs(Function<RankedPair, Standing> group, String id, String summary) {
            this.group = group;
            this.about = About.of(id, summary);
        }

        @Override
        public About about() {
            return about;
        }

        @Override
        public List<Term> terms(List<RankedPair> heldOut, NoParameters none) {
            return Terms.shares(heldOut, group);
        }

        @Override
        public double[] pairEffects(List<RankedPair> heldOut) {
            return heldOut.stream().map(group).mapToDouble(Standing::share).toArray();
        }
    }

    /** The papers' global AUC. */
    public static final class Overall extends OverPairs {
        public Overall() {
            super(RankedPair::overall, "auc", "The mean share of all candidates that a held-out pair outranks.");
        }
    }

    /** What a balanced test leaves out. A run adds it wherever candidates are sampled. */
    public static final class UnsampledAuc extends OverPairs {
        public UnsampledAuc() {
            super(
                    RankedPair::unsampled,
                    "auc-all",
                    "AUC against all candidates, where the other metrics take a sample of them.");
        }
    }

    /** Every entity of a benchmark has a pair, so an empty training row must hold a held-out one. This ignores those. */
    public static final class Warm extends OverPairs {
        public Warm() {
            super(
                    RankedPair::warm,
                    "warm-auc",
                    "AUC over the cells whose disease and miRNA both have a training pair.");
        }
    }

    /** What a biologist with one disease in mind would see. */
    public static final class InDisease extends Auc implements PairEffects {
        @Override
        public double[] pairEffects(List<RankedPair> heldOut) {
            return heldOut.stream()
                    .mapToDouble(pair -> pair.inDisease().share())
                    .toArray();
        }

        @Override
        public double[] pairWeights(List<RankedPair> heldOut) {
            return Terms.weightsByDisease(heldOut);
        }

        @Override
        public About about() {
            return About.of("disease-auc", "AUC within each disease that has a held-out pair, averaged over diseases.");
        }

        @Override
        public List<Term> terms(List<RankedPair> heldOut, NoParameters none) {
            return Terms.byDisease(
                    heldOut,
                    pairs -> Terms.mean(Terms.shares(pairs, RankedPair::inDisease))
                            .orElseThrow());
        }
    }

    /** What is left when popularity is taken away. */
    public static final class DegreeMatched extends OverPairs {
        public DegreeMatched() {
            super(
                    RankedPair::degreeMatched,
                    "degree-matched-auc",
                    "AUC against candidates whose disease and miRNA have about as many training pairs.");
        }
    }
}
