package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.Metric;
import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.spec.bind.BoundPlugin;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that metrics and tests need of one fit's scores. It is small, so it is what a run stores.
 *
 * @param ranks the held-out pairs
 * @param tallies the candidates, beside each threshold that a metric names
 * @param candidateEffects by a metric's id, how far each entity's candidates move it; see {@link CandidateEffects}
 */
public record RankedFit(
        List<RankedPair> ranks, Map<Double, List<Metric.Tally>> tallies, Map<String, EntitySums> candidateEffects)
        implements Serializable {
    /** A number for each disease and each miRNA. */
    public record EntitySums(float[] diseases, float[] mirnas) implements Serializable {
        float[] on(Side side) {
            return side == Side.DISEASE ? diseases : mirnas;
        }
    }

    /** Returns the same fit for a larger dataset, given the number that each entity has there. */
    public RankedFit renumbered(int[] diseases, int[] mirnas, Associations larger) {
        Map<Double, List<Metric.Tally>> movedTallies = new TreeMap<>(tallies);
        movedTallies.replaceAll((threshold, all) -> all.stream()
                .map(it -> new Metric.Tally(diseases[it.disease()], it.candidates(), it.reaching()))
                .toList());
        Map<String, EntitySums> movedEffects = new TreeMap<>(candidateEffects);
        movedEffects.replaceAll((metric, sums) -> new EntitySums(
                spread(sums.diseases(), diseases, larger.diseases()), spread(sums.mirnas(), mirnas, larger.mirnas())));
        return new RankedFit(
                ranks.stream()
                        .map(it -> it.as(
                                new Pair(
                                        diseases[it.pair().disease()],
                                        mirnas[it.pair().mirna()]),
                                it.unsampled()))
                        .toList(),
                movedTallies,
                movedEffects);
    }

    private static float[] spread(float[] values, int[] places, int size) {
        float[] spread = new float[size];
        for (int i = 0; i < values.length; i++) {
            spread[places[i]] = values[i];
        }
        return spread;
    }

    public List<Metric.Term> terms(BoundPlugin metric) {
        return Terms.of(metric, ranks, threshold -> tallies.getOrDefault(threshold, List.of()));
    }

    /** Tells whether a threshold calls all pairs and candidates positive, or all negative. */
    public boolean callsAllAlike(double threshold) {
        List<Metric.Tally> counts = tallies.getOrDefault(threshold, List.of());
        long positive = counts.stream().mapToLong(Metric.Tally::reaching).sum()
                + ranks.stream().filter(pair -> pair.score() >= threshold).count();
        return positive == 0
                || positive
                        == counts.stream().mapToLong(Metric.Tally::candidates).sum() + ranks.size();
    }
}
