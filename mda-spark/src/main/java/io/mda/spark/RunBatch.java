package io.mda.spark;

import io.mda.spark.bridge.Engine;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.spark.SparkFiles;
import org.apache.spark.broadcast.Broadcast;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** What an executor does with a partition. Its threads share one open job, and so the similarities of a whole run. */
final class RunBatch extends AbstractFunction1<Iterator<byte[]>, byte[]> implements Serializable {
    private static final Map<Long, UnaryOperator<byte[]>> OPEN = new ConcurrentHashMap<>();

    private final Broadcast<byte[]> job;
    private final String archive;
    private final int threads;

    RunBatch(Broadcast<byte[]> job, String archive, int threads) {
        this.threads = threads;
        this.job = job;
        this.archive = archive;
    }

    @Override
    public byte[] apply(Iterator<byte[]> partition) {
        byte[] batch = partition.next();
        UnaryOperator<byte[]> worker = OPEN.computeIfAbsent(job.id(), any -> open());
        return Isolation.within(worker, () -> worker.apply(batch));
    }

    private UnaryOperator<byte[]> open() {
        byte[] bytes = job.value();
        Path files = Path.of(SparkFiles.get(archive));

        try {
            Path scratch =
                    Path.of(SparkFiles.getRootDirectory()).toAbsolutePath().normalize();
            Engine engine = Isolation.engine(scratch);
            Path folder = Files.createTempDirectory(scratch, "mda-files-");
            return Isolation.within(engine, () -> engine.open(bytes, files, folder, threads));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot unpack mda on an executor: " + e, e);
        }
    }
}
