package io.mda.api;

/** Whether a fixed matrix may hold the associations, and so carry held-out pairs into training. The safest comes first. */
public enum LeakRisk {
    /** Its source vouches that it was not computed from associations. */
    NONE,

    /** It is a user's file, and nobody has said where it came from. No test can clear a file. */
    UNVERIFIED,

    /** It was computed from associations. */
    FROM_ASSOCIATIONS;

    /** Returns the risk of a matrix whose source is known. */
    public static LeakRisk of(boolean fromAssociations) {
        return fromAssociations ? FROM_ASSOCIATIONS : NONE;
    }
}
