package io.mda.api;

/**
 * Scores every disease-miRNA pair from a {@link Training}. Equal trainings must give equal scores.
 *
 * @param <P> its parameters
 */
public interface Predictor<P extends Record> extends Plugin<P> {
    /** Fits and scores. Every real fold has diseases and miRNAs with no pair. */
    Prediction predict(Training training, P parameters);

    /**
     * Estimates the most bytes that one fit holds at once, its similarities included, so that the planner can run fewer
     * fits together. The default allows four score matrices and four similarities a side.
     */
    default long memory(int diseases, int mirnas, P parameters) {
        return 4L * Double.BYTES * ((long) diseases * mirnas + (long) diseases * diseases + (long) mirnas * mirnas);
    }
}
