package io.mda.spark.engine;

import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.eval.run.TaskRunner;
import io.mda.spark.bridge.Cluster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a run's tasks into batches for a cluster, and stores each batch's fits as they come back. */
record ClusterRunner(Cluster cluster) implements TaskRunner {
    /** Executors may still be starting when the work is cut, so it is cut finer than they are known to need. */
    private static final int FEWEST_BATCHES = 256;
    /** Spark's driver keeps a record of every partition. */
    private static final int MOST_BATCHES = 20_000;

    @Override
    public void run(Plan plan, List<Task> tasks, Sink sink) {
        if (tasks.isEmpty()) {
            return;
        }
        try {
            Path archive = Files.createTempFile("mda-files-", ".zip");
            archive.toFile().deleteOnExit();
            byte[] job = Wire.write(Shipment.pack(plan, archive));
            List<Task[]> batches = batches(tasks, cluster.slots());
            cluster.run(job, archive, batches.stream().map(Wire::write).toList(), (result, batch) -> {
                FitOutcome[][] outcomes = Wire.read(result, FitOutcome[][].class);
                for (int i = 0; i < outcomes.length; i++) {
                    for (FitOutcome outcome : outcomes[i]) {
                        // A program may have reached the driver's files, not their copies, through a shared disk.
                        sink.accept(batches.get(batch)[i], plan.job().confirm(outcome));
                    }
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot pack the run's files for the executors: " + e, e);
        }
    }

    static List<Task[]> batches(List<Task> given, int slots) {
        List<Task> tasks = Task.divide(given, Math.max(FEWEST_BATCHES, 4 * slots));
        int size = (tasks.size() + MOST_BATCHES - 1) / MOST_BATCHES;
        return IntStream.iterate(0, from -> from < tasks.size(), from -> from + size)
                .mapToObj(from ->
                        tasks.subList(from, Math.min(tasks.size(), from + size)).toArray(Task[]::new))
                .toList();
    }
}
