package io.mda.biology.ontology;

/** How a shared ancestor is weighted. */
public enum AncestorWeights {
    /** By its distance from the disease. */
    MODEL_1,
    /** By how few of the dataset's diseases lie below it. */
    MODEL_2,
    /** The mean of the two similarities. */
    MEAN
}
