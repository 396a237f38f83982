package io.mda.spark;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.Training;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.UUID;

/**
 * A third party's predictor that reads a file, and leaves a record of each fit in the folder that {@code WITNESS} names.
 * The first fit to find a file {@code trap} there hangs, to be killed.
 */
public final class Witness implements Predictor<Witness.Parameters> {
    public record Parameters(
            @Parameter(doc = "A file that holds one number.")
            Path weight) {}

    @Override
    public About about() {
        return About.of("witness", "Weighs the degrees of the two sides, with noise.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        try {
            Path log = Path.of(System.getenv("WITNESS"));
            long pid = ProcessHandle.current().pid();
            if (Files.deleteIfExists(log.resolve("trap"))) {
                Files.createFile(log.resolve("trapped_" + pid));
                Thread.sleep(600_000);
            }
            Files.writeString(
                    log.resolve("fit_" + pid + "_" + UUID.randomUUID()),
                    parameters.weight().toString());
            double weight = Double.parseDouble(Files.readString(parameters.weight()));
            Associations known = training.associations();
            SplittableRandom random = training.random();
            return Prediction.of(Matrix.of(
                    known.diseases(),
                    known.mirnas(),
                    (d, m) -> weight * known.degree(Side.DISEASE, d)
                            + known.degree(Side.MIRNA, m)
                            + random.nextDouble()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
