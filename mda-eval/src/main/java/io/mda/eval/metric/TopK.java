package io.mda.eval.metric;

import io.mda.api.About;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.RankedPair;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Metrics of the top of each disease's list, averaged over diseases. Ties give the expected value over their orders. */
public final class TopK {
    private TopK() {}

    /** How much of each list counts. */
    public record Cutoff(
            @Parameter(doc = "The length of each disease's list.", defaults = "10", min = 1)
            int k) {}

    /** A disease's term is the sum of the gains of the places, from 1 to k, that its held-out pairs take, over a norm. */
    abstract static class AtK extends Share<Cutoff> implements PairEffects.WithParameters<Cutoff> {
        double gain(int place) {
            return 1;
        }

        abstract double norm(int pairs, int k);

        @Override
        public List<Term> terms(List<RankedPair> heldOut, Cutoff cutoff) {
            return Terms.byDisease(heldOut, pairs -> {
                double sum = 0;
                for (Ties ties : Ties.of(pairs)) {
                    sum += gains(ties, cutoff.k()) * ties.pairs().size() / places(ties);
                }
                return sum / norm(pairs.size(), cutoff.k());
            });
        }

        private static int places(Ties ties) {
            return ties.pairs().get(0).inDisease().tied() + ties.pairs().size();
        }

        /** Sums the gains of all the places that some pairs of one disease tie for. */
        private double gains(Ties ties, int k) {
            int before = ties.pairs().get(0).inDisease().above() + ties.heldOutAbove();
            return IntStream.rangeClosed(before + 1, Math.min(k, before + places(ties)))
                    .mapToDouble(this::gain)
                    .sum();
        }

        /** A miRNA brings its pairs' gains. The places that it takes would otherwise gain as much as the average place does. */
        @Override
        public PairEffects effects(Cutoff cutoff) {
            return new PairEffects() {
                @Override
                public double[] pairEffects(List<RankedPair> heldOut) {
                    Map<Pair, Double> effects = new HashMap<>();
                    for (List<RankedPair> pairs : Terms.ofEachDisease(heldOut).values()) {
                        for (Ties ties : Ties.of(pairs)) {
                            double effect = pairs.size()
                                    * gains(ties, cutoff.k())
                                    / places(ties)
                                    / norm(pairs.size(), cutoff.k());
                            ties.pairs().forEach(ranked -> effects.put(ranked.pair(), effect));
                        }
                    }
                    return heldOut.stream()
                            .mapToDouble(ranked -> effects.getOrDefault(ranked.pair(), Double.NaN))
                            .toArray();
                }

                @Override
                public double[] pairWeights(List<RankedPair> heldOut) {
                    return Terms.weightsByDisease(heldOut);
                }

                @Override
                public String candidateKey(String metric) {
                    return TopPlaces.keyNear(cutoff.k());
                }

                @Override
                public double candidateScale(List<RankedPair> heldOut) {
                    return Terms.mean(terms(heldOut, cutoff)).orElse(0);
                }
            };
        }
    }

    /** Hits over k. */
    public static final class Precision extends AtK {
        @Override
        public About about() {
            return About.of("precision", "The share of a disease's top k that are held-out pairs.");
        }

        @Override
        double norm(int pairs, int k) {
            return k;
        }
    }

    /** Hits over held-out pairs. */
    public static final class Recall extends AtK {
        @Override
        public About about() {
            return About.of("recall", "The share of a disease's held-out pairs that are in its top k.");
        }

        @Override
        double norm(int pairs, int k) {
            return pairs;
        }
    }

    /** A hit at place p gains {@code 1 / log2(p + 1)}; the sum is over that of the best order. */
    public static final class Ndcg extends AtK {
        @Override
        public About about() {
            return About.of("ndcg", "The normalised discounted cumulative gain of a disease's top k.");
        }

        @Override
        double gain(int place) {
            return 1 / Math.log(place + 1);
        }

        @Override
        double norm(int pairs, int k) {
            return IntStream.rangeClosed(1, Math.min(k, pairs))
                    .mapToDouble(this::gain)
                    .sum();
        }
    }
}
