package io.mda.names;

/** How a written name matches an entity, from the surest way to the loosest. */
public enum Closeness {
    /** It is the entity's own name, apart from letter case, commas and stray spaces. */
    EXACT,

    /** The dataset lists it as another name of the entity, or as its MeSH heading. */
    ALIAS,

    /** It is such a name with other punctuation, as a plural or a comma inversion, or without {@code hsa-}. */
    SPELLING,

    /** It means the same: an abbreviation, an id, a former name, or "lung cancer" for "Lung Neoplasms". */
    SYNONYM,

    /** One is an arm or a gene copy of the other, as {@code hsa-miR-21-5p} is of {@code hsa-mir-21}. */
    ARM_OR_COPY,

    /** They are different arms or gene copies of one precursor. */
    SIBLING,

    /** It is a subtype that is listed under the disease, or names another kind of tumour of the same organ. */
    LOOSE
}
