package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Side;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Another source's pairs, found under the dataset's names. */
final class Evidence {
    private final String name;
    private final Associations pairs;
    private final Map<String, List<Integer>> mirnasByPrecursor = new HashMap<>();
    private final Map<String, BitSet> rows = new HashMap<>();
    private final Map<String, List<Integer>> columns = new HashMap<>();

    Evidence(String name, Dataset source) {
        this.name = name;
        this.pairs = source.associations();
        Entities mirnas = pairs.entities(Side.MIRNA);
        for (int i = 0; i < mirnas.size(); i++) {
            mirnasByPrecursor
                    .computeIfAbsent(MirnaKin.precursor(mirnas.name(i)), key -> new ArrayList<>())
                    .add(i);
        }
    }

    String name() {
        return name;
    }

    boolean holds(Entity disease, Entity mirna) {
        BitSet row = row(disease);
        if (!row.isEmpty()) {
            for (int column : columns(mirna)) {
                if (row.get(column)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tells whether the source has any pair of an entity. */
    boolean covers(Side side, Entity entity) {
        return side == Side.DISEASE ? !row(entity).isEmpty() : !columns(entity).isEmpty();
    }

    private BitSet row(Entity disease) {
        return rows.computeIfAbsent(disease.name(), key -> {
            BitSet row = new BitSet();
            for (int same : pairs.entities(Side.DISEASE).synonyms(disease)) {
                for (int mirna : pairs.partners(Side.DISEASE, same)) {
                    row.set(mirna);
                }
            }
            return row;
        });
    }

    /** An arm or a copy confirms its precursor, and the other way round, but one arm does not confirm the other. */
    private List<Integer> columns(Entity mirna) {
        return columns.computeIfAbsent(mirna.name(), key -> {
            Entities theirs = pairs.entities(Side.MIRNA);
            List<Integer> same = new ArrayList<>(theirs.synonyms(mirna));
            for (int other : mirnasByPrecursor.getOrDefault(MirnaKin.precursor(key), List.of())) {
                if (MirnaKin.nested(key, theirs.name(other))) {
                    same.add(other);
                }
            }
            return same;
        });
    }
}
