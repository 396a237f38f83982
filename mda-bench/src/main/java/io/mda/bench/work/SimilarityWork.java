package io.mda.bench.work;

import io.mda.api.Algebra;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.bench.order.Work;
import io.mda.bench.order.WorkOrder;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Computes a similarity afresh on each call, for every side that the data can serve: sequences, say, are known of miRNAs alone. */
final class SimilarityWork {
    private final FoldWork data;
    private final BoundPlugin plugin;

    SimilarityWork(FoldWork data, WorkOrder order) {
        this.data = data;
        this.plugin = data.mda.rules().bind(Kind.SIMILARITY, order.id(), order.parameters());
    }

    Work<?> work() {
        List<Side> sides = sides();
        return data.work(() -> similarities(sides), this::vote);
    }

    private List<Side> sides() {
        List<Side> sides = new ArrayList<>();
        InputException lack = new InputException("It supports neither side.");
        for (Side side : Side.values()) {
            try {
                if (plugin.measure().supports(side)) {
                    sides.addAll(similarities(List.of(side)).keySet());
                }
            } catch (InputException e) {
                lack = e;
            }
        }
        if (sides.isEmpty()) {
            throw lack;
        }
        return sides;
    }

    /** Calls the measure itself: the engine would answer from memory for one that reads no association. */
    private Map<Side, Similarity> similarities(List<Side> sides) {
        Training fresh = data.fold.training();
        Map<Side, Similarity> computed = new EnumMap<>(Side.class);
        for (Side side : sides) {
            computed.put(side, plugin.measure().compute(fresh, side, plugin.parameters()));
        }
        return computed;
    }

    /** A similarity is as good as the neighbour vote {@code Sd A + A Sm} that it gives. */
    private Prediction vote(Map<Side, Similarity> computed) {
        Algebra algebra = data.fold.training().algebra();
        Matrix known = data.training.toMatrix();
        Matrix votes = known.map(cell -> 0);
        for (Map.Entry<Side, Similarity> side : computed.entrySet()) {
            Matrix values = side.getValue().values();
            Matrix vote =
                    side.getKey() == Side.DISEASE ? algebra.multiply(values, known) : algebra.multiply(known, values);
            votes = votes.combine(vote, Double::sum);
        }
        // Single precision keeps equal votes tied in whatever order a processor sums them.
        return Prediction.of(votes.map(vote -> (float) vote));
    }
}
