package io.mda.stack.features;

import io.mda.api.Associations;
import io.mda.api.Side;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The training pairs among some of the entities, which are numbered afresh. In a large ontology most entities have no pair, and all
 * work on pairs of entities is spared for them.
 */
final class PairsAmong {
    private final Map<Side, int[]> entities = new EnumMap<>(Side.class);
    private final Map<Side, int[][]> partners = new EnumMap<>(Side.class);

    private PairsAmong(Associations known, int fewestPairs) {
        for (Side side : Side.values()) {
            entities.put(
                    side,
                    IntStream.range(0, known.size(side))
                            .filter(i -> known.degree(side, i) >= fewestPairs)
                            .toArray());
        }
        for (Side side : Side.values()) {
            int[] places = places(entities(side.other()), known.size(side.other()));
            partners.put(
                    side,
                    IntStream.of(entities(side))
                            .mapToObj(i -> IntStream.of(known.partners(side, i))
                                    .map(partner -> places[partner])
                                    .toArray())
                            .toArray(int[][]::new));
        }
    }

    static PairsAmong ofAll(Associations known) {
        return new PairsAmong(known, 0);
    }

    /** Keeps the entities that have a pair. */
    static PairsAmong ofWarm(Associations known) {
        return new PairsAmong(known, 1);
    }

    /** Returns the place of each of so many entities among the chosen ones, or -1. */
    static int[] places(int[] chosen, int all) {
        int[] places = new int[all];
        Arrays.fill(places, -1);
        for (int place = 0; place < chosen.length; place++) {
            places[chosen[place]] = place;
        }
        return places;
    }

    /** Returns the dataset's numbers of the entities that are kept. */
    int[] entities(Side side) {
        return Objects.requireNonNull(entities.get(side));
    }

    /** Returns each one's partners, by their new numbers. */
    int[][] partners(Side side) {
        return Objects.requireNonNull(partners.get(side));
    }
}
