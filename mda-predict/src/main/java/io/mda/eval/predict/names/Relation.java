package io.mda.eval.predict.names;

import java.util.Locale;

/** What one entity is to another of its side, the closest first. */
public enum Relation {
    /** The same thing: the same term, a name that is mapped to it, or its comma inversion. */
    SYNONYM,
    /** A disease that is surely a kind of the other, at any depth. A paper on it is a paper on the other. */
    SUBTYPE,

    /** The same words once every word for a tumour counts as one: {@code Carcinoma, Colon} to colon cancer. */
    SIMILAR_NAME,
    /** A disease that lies below the other in some way, but is not known to be a subtype. */
    CHILD,
    /** The nearest broader disease that the dataset has. */
    PARENT,
    /** A disease with a high semantic similarity. */
    SIMILAR,
    /** Another copy or arm of the miRNA's precursor. */
    SAME_PRECURSOR,
    /** A miRNA that the family-wide name stands for. */
    MEMBER,
    /** The family-wide name that stands for the miRNA. */
    FAMILY;

    /** Returns the words that JSON uses. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns the words for a reader, to whom a child is a young patient. */
    public String words() {
        return switch (this) {
            case CHILD -> "narrower";
            case PARENT -> "broader";
            default -> label();
        };
    }
}
