package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @Test
    void aSolverThatStopsEarlyGivesStatusThree(@TempDir Path scratch) {
        Path baseline = scratch.resolve("baseline.json");
        Cli saved =
                Cli.run("bench", "qimcmda", "--steady", "--size", "30 X 40", "--backend", "ojalgo", "--save", baseline);
        assertThat(saved.status()).as(saved.err()).isZero();
        assertThat(saved.out()).containsPattern("qimcmda +30x40 +ojalgo .* 100 ");

        Cli early = Cli.run("bench", "qimcmda", "--against", baseline, "--set", "iterations=20");
        assertThat(early.status()).as(early.err()).isEqualTo(3);
        assertThat(early.out()).contains("REGRESSION", "Regression: qimcmda on 30x40 (ojalgo): objective");
    }

    private static Path solver(Path scratch, String name, int steps) throws IOException {
        return solver(scratch, name, ", defaults = \"" + steps + "\"", "");
    }

    private static Path solver(Path scratch, String name, String defaults, String statement) throws IOException {
        return PluginJar.of(Files.createDirectory(scratch.resolve(name)), "Mine", Predictor.class, """
                import io.mda.api.*;
                public final class Mine implements Predictor<Mine.Parameters> {
                    public record Parameters(@Parameter(doc = "Steps."%s) int steps) {}
                    static int calls;
                    public About about() { return About.of("mine", "Counts."); }
                    public Prediction predict(Training training, Parameters parameters) {
                        %s
                        return Prediction.of(training.associations().toMatrix()).with("iterations", parameters.steps());
                    }
                }
                """.formatted(
                        defaults, statement));
    }

    private static Cli versus(Path now, Path old) {
        return Cli.run("bench", "--plugins", now, "--versus", old, "--size", "20x30", "--backend", "ojalgo");
    }

    @Test
    void theGateDoesNotPassWhereNothingWasCompared(@TempDir Path scratch) throws IOException {
        Path jar = solver(scratch, "plain", 10);
        String ten = ", defaults = \"10\"";
        assertThat(versus(jar, jar).err()).contains("this is the build that is being measured");
        assertThat(versus(solver(scratch, "picky", "", ""), jar).err())
                .contains("The old build has 'mine', which can no longer be measured");
        Path threads = solver(
                scratch,
                "threads",
                ten,
                "java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> {}); if (calls == 0) throw new AssertionError(\"lost\");");
        assertThat(versus(jar, threads).err()).contains("The old build fails on mine", "AssertionError: lost");
        Cli late = versus(
                solver(scratch, "late", ten, "if (++calls > 3) throw new IllegalStateException(\"worn out\");"), jar);
        assertThat(late.status()).as(late.err()).isEqualTo(3);
        assertThat(late.out()).contains("no longer runs: java.lang.IllegalStateException: worn out");
    }

    @Test
    void anOlderJarTakesThePlaceOfTheNewOneWithItsOwnDefaults(@TempDir Path scratch) throws IOException {
        Path old = solver(scratch, "old", 10);
        Path now = solver(scratch, "new", 20);

        Cli bench = Cli.run(
                "bench", "--plugins", now, "--versus", old, "--steady", "--size", "20x30", "--backend", "ojalgo");

        assertThat(bench.status()).as(bench.err()).isEqualTo(3);
        assertThat(bench.out().lines())
                .hasSize(3)
                .last()
                .isEqualTo("Regression: mine on 20x30 (ojalgo): iterations 10 -> 20.");
        assertThat(Cli.run("bench", "--versus", old).err()).contains("Name the new jar with --plugins");
    }

    @Test
    void aDatasetThatTheSpecHasLostIsNotPassedOver(@TempDir Path scratch) throws IOException {
        String spec = "predictors: [wbsmda]\ndatasets: [{type: synthetic, name: kept}";
        Files.writeString(
                Files.createDirectory(scratch.resolve("old")).resolve("study.yaml"),
                spec + ", {type: synthetic, name: lost}]");
        Path now = Files.writeString(scratch.resolve("study.yaml"), spec + "]");

        assertThat(Cli.run("bench", "--spec", now, "--versus", scratch.resolve("old"), "--steady")
                        .err())
                .contains("The old spec has the dataset 'lost'");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSpecIsMeasuredUnderItsNamesAndVersusItsOlderCopy(@TempDir Path scratch) throws IOException {
        for (int megabytes : List.of(5, 60)) {
            Path folder = Files.createDirectory(scratch.resolve("with-" + megabytes));
            Files.writeString(
                    folder.resolve("model.sh"),
                    "held=$(head -c " + megabytes
                            + "000000 /dev/zero | tr '\\0' x); sleep 0.2; cp $1/associations.csv $1/scores.csv\n");
            Files.writeString(folder.resolve("study.yaml"), """
        datasets: [{type: synthetic, name: mine, diseases: 20, mirnas: 30}]
        predictors:
          - {type: qimcmda, name: short, iterations: 7}
          - {type: command, name: program, run: [sh, model.sh, "{fold}"]}
        """);
        }
        Path page = scratch.resolve("bench.md");

        Cli bench = Cli.run(
                "bench",
                "--spec",
                scratch.resolve("with-60/study.yaml"),
                "--versus",
                scratch.resolve("with-5"),
                "--allow-commands",
                "--steady",
                "--backend",
                "ojalgo",
                "--out",
                page);

        assertThat(bench.status()).as(bench.err()).isEqualTo(3);
        assertThat(bench.out())
                .containsPattern("short +mine .* 7 .* ok")
                .contains("Regression: program on mine (ojalgo): peak-memory")
                .doesNotContain("degree");
        assertThat(page).content().startsWith("Regressions in 1 case.");
    }

    @ParameterizedTest
    @CsvSource({
        "--threshold=0.5,takes a percentage",
        "--size=big,diseases by miRNAs",
        "--size=1x30,diseases",
        "--dataset=hmdd-2,hmdd-2.0",
        "--against=missing.json,missing.json",
        "--set=rank=3,needs the plugin",
        "k-fold,is a protocol",
        "--versus=missing.jar,no such file",
        "--versus=README.md,neither a jar nor a zip",
        "--versus=docs,holds no mda",
        "--out=bench.txt,writes .html",
        "--threshold=5%,goes with",
        "--flame-graph,needs the case",
        "--history=README.md,not a history",
        "command,runs a program",
        "scmfdma,scmfmda"
    })
    void aFaultyRequestGivesStatusTwo(String argument, String message) {
        Cli bench = Cli.run("bench", argument);
        assertThat(bench.status()).isEqualTo(2);
        assertThat(bench.err()).contains(message);
    }
}
