package io.mda.eval.metric;

import io.mda.api.Associations;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import io.mda.eval.metric.RankedFit.EntitySums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sums, for each disease and each miRNA, the derivative of a metric by the weights of its candidates.
 *
 * <p>A metric that ranks across diseases depends on a disease's candidates as well as on its held-out pairs. A test that leaves
 * them out is too bold where candidates are sampled, and too timid where they are not. Ranks do not show them, so this is done at the fit.
 */
final class CandidateEffects {
    /** The key of the sums that all metrics of calls share. */
    static final String CALLS = "calls";

    private static final int NO_GROUP = -1;

    private final Associations training;
    private final List<RankedPair> ranks;

    /** The held-out pairs in each slot. */
    private final List<List<RankedPair>> pairsBySlot;

    private final Dealt candidates;

    CandidateEffects(Associations training, List<RankedPair> ranks, int[] ownSlots, Dealt candidates) {
        this.training = training;
        this.ranks = ranks;
        this.candidates = candidates;
        this.pairsBySlot = Stream.<List<RankedPair>>generate(ArrayList::new)
                .limit(candidates.slots())
                .toList();
        IntStream.range(0, ownSlots.length)
                .forEach(i -> pairsBySlot.get(ownSlots[i]).add(ranks.get(i)));
    }

    /** Returns the sums for every such metric, by {@link PairEffects#candidateKey}. */
    Map<String, EntitySums> all() {
        Census census = new Census(training);
        TopPlaces top = new TopPlaces(training, ranks);
        for (int slot = candidates.slots() - 1; slot >= 0; slot--) {
            top.pass(IntStream.concat(
                    Arrays.stream(
                            candidates.cells(),
                            candidates.start(slot),
                            candidates.ends()[slot]),
                    pairsBySlot.get(slot).stream()
                            .mapToInt(ranked -> Census.cell(
                                    ranked.pair().disease(), ranked.pair().mirna()))));
        }
        Map<String, EntitySums> all = new HashMap<>(top.sums());
        all.putAll(Map.of(
                "auc",
                auc(),
                "average-precision",
                averagePrecision(),
                "warm-auc",
                auc(RankedPair::warm, cell -> census.isWarm(cell) ? 0 : NO_GROUP),
                "degree-matched-auc",
                auc(RankedPair::degreeMatched, census::bins),
                "disease-auc",
                diseaseAuc(),
                CALLS,
                calls()));
        return all;
    }

    EntitySums auc() {
        return auc(RankedPair::overall, cell -> 0);
    }

    /** Every disease counts alike, so its pairs share one weight. */
    private EntitySums diseaseAuc() {
        int[] pairs = new int[training.diseases()];
        ranks.forEach(pair -> pairs[pair.pair().disease()] += pair.inDisease().candidates() > 0 ? 1 : 0);
        double diseases = IntStream.of(pairs).filter(count -> count > 0).count();
        return auc(
                RankedPair::inDisease,
                Census::disease,
                pair -> 1 / diseases / pairs[pair.pair().disease()]);
    }

    private EntitySums auc(Function<RankedPair, Standing> standing, IntUnaryOperator group) {
        double pairs =
                ranks.stream().map(standing).filter(it -> it.candidates() > 0).count();
        return auc(standing, group, pair -> 1 / pairs);
    }

    /** A candidate adds, for each pair of its group, how far the pair's win over it exceeds the pair's share, over the group's size. */
    private EntitySums auc(
            Function<RankedPair, Standing> standing, IntUnaryOperator group, ToDoubleFunction<RankedPair> weight) {
        double[] effects = new double[Math.max(Census.GROUPS, training.diseases())];
        ObjDoubleConsumer<RankedPair> change = (pair, by) -> {
            int size = standing.apply(pair).candidates();
            if (size > 0) {
                effects[
                                group.applyAsInt(Census.cell(
                                        pair.pair().disease(), pair.pair().mirna()))] +=
                        by / size * weight.applyAsDouble(pair);
            }
        };
        // From the lowest slot up, a pair's win over a candidate falls from 1 to a half, and then to 0.
        ranks.forEach(pair -> change.accept(pair, 1 - standing.apply(pair).share()));
        Sums sums = new Sums();
        for (int slot = 0; slot < candidates.slots(); slot++) {
            pairsBySlot.get(slot).forEach(pair -> change.accept(pair, -0.5));
            for (int i = candidates.start(slot); i < candidates.ends()[slot]; i++) {
                int own = group.applyAsInt(candidates.cells()[i]);
                sums.add(candidates.cells()[i], own == NO_GROUP ? 0 : effects[own]);
            }
            pairsBySlot.get(slot).forEach(pair -> change.accept(pair, -0.5));
        }
        return sums.rounded();
    }

    /** A candidate lowers the precision {@code H / (H + F)} of each pair at or below its score by {@code H / (H + F)^2}. */
    EntitySums averagePrecision() {
        Sums sums = new Sums();
        double effect = 0;
        double hits = ranks.size();
        for (int slot = 0; slot < candidates.slots(); slot++) {
            for (RankedPair pair : pairsBySlot.get(slot)) {
                double all = hits + pair.overall().above() + pair.overall().tied();
                effect -= hits / (all * all) / ranks.size();
            }
            hits -= pairsBySlot.get(slot).size();
            for (int i = candidates.start(slot); i < candidates.ends()[slot]; i++) {
                sums.add(candidates.cells()[i], effect);
            }
        }
        return sums.rounded();
    }

    /** With N held-out pairs, each candidate among the top N takes 1 / N of the calls. A slot at the edge shares what is left. */
    private EntitySums calls() {
        Sums sums = new Sums();
        double left = ranks.size();
        for (int slot = candidates.slots() - 1; slot >= 0 && left > 0; slot--) {
            int size = pairsBySlot.get(slot).size() + candidates.ends()[slot] - candidates.start(slot);
            for (int i = candidates.start(slot); i < candidates.ends()[slot]; i++) {
                sums.add(candidates.cells()[i], Math.min(1, left / size) / ranks.size());
            }
            left -= size;
        }
        return sums.rounded();
    }

    private final class Sums {
        private final double[] diseases = new double[training.diseases()];
        private final double[] mirnas = new double[training.mirnas()];

        void add(int cell, double effect) {
            diseases[Census.disease(cell)] += effect;
            mirnas[Census.mirna(cell)] += effect;
        }

        EntitySums rounded() {
            return new EntitySums(rounded(diseases), rounded(mirnas));
        }

        private static float[] rounded(double[] values) {
            float[] rounded = new float[values.length];
            for (int i = 0; i < values.length; i++) {
                rounded[i] = (float) values[i];
            }
            return rounded;
        }
    }
}
