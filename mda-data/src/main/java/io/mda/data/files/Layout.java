package io.mda.data.files;

/** How a table holds its pairs. */
public enum Layout {
    /** A row for each pair. */
    PAIRS,
    /** A cell for each pair. */
    MATRIX
}
