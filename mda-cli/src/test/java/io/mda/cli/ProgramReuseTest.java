package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.InputException;
import io.mda.eval.Mda;
import io.mda.eval.run.Failure;
import io.mda.eval.run.LocalRunner;
import io.mda.eval.run.Results;
import io.mda.eval.run.RunOptions;
import io.mda.eval.run.TaskRunner;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a program's stored fits are reused, and when a fit is not stored. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The test programs are shell scripts")
class ProgramReuseTest {
    private static final Mda MDA = Mda.builder().allowCommands(true).threads(1).build();
    private static final int FOLDS = 2;
    private static final String WATCH = "watch: [., ../lib]";
    private static final String NO_WATCH = "watch: []";
    /** Scores by the miRNA's degree, times the sign in a file that no argument names. */
    private static final String MODEL = """
            awk -F, -v sign="$(cat ../lib/sign)" '{ for (j = 1; j <= NF; j++) sum[j] += $j; n = NF }
                END { for (i = 1; i <= NR; i++) for (j = 1; j <= n; j++) printf "%d%s", sign * sum[j], (j < n ? "," : "\\n") }' \\
                "$MDA_FOLD/associations.csv" > "$MDA_FOLD/scores.csv"
            """;

    @TempDir
    Path folder;

    private final List<String> said = new ArrayList<>();

    @BeforeEach
    void writeAProgram() throws IOException {
        write("model.sh", MODEL);
        write("../lib/sign", "1");
    }

    private Path file(String name) {
        return folder.resolve("study").resolve(name).normalize();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        return Files.writeString(file(name), text);
    }

    private Path spec(String keys, String... morePredictors) throws IOException {
        return write("study.yaml", """
                datasets: {type: synthetic, diseases: 20, mirnas: 30, density: 0.2}
                protocols: {type: k-fold, folds: 2}
                metrics: auc
                predictors:
                  - {type: command, name: mine, run: [sh, model.sh], %s}
                """.formatted(keys) + String.join("\n", morePredictors));
    }

    private RunOptions options(TaskRunner runner) {
        RunOptions.Progress listener = new RunOptions.Progress() {
            @Override
            public void programNote(String explanation) {
                said.add(explanation);
            }
        };
        return new RunOptions(file("results/study"), false, runner, listener, written -> {}, false, false);
    }

    private Results run(Path spec) {
        said.clear();
        return MDA.run(MDA.read(spec), options(new LocalRunner()));
    }

    private Results resume(Path spec) {
        said.clear();
        return MDA.run(MDA.read(spec), options(new LocalRunner()).resuming());
    }

    private void stopAfter(int folds, Path spec) {
        TaskRunner stops = (plan, tasks, sink) -> {
            new LocalRunner().run(plan, tasks.subList(0, folds), sink);
            throw new CancellationException();
        };
        assertThatThrownBy(() -> MDA.run(MDA.read(spec), options(stops))).isInstanceOf(CancellationException.class);
    }

