package io.mda.api;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Numbers that describe each entity of one side, such as an embedding, or a 0 or 1 for each lncRNA.
 *
 * @param columns the features' names
 * @param values finite, entities by features, in the side's order; all zeros for an entity that the source lacks
 * @param risk whether they may have been computed from associations, which marks the results that use them
 * @param file the name of the user's file that they were read from, for messages; otherwise empty
 */
public record FeatureTable(List<String> columns, Matrix values, LeakRisk risk, String file) implements Serializable {
    /** Where a spec says that features come from. */
    public interface Source {
        /** Reads them, and returns the dataset with them. */
        Dataset addedTo(Dataset dataset, Side side, String name);
    }

    /** Checks the values. */
    public FeatureTable {
        columns = List.copyOf(columns);
        if (columns.size() != values.columns() || !Double.isFinite(values.sum())) {
            throw new IllegalArgumentException("Features must be finite, with a name for each column, but " + values
                    + " has " + columns.size() + " names");
        }
    }

    /** Takes features that owe nothing to associations. */
    public FeatureTable(List<String> columns, Matrix values) {
        this(columns, values, false);
    }

    /** Takes features of which it is known whether they were computed from associations. */
    public FeatureTable(List<String> columns, Matrix values, boolean fromAssociations) {
        this(columns, values, LeakRisk.of(fromAssociations), "");
    }

    /** Tells whether they are known to have been computed from associations. */
    public boolean fromAssociations() {
        return risk == LeakRisk.FROM_ASSOCIATIONS;
    }

    /** Tells whether the source says anything of an entity. */
    public boolean covers(int entity) {
        return IntStream.range(0, columns.size()).anyMatch(column -> values.get(entity, column) != 0);
    }

    FeatureTable among(int[] kept) {
        return new FeatureTable(
                columns, Matrix.of(kept.length, columns.size(), (i, j) -> values.get(kept[i], j)), risk, file);
    }
}
