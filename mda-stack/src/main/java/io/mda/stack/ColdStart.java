package io.mda.stack;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Partition;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.stack.features.FeatureInputs;
import io.mda.stack.features.Features;
import io.mda.stack.learn.Examples;
import io.mda.stack.learn.Network;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Scores the entities that have no pair from their similar entities. It learns how by hiding whole entities, chosen
 * whatever their degree, so it sees what a new entity looks like and not what cross-validation leaves behind.
 */
final class ColdStart {
    private static final int FOLDS = 4;
    private static final int UNKNOWN_PER_PAIR = 6;
    private static final Network.NetworkSettings NETWORK = new Network.NetworkSettings(15, 5, Stack.NOISE);

    private ColdStart() {}

    static void score(Training training, FeatureInputs inputs, Side side, LogOdds scores, SplittableRandom random) {
        int[] cold = scores.cold(side);
        if (cold.length == 0) {
            return;
        }
        Examples examples = examples(training, inputs, side, scores.warm(side), random);
        Optional<Network> network = Network.fit(training.algebra(), examples, NETWORK, random);
        scores.fill(
                LogOdds.Rectangle.of(side, cold, scores.warm(side.other())),
                Features.cold(training, inputs, side, cold),
                network);
        scores.level(side);
    }

    private static Examples examples(
            Training training, FeatureInputs inputs, Side side, int[] warm, SplittableRandom random) {
        Associations whole = training.associations();
        Examples examples = new Examples();
        for (List<Integer> part : Partition.into(
                Math.min(FOLDS, warm.length), IntStream.of(warm).boxed().toList(), "entities", random)) {
            double[] hidden = new double[whole.size(side)];
            part.forEach(entity -> hidden[entity] = 1);
            List<Pair> pairs = whole.pairs().stream()
                    .filter(pair -> hidden[pair.on(side)] > 0)
                    .toList();
            Training inner = training.without(pairs);
            double[] partners = ExampleSampling.popularity(inner.associations(), side.other());

            double unknown = (double) UNKNOWN_PER_PAIR * whole.pairs().size() * part.size() / warm.length;
            ExampleSampling.add(
                    examples,
                    whole,
                    pairs,
                    Features.cold(
                            inner,
                            inputs,
                            side,
                            part.stream().mapToInt(Integer::intValue).sorted().toArray()),
                    it -> it == side ? hidden : partners,
                    unknown,
                    random);
        }
        return examples;
    }
}
