package io.mda.spark;

import io.mda.spark.bridge.Engine;
import java.io.IOException;
import java.nio.file.Path;

/** The entry point for {@code spark-submit}. It takes the arguments of {@code mda}. */
public final class SparkMain {
    private SparkMain() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) throws IOException {
        if ("cluster".equals(System.getProperty("spark.submit.deployMode"))) {
            System.err.println("Use --deploy-mode client: the driver reads the spec and writes the run folder, which"
                    + " would be lost with a container.");
            System.exit(2);
        }
        int status;
        try (SparkCluster cluster = new SparkCluster()) {
            Engine engine = Isolation.engine(Path.of(System.getProperty("java.io.tmpdir")));
            status = Isolation.within(engine, () -> engine.command(arguments, cluster));
        }
        System.exit(status);
    }
}
