package io.mda.spark;

import io.mda.spark.bridge.Cluster;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** Runs batches as the partitions of one Spark job. It connects on first use, so a faulty spec claims no executor. */
final class SparkCluster implements Cluster, AutoCloseable {
    private @Nullable JavaSparkContext context;

    private JavaSparkContext context() {
        if (context == null) {
            context = new JavaSparkContext(new SparkConf()
                    .setIfMissing("spark.log.level", "WARN")
                    .setIfMissing("spark.ui.showConsoleProgress", "false")
                    // The limit is on a job's results in all, but each is stored and dropped as it arrives.
                    .setIfMissing("spark.driver.maxResultSize", "0"));
        }
        return context;
    }

    @Override
    public int slots() {
        return Isolation.within(this, () -> context().defaultParallelism());
    }

    @Override
    public void run(byte[] job, Path files, List<byte[]> batches, ObjIntConsumer<byte[]> results) {
        Isolation.within(this, () -> {
            JavaSparkContext spark = context();
            int threads = Math.max(1, (int) spark.getConf().getDouble("spark.task.cpus", 1));
            spark.addFile(files.toUri().toString());
            try {
                spark.sc()
                        .runJob(
                                spark.parallelize(batches, batches.size()).rdd(),
                                new RunBatch(spark.broadcast(job), String.valueOf(files.getFileName()), threads),
                                (Object batch, byte[] result) -> {
                                    return Isolation.within(results, () -> {
                                        results.accept(result, (Integer) batch);
                                        return BoxedUnit.UNIT;
                                    });
                                },
                                ClassTag.<byte[]>apply(byte[].class));
            } catch (Exception e) {
                throw explain(e);
            }
            return BoxedUnit.UNIT;
        });
    }

    /** A fault in storing a result, such as a full disk, is the engine's own and is passed on as it is. */
    private static RuntimeException explain(Exception thrown) {
        if (thrown.getClass().getSimpleName().equals("SparkDriverExecutionException")
                && thrown.getCause() instanceof RuntimeException own) {
            return own;
        }
        return new IllegalStateException(
                "Spark gave up: "
                        + String.valueOf(thrown.getMessage())
                                .lines()
                                .findFirst()
                                .orElse("")
                        + "\nFinished fits are kept. Run the same command again to go on, with --resume if a program has no 'watch'.",
                thrown);
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
