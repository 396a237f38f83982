package io.mda.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.InputException;
import io.mda.bench.order.Work;
import io.mda.linalg.Backend;
import io.mda.report.layout.Cell;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs real child JVMs. No test here depends on how long anything takes. */
class BenchTest {
    @TempDir
    static Path scratch;

    private static Path saved;
    private static BenchResult everything;

    private static BenchResult steady(List<String> ids, Optional<Path> against, Optional<Path> save, String... set) {
        return Bench.run(
                new Request(
                        ids,
                        Optional.empty(),
                        List.of("40x50"),
                        List.of(Backend.OJALGO),
                        new BenchInputs(List.of(), Optional.empty(), List.of(set), false),
                        true,
                        new Request.Yardstick(against, Optional.empty(), Optional.empty()),
                        save,
                        Optional.empty()),
                line -> {});
    }

    private static BenchResult smoother(String... set) {
        return steady(List.of("smoother"), Optional.of(saved), Optional.of(scratch.resolve("new.json")), set);
    }

    @BeforeAll
    static void saveABaseline() {
        saved = scratch.resolve("new folder/baseline.json");
        everything = steady(List.of(), Optional.empty(), Optional.of(saved));
    }

    @Test
    void everyPluginIsMeasuredOrSkippedWithAReason() {
        assertThat(everything.table().rows().stream().map(row -> row.get(0).text()))
                .contains("smoother", "gip", "snf", "misim", "matrix-product")
                .doesNotContain("picky");
        assertThat(everything.notes()).anyMatch(note -> note.contains("mda bench picky --set score=VALUE"));
        assertThat(everything.failures()).isEmpty();
    }

    @Test
    void theSteadyFiguresAreThoseOfOneCall() {
        Measurement stored = Baseline.read(saved)
                .find(new Case("smoother", "40x50", Backend.OJALGO))
                .orElseThrow();

        // Each of the 20 steps makes three arrays of 40 x 50 doubles.
        assertThat(stored.steady().get("bytes")).isBetween(20 * 3 * 16_000.0, 20 * 3 * 16_000.0 + 250_000);
        assertThat(stored.steady()).containsEntry("iterations", 20.0);
        // Each step leaves 0.8 of the residual.
        assertThat(stored.trace().get(19) / stored.trace().get(0)).isCloseTo(Math.pow(0.64, 19), within(1e-9));
    }

    @Test
    void unchangedCodeRaisesNoAlarm() {
        BenchResult again = steady(List.of(), Optional.of(saved), Optional.empty());

        assertThat(again.regressions()).isEmpty();
        assertThat(again.table().rows())
                .hasSameSizeAs(everything.table().rows())
                .allMatch(row -> row.contains(Cell.of("ok")));
    }

    @Test
    void aSolverThatStopsEarlyIsCaughtAndNotSaved() {
        assertThat(smoother("steps=15").regressions())
                .singleElement()
                .asString()
                .contains("smoother", "objective");
        assertThat(scratch.resolve("new.json")).doesNotExist();
    }

    @Test
    void aSolverThatEndsItsJvmIsARegression() {
        assertThat(smoother("crash=true").regressions())
                .singleElement()
                .asString()
                .contains("no longer runs", "status 9");
    }

    @Test
    void aBaselineIsNotReplacedByAPartOfItself() {
        assertThatThrownBy(() -> steady(List.of("smoother"), Optional.of(saved), Optional.of(saved)))
                .hasMessageContaining("--save would drop them");
    }

    @Test
    void constantScoresHaveAnAucOfOneHalf() {
        assertThat(auc(job("picky", "score=3").open())).isCloseTo(0.5, within(1e-12));
    }

    private static <T> double auc(Work<T> work) {
        return work.quality().apply(work.call().get()).figures().get("auc");
    }

    private static CaseJob job(String id, String setting) {
        Subjects subjects = new Subjects(new BenchInputs(List.of(), Optional.empty(), List.of(setting), false));
        return subjects.job(new Case(id, "40x50", Backend.OJALGO), subjects.build());
    }

    @Test
    void jvmsInTurnEachReturnTheirOwnSamplesAndCountIdleTime() {
        CaseJob slow = job("smoother", "idle=50");
        CaseJob loadedApart = new CaseJob(
                slow.order(), List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));

        List<Timing.Fork> forks =
                Timer.inTurn(List.of(job("smoother", "idle=0"), loadedApart), new Timer.Effort(0, 0, 25));

        // A lower bound holds on any machine, however busy.
        assertThat(forks.get(1).millis())
                .hasSameSizeAs(forks.get(0).millis())
                .isNotEmpty()
                .allMatch(millis -> millis > 40);
    }

    @Test
    void aJvmThatEndsWhileItIsTimedFailsTheRoundAndHangsNothing() {
        assertThatThrownBy(() -> Timer.inTurn(
                        List.of(job("smoother", "idle=0"), job("smoother", "crash=true")), new Timer.Effort(0, 0, 25)))
                .isInstanceOfSatisfying(
                        Timer.TimingFailure.class,
                        failure -> assertThat(failure.job()).isEqualTo(job("smoother", "crash=true")));
    }

    @Test
    void aCallOfOverASecondIsSampledOnce() {
        assertThat(Timer.inTurn(List.of(job("smoother", "idle=1100")), new Timer.Effort(0, 0, 25))
                        .get(0)
                        .millis())
                .hasSize(1);
    }

    @Test
    void aFaultyRequestIsRefusedBeforeAnyWork() {
        assertThatThrownBy(() -> smoother("step=3"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'steps'");
        assertThatThrownBy(() -> steady(List.of("smother"), Optional.empty(), Optional.empty()))
                .hasMessageContaining("smoother");
        assertThatThrownBy(() -> steady(List.of(), Optional.of(BaselineTest.SAMPLE), Optional.empty()))
                .hasMessageContaining("'qimcmda' is in the baseline but not installed");
        assertThatThrownBy(() -> steady(List.of("smoother"), Optional.of(BaselineTest.SAMPLE), Optional.empty()))
                .hasMessageContaining("nothing to compare");
    }
}
