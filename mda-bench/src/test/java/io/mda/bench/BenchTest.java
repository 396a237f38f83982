package io.mda.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.InputException;
import io.mda.linalg.Backend;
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
    private static Bench.BenchResult everything;

    private static Bench.BenchResult steady(
            List<String> ids, Optional<Path> against, Optional<Path> save, String... set) {
        return Bench.run(
                new Request(
                        ids,
                        Optional.empty(),
                        List.of("40x50"),
                        List.of(Backend.OJALGO),
                        List.of(set),
                        List.of(),
                        true,
                        against,
                        save,
                        0.2),
                line -> {});
    }

    private static Bench.BenchResult smoother(String... set) {
        return steady(List.of("smoother"), Optional.of(saved), Optional.of(scratch.resolve("new.json")), set);
    }

    @BeforeAll
    static void saveABaseline() {
        saved = scratch.resolve("new folder/baseline.json");
        everything = steady(List.of(), Optional.empty(), Optional.of(saved));
    }

    @Test
    void everyPluginIsMeasuredOrSkippedWithAReason() {
        assertThat(everything.table().stream().map(row -> row.get(0)))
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
    }

    @Test
    void unchangedCodeRaisesNoAlarm() {
        Bench.BenchResult again = steady(List.of(), Optional.of(saved), Optional.empty());

        assertThat(again.regressions()).isEmpty();
        assertThat(again.table()).hasSameSizeAs(everything.table());
        assertThat(again.table().stream().skip(1)).allMatch(row -> row.contains("ok"));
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
    void constantScoresHaveAnAucOfOneHalf() {
        assertThat(auc(Work.of(new Plugins(List.of(), List.of("score=3")), new Case("picky", "40x50", Backend.OJALGO))))
                .isCloseTo(0.5, within(1e-12));
    }

    private static <T> double auc(Work<T> work) {
        return work.figures().apply(work.call().get()).get("auc");
    }

    @Test
    void aForkReturnsEachSampleAndCountsIdleTime() {
        Timing.Fork fork = Timer.fork(new CaseBenchmark.TimedCase(
                new Plugins(List.of(), List.of("idle=50")), new Case("smoother", "40x50", Backend.OJALGO), 0, 0));

        // A lower bound holds on any machine, however busy.
        assertThat(fork.millis()).hasSize(3).allMatch(millis -> millis > 40);
    }

    @Test
    void aCallOfOverASecondIsSampledOnce() {
        Timing.Fork fork = Timer.fork(new CaseBenchmark.TimedCase(
                new Plugins(List.of(), List.of("idle=1100")), new Case("smoother", "40x50", Backend.OJALGO), 0, 0));

        assertThat(fork.millis()).hasSize(1);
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
