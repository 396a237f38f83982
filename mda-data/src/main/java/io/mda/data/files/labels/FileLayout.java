package io.mda.data.files.labels;

/** How a table holds its pairs. */
public enum FileLayout {
    /** A row for each pair. */
    PAIRS,
    /** A cell for each pair. */
    MATRIX;

    public static final String DOC =
            "Whether the file lists pairs or is a matrix, if mda does not detect that correctly.";
}