    /** Negated scores reverse every comparison, so the two AUCs add up to 1. */
    private static void assertReversed(Results before, Results after) {
        assertThat(before.mean("mine", "auc")).isGreaterThan(0.52);
        assertThat(after.mean("mine", "auc")).isCloseTo(1 - before.mean("mine", "auc"), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {NO_WATCH + "|--resume", WATCH + "|../lib/sign has changed"})
    void anEditThatNoArgumentNamesGivesTheNewResultAndSaysWhy(String keys, String reason) throws IOException {
        Results before = run(spec(keys));
        write("../lib/sign", "-1");

        assertReversed(before, run(spec(keys)));
        assertThat(said).singleElement().asString().contains("fits of mine are not reused", reason);
    }

    @Test
    void aFirstRunWithoutWatchSaysWhatItCannotSee() throws IOException {
        run(spec(NO_WATCH));

        assertThat(said).singleElement().asString().contains("no 'watch' for mine", "--resume");
    }

    @Test
    void addingWatchDoesNotVouchForFitsMadeWithoutIt() throws IOException {
        run(spec(NO_WATCH));

        assertThat(run(spec(WATCH)).computed()).isEqualTo(FOLDS);
        assertThat(said).singleElement().asString().contains("made without 'watch'");
    }

    @Test
    void theCommandLineExplainsOnStandardErrorAndTakesResume() throws IOException {
        Path spec = spec(NO_WATCH);
        Path out = run(spec).folder();

        assertThat(Cli.run("run", spec, "--allow-commands", "--out", out).err())
                .contains("fits of mine are not reused", "'watch'", "--resume", "Reusing 2 of 4");
        assertThat(Cli.run("run", spec, "--allow-commands", "--out", out, "--resume")
                        .err())
                .contains("Reusing 4 of 4")
                .doesNotContain("not reused");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void resumeGoesOnFromTheLatestRunAndNeverAnOlderOne(int finished) throws IOException {
        Path spec = spec(NO_WATCH);
        Results old = run(spec);
        write("../lib/sign", "-1");
        stopAfter(finished, spec);

        Results resumed = resume(spec);

        assertThat(resumed.computed()).isEqualTo(FOLDS - finished);
        assertReversed(old, resumed);
    }

    @Test
    void resumeRefitsAfterAKnownChangeAndDoesNotReachBackWhenItIsUndone() throws IOException {
        Path spec = spec(NO_WATCH);
        Results old = run(spec);
        write("model.sh", MODEL + "# edited");
        write("../lib/sign", "-1");

        assertReversed(old, resume(spec));
        assertThat(said).singleElement().asString().contains("model.sh has changed");
        write("model.sh", MODEL);
        assertReversed(old, resume(spec));
    }

    @Test
    void aProgramInsideAnotherPredictorIsNotReusedEither() throws IOException {
        Path spec =
                spec(WATCH, "  - {type: stack, folds: 2, predictors: [degree, {type: command, run: [sh, model.sh]}]}");
        assertThat(run(spec).failures()).isEmpty();

        assertThat(run(spec).computed()).isEqualTo(FOLDS);
        assertThat(said).singleElement().asString().contains("fits of stack are not reused");
    }

    @Test
    void runFoldersLitterAndANewPredictorInTheSpecDoNotRefitAWatchedProgram() throws IOException {
        write("model.sh", MODEL + "mkdir -p __pycache__; echo $$ > __pycache__/model.pyc");
        Files.createSymbolicLink(file("loop"), file("."));
        Files.createSymbolicLink(file("dangling"), file("nowhere"));
        assertThat(run(spec(WATCH)).failures()).isEmpty();
        MDA.run(spec(WATCH), file("elsewhere"));
        for (String litter : List.of(".git/index", ".model.sh.swp", "model.sh~", "env/pyvenv.cfg", "env/lib/a.py")) {
            write(litter, "new");
        }

        assertThat(run(spec(WATCH, "  - {type: scmfmda, name: added}")).computed())
                .isEqualTo(FOLDS);
        assertThat(said).isEmpty();
    }

    @Test
    void addedDeletedHiddenAndLinkedFilesAllCount() throws IOException {
        Path spec = spec(WATCH);
        write("../far/deep/layers.py", "1");
        Files.createSymbolicLink(file("linked"), file("../far"));
        run(spec);

        write(".env", "RATE=2");
        assertThat(run(spec).computed()).isEqualTo(FOLDS);
        assertThat(said).singleElement().asString().contains(".env is new");
        write("../far/deep/layers.py", "2");
        assertThat(run(spec).computed()).isEqualTo(FOLDS);
        assertThat(said).singleElement().asString().contains("linked/deep/layers.py has changed");
        Files.delete(file("../far/deep/layers.py"));
        assertThat(run(spec).computed()).isEqualTo(FOLDS);
        assertThat(said).singleElement().asString().contains("linked/deep/layers.py is gone");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "echo 2 > ../lib/sign|../lib/sign was changed|" + WATCH,
                "echo 2 > ../lib/sign; printf 1 > ../lib/sign|../lib/sign was changed|" + WATCH,
                "cp -p ../lib/sign ../t; printf 2 > ../lib/sign; touch -r ../t ../lib/sign|sign was changed|" + WATCH,
                "rm ../lib/sign|../lib/sign was deleted|" + WATCH,
                "echo epoch >> train.log|train.log was added|" + WATCH,
                "echo >> model.sh|model.sh was changed|" + NO_WATCH,
                "echo 2 > ../lib/sign|../lib/sign was changed|options: {config: ../lib/sign}",
                "echo 2 > ../lib/sign|sign was changed|tune: {folds: 2, parameters: {options.k: [1, 2]}}, " + WATCH
            })
    void aFitWhoseFilesChangedUnderItIsNotStored(String edit, String message, String keys) throws IOException {
        write("model.sh", MODEL + edit + "\n");
        Files.setLastModifiedTime(file("../lib/sign"), FileTime.fromMillis(1_000_000));

        Results results = run(spec(keys));

        assertThat(results.failures())
                .map(Failure::message)
                .singleElement()
                .asString()
                .contains("mine failed", message, "write it elsewhere");
        assertThat(results.computed()).as("the fits of degree alone").isEqualTo(FOLDS);
    }

    @Test
    void anEditBetweenTwoFitsTakesTheProgramOffTheLeaderboardAndSpoilsNoStoredFit() throws IOException {
        Path spec = spec(WATCH);
        Path edited = write("../edited", "-1");
        TaskRunner editsHalfway = (plan, tasks, sink) -> {
            new LocalRunner().run(plan, tasks.subList(0, 1), sink);
            assertThat(edited.toFile().renameTo(file("../lib/sign").toFile())).isTrue();
            new LocalRunner().run(plan, tasks.subList(1, 2), sink);
        };

        assertThat(MDA.run(MDA.read(spec), options(editsHalfway))
                        .boards()
                        .get(0)
                        .score("mine", "auc"))
                .isEmpty();

        write("../lib/sign", "1");
        Results restored = run(spec);
        assertThat(restored.computed()).isEqualTo(1);
        assertThat(restored.mean("mine", "auc"))
                .isEqualTo(MDA.run(spec, folder.resolve("fresh")).mean("mine", "auc"));
    }

    @Test
    void aMissingFolderIsRefusedWithItsLine() throws IOException {
        Path spec = spec("watch: [src]");

        assertThatThrownBy(() -> run(spec))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("study.yaml:5", "'watch'", "src");
    }

    @Test
    void aFolderOfTooManyFilesOrBytesIsRefusedWithItsLine() throws IOException {
        for (int i = 0; i < 10_000; i++) {
            write("../many/" + i, "");
        }
        try (RandomAccessFile sparse =
                new RandomAccessFile(write("../large/weights", "").toFile(), "rw")) {
            sparse.setLength((1L << 30) + 1);
        }
        for (String huge : List.of("many", "large")) {
            Path spec = spec("watch: [../" + huge + "]");

            assertThatThrownBy(() -> run(spec))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("study.yaml:5", huge, "10,000 files and folders or 1 GB");
        }
    }
}
