package io.mda.data.files;

import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import java.nio.file.Path;

/** Which values of a matrix, or of a pair list's label column, mean a known association. */
public enum Positive {
    /** 1 does, 0 does not, and any other value is refused. */
    ONE,
    /** Any value above 0: counts, or 1 against -1 for a known negative. */
    ABOVE_ZERO,
    /** Any value but 0: 1 and -1 for up and down, say. */
    NON_ZERO;

    /** Decides whether a cell marks an association. */
    boolean holds(Path file, Row row, int column) {
        double value = CellValues.value(row, column);
        if (value == 0 || value == 1) {
            return value == 1;
        }
        if (!Double.isFinite(value)) {
            String advice = CellValues.isText(row, column)
                    ? " In a pair list, keep the rows that are associations with "
                            + Phrases.option("keep", (column + 1) + "=VALUE") + "."
                    : "";
            throw row.fault(file, column, ", where 0 or 1 should be." + advice);
        }
        if (this != ONE) {
            return value > 0 || this == NON_ZERO;
        }
        String advice = value < 0
                ? "It may mean a known negative or a down-regulation. Give " + Phrases.option("positive", "above-zero")
                        + " to leave such pairs out, or --positive non-zero to count them."
                : "If every value above 0 is an association, give " + Phrases.option("positive", "above-zero")
                        + ". If the file has one pair in each row, give --layout pairs; if this column is not a label, give --label-column none.";
        throw row.fault(file, column, ", not 0 or 1. " + advice);
    }
}
