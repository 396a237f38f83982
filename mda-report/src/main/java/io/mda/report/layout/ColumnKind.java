package io.mda.report.layout;

/** What a column holds, which settles where it shows, its alignment and whether it wraps. */
public enum ColumnKind {
    NUMBER,
    SHORT,
    NAME,
    PROSE,
    /** The same in every row, as the title says. */
    SUBJECT,
    /** A link that is too long for a terminal. */
    LINK,
    /** Of use to programs alone. */
    FILES_ONLY
}
