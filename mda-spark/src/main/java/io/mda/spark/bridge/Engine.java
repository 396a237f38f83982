package io.mda.spark.bridge;

import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** What Spark's side needs of the engine. */
public interface Engine {
    /** On the driver: runs a command line with its tasks on the cluster, and returns the exit status. */
    int command(String[] arguments, Cluster cluster);

    /** On an executor: opens a job, with its archive unpacked in a folder, and returns what runs a batch. */
    UnaryOperator<byte[]> open(byte[] job, Path files, Path folder, int threads);
}
