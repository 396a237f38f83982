package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Stops real processes. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
class StoppedRunTest {
    @TempDir
    Path folder;

    private long storedFits() {
        File[] shards =
                Objects.requireNonNullElse(folder.resolve("out/fits").toFile().listFiles(), new File[0]);
        return Arrays.stream(shards).mapToLong(shard -> shard.list().length).sum();
    }

    private Process startUntil(Path spec, long fits) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@config/jvm.options",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "run",
                        spec.toString(),
                        "--out",
                        folder.resolve("out").toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        while (process.isAlive() && storedFits() < fits) {
            Thread.sleep(5);
        }
        return process;
    }

    @Test
    void aRunThatIsKilledAndStoppedEndsAsAnUnbrokenOne() throws IOException, InterruptedException {
        Path spec = Files.writeString(folder.resolve("long.yaml"), """
                datasets: {type: synthetic, diseases: 70, mirnas: 80, density: 0.1}
                predictors: scmfmda
                protocols: leave-one-out
                """);

        assertThat(startUntil(spec, 20).destroyForcibly().waitFor()).isEqualTo(128 + 9);

        Process second = startUntil(spec, storedFits() + 20);
        try {
            // Frozen, it holds the folder for as long as the intruder takes.
            signal(second, "STOP");
            assertThat(Cli.run("run", spec, "--out", folder.resolve("out")).err())
                    .contains("another run is writing");
            signal(second, "TERM");
            signal(second, "CONT");
            assertThat(second.waitFor()).isEqualTo(128 + 15);
        } finally {
            second.destroyForcibly();
        }
        assertThat(folder.resolve("log")).content().contains("Reusing", "run the same command to go on");

        long kept = storedFits();
        assertThat(Cli.run("run", spec, "--out", folder.resolve("out")).err()).contains("Reusing " + kept + " of");
        assertThat(Cli.run("run", spec, "--out", folder.resolve("unbroken")).status())
                .isZero();
        assertThat(folder.resolve("out/summary.tsv")).hasSameBinaryContentAs(folder.resolve("unbroken/summary.tsv"));
    }

    private static void signal(Process process, String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }
}
