package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    private Process startUntil(Path spec, long fits, String... more) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@config/jvm.options",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                spec.toString(),
                "--allow-commands",
                "--out",
                folder.resolve("out").toString()));
        command.addAll(List.of(more));
        Process process = new ProcessBuilder(command)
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
                datasets: {type: synthetic, diseases: 50, mirnas: 60, density: 0.1}
                predictors: scmfmda
                protocols: {type: leave-one-out, sample: 200}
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

    @ParameterizedTest
    @CsvSource({"'', with --resume to go on", "., the same command to go on"})
    void aStoppedProgramIsToldTheCommandThatGoesOn(String watch, String advice)
            throws IOException, InterruptedException {
        // The run folder, the spec and mda's own log are all in the folder that may be watched.
        Files.writeString(folder.resolve("model.sh"), "sleep 0.2; cd \"$MDA_FOLD\"; cp associations.csv scores.csv");
        Path spec = Files.writeString(folder.resolve("program.yaml"), """
                datasets: {type: synthetic, diseases: 70, mirnas: 80, density: 0.1}
                predictors: {type: command, run: [sh, model.sh], watch: [%s]}
                protocols: leave-one-out
                """.formatted(watch));
        Process process = startUntil(spec, 8);
        process.destroy();
        process.waitFor();
        assertThat(folder.resolve("log")).content().contains(advice);

        long kept = storedFits();
        Process next = watch.isEmpty() ? startUntil(spec, kept + 4, "--resume") : startUntil(spec, kept + 4);
        next.destroy();
        next.waitFor();
        assertThat(folder.resolve("log")).content().contains("Reusing " + kept + " of", "the same command to go on");
    }

    private static void signal(Process process, String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }
}
