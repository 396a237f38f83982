package io.mda.data.files;

/** Which values of a matrix, or of a pair list's label column, mean a known association. */
public enum Positive {
    /** 1 does, 0 does not, and any other value is refused. */
    ONE,
    /** Any value above 0: counts, or 1 against -1 for a known negative. */
    ABOVE_ZERO,
    /** Any value but 0: 1 and -1 for up and down, say. */
    NON_ZERO
}
