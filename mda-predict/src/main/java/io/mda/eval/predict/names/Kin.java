package io.mda.eval.predict.names;

import io.mda.api.Associations;
import io.mda.api.Side;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An entity's relatives, among those of its side that have a pair and are not doubtful. It is two plain arrays, since a question reads thousands
 * of these from the cache.
 *
 * @param entities their numbers: the synonyms first, then the subtypes, and the merely similar last, each the best studied first
 * @param relations the ordinal of each one's {@link Relation}
 */
@SuppressWarnings("EnumOrdinal") // A kept one is read only by the build that wrote it.
record Kin(int[] entities, byte[] relations) implements Serializable {
    private static final List<Relation> RELATIONS = List.of(Relation.values());

    /** Takes each relative's number with its relation. */
    static Kin of(Map<Integer, Relation> found, Associations known, Side side) {
        int[] entities = found.keySet().stream()
                .filter(other -> known.degree(side, other) > 0)
                .filter(other -> found.get(other) == Relation.SYNONYM
                        || !Doubts.isDoubtful(known.entities(side).get(other)))
                .sorted(Comparator.comparing((Integer other) -> found.get(other) != Relation.SYNONYM)
                        .thenComparing(other -> found.get(other) != Relation.SUBTYPE)
                        .thenComparing(other -> found.get(other) == Relation.SIMILAR)
                        .thenComparingInt(other -> -known.degree(side, other))
                        .thenComparingInt(other -> other))
                .mapToInt(other -> other)
                .toArray();
        byte[] relations = new byte[entities.length];
        for (int i = 0; i < entities.length; i++) {
            relations[i] = (byte) Objects.requireNonNull(found.get(entities[i])).ordinal();
        }
        return new Kin(entities, relations);
    }

    Relation relation(int place) {
        return RELATIONS.get(relations[place]);
    }

    /** Returns how many of the entities, from the first on, are synonyms. */
    int synonyms() {
        return closest(Relation.SYNONYM);
    }

    /** Returns how many of the entities, from the first on, have a relation or a closer one. */
    int closest(Relation farthest) {
        int count = 0;
        while (count < entities.length && relations[count] <= farthest.ordinal()) {
            count++;
        }
        return count;
    }
}
