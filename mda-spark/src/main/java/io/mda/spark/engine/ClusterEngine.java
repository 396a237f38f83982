package io.mda.spark.engine;

import io.mda.cli.Main;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Job;
import io.mda.eval.plan.Task;
import io.mda.spark.bridge.Cluster;
import io.mda.spark.bridge.Engine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The engine as Spark's side sees it. The other class loader asks for it by name. */
public final class ClusterEngine implements Engine {

    @Override
    public int command(String[] arguments, Cluster cluster) {
        return Main.run(arguments, new ClusterRunner(cluster));
    }

    @Override
    public UnaryOperator<byte[]> open(byte[] bytes, Path files, Path folder, int threads) {
        Job job = Wire.read(bytes, Shipment.class).open(files, folder, threads);
        return batch -> {
            List<FitOutcome[]> outcomes = new ArrayList<>();
            for (Task task : Wire.read(batch, Task[].class)) {
                List<FitOutcome> fits = new ArrayList<>();
                job.run(task, threads, fits::add);
                outcomes.add(fits.toArray(FitOutcome[]::new));
            }
            return Wire.write(outcomes.toArray(FitOutcome[][]::new));
        };
    }
}
