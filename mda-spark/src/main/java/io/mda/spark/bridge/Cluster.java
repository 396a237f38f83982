package io.mda.spark.bridge;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** What the engine needs of Spark. */
public interface Cluster {
    /** Connects, and returns how many batches can run at once, as far as is known yet. */
    int slots();

    /**
     * Runs each batch through {@link Engine#open} on some executor.
     *
     * @param job sent to each executor once
     * @param files an archive, also sent once
     * @param batches the units of scheduling and retry
     * @param results takes each batch's result and number, once, as it arrives
     */
    void run(byte[] job, Path files, List<byte[]> batches, ObjIntConsumer<byte[]> results);
}
