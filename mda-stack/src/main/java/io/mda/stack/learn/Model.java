package io.mda.stack.learn;

/** What a learner found. Several threads may ask it at once. */
public interface Model extends AutoCloseable {
    /** Returns, for each row of features, the log-odds to add to its offset. */
    double[] apply(float[][] rows);

    /** Frees native memory, if it holds any. */
    @Override
    default void close() {}
}
