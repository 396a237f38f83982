package io.mda.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.bench.order.WorkOrder;
import io.mda.linalg.Backend;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgementTest {
    private static final Case CASE = new Case("solver", "20x30", Backend.OJALGO);
    private static final Map<String, Double> FIGURES =
            Map.of("bytes", 1e7, "iterations", 20.0, "objective", 1000.0, "auc", 0.9);

    private static final Request.Yardstick STORED = against(0.2);
    private static final Request.Yardstick IN_TURN =
            new Request.Yardstick(Optional.empty(), Optional.of(Path.of("old.jar")), Optional.empty());

    private static Request.Yardstick against(double threshold) {
        return new Request.Yardstick(Optional.of(Path.of("b.json")), Optional.empty(), Optional.of(threshold));
    }

    private static Measurement timed(double kernel, double... forkMillis) {
        List<Timing.Fork> forks = new ArrayList<>();
        for (double millis : forkMillis) {
            forks.add(new Timing.Fork(List.of(millis), List.of(kernel)));
        }
        return new Measurement(CASE, "", "", 600, FIGURES, List.of(), forks);
    }

    private static String word(Measurement before, Measurement now) {
        return Judgement.of(before, now, STORED).word();
    }

    @Test
    void theIntervalMatchesOneWorkedByHand() {
        Timing ratio =
                Judgement.of(timed(2, 10), timed(2, 15, 15, 15), STORED).ratio().orElseThrow();

        // 1.5 exp(-+2.5758 * 0.05 sqrt(1 + 1/3))
        assertThat(ratio.value()).isCloseTo(1.5, within(1e-12));
        assertThat(ratio.low()).isCloseTo(1.2927, within(1e-4));
        assertThat(ratio.high()).isCloseTo(1.7405, within(1e-4));
    }

    @Test
    void theKernelCorrectsForTheMachinesSpeedButWidensTheInterval() {
        assertThat(word(timed(1, 10), timed(1.2, 12, 12, 12))).isEqualTo("ok");
        assertThat(word(timed(1.2, 10), timed(1, 14, 14, 14))).isEqualTo("REGRESSION");
        assertThat(word(timed(1, 10), timed(1, 5))).isEqualTo("faster");
        assertThat(word(timed(1, 10), timed(2, 20, 20, 20))).isEqualTo("too noisy");
    }

    @Test
    void aKernelThatWasSlowedAloneIsNeitherAnAlarmNorAGain() {
        assertThat(word(timed(1.4, 10, 10, 10), timed(1, 10, 10, 10))).isEqualTo("too noisy");
        assertThat(word(timed(1, 10, 10, 10), timed(1.4, 10, 10, 10))).isEqualTo("ok");
    }

    @Test
    void aWideIntervalIsNeverOk() {
        assertThat(word(timed(1, 10), timed(1, 2, 6, 18))).isEqualTo("too noisy");
    }

    @Test
    void theIntervalOfRoundsInTurnIsStudents() {
        // The logarithms of 1.08, 1.10, 1.12, 1.09 and 1.11, with t(0.995, 4) = 4.6041 from a table.
        Judgement verdict = Judgement.of(timed(1, 10, 20, 10, 20, 10), timed(1, 10.8, 22, 11.2, 21.8, 11.1), IN_TURN);

        assertThat(verdict.ratio().orElseThrow().low()).isCloseTo(1.06783, within(1e-4));
        assertThat(verdict.ratio().orElseThrow().high()).isCloseTo(1.13295, within(1e-4));
        assertThat(verdict.detectable().orElseThrow())
                .isCloseTo(1.025 * Math.sqrt(1.13295 / 1.06783) - 1, within(1e-3));
        assertThat(verdict.word()).isEqualTo("REGRESSION");
    }

    @Test
    void inTurnATenthIsCaughtUnderHeavyLoadAndNoiseIsNot() {
        SplittableRandom random = new SplittableRandom(2);
        WorkOrder order = new WorkOrder(
                WorkOrder.WorkKind.PREDICTOR, "solver", "20x30", "OJALGO", List.of(), Map.of(), "", List.of(), false);
        CaseJob before = new CaseJob(order, List.of("old.jar"));
        CaseJob now = new CaseJob(order, List.of("new.jar"));
        Map<Double, List<String>> words = Map.of(1.0, new ArrayList<>(), 1.1, new ArrayList<>());
        for (double slowdown : List.of(1.0, 1.1)) {
            for (int trial = 0; trial < 300; trial++) {
                BeforeAndAfter table = new BeforeAndAfter(
                        new HashMap<>(Map.of(CASE, timed(1))), new HashMap<>(Map.of(CASE, timed(1))), IN_TURN);
                new Rounds(table, Profile.QUICK, line -> {}, (jobs, effort) -> {
                            double[] load = random.doubles(40, 1, 3).toArray();
                            return jobs.stream()
                                    .map(job -> underLoad(load, job.equals(now) ? slowdown : 1, random))
                                    .toList();
                        })
                        .inTurn(CASE, before, now);
                words.get(slowdown).add(table.verdict(CASE).orElseThrow().word());
            }
        }

        assertThat(words.get(1.0)).doesNotContain("REGRESSION", "faster");
        assertThat(Collections.frequency(words.get(1.1), "REGRESSION")).isGreaterThan(285);
    }

    /** Each JVM compiles the same code to within 1.5%, and each sample scatters by 10%. */
    private static Timing.Fork underLoad(double[] load, double slowdown, SplittableRandom random) {
        double compiled = slowdown * Math.exp(0.015 * random.nextGaussian());
        return new Timing.Fork(
                DoubleStream.of(load)
                        .mapToObj(busy -> busy * compiled * Math.exp(0.1 * random.nextGaussian()))
                        .toList(),
                DoubleStream.of(load).mapToObj(any -> 1.0).toList());
    }

    @Test
    void oneUnluckyForkRaisesNoAlarm() {
        assertThat(word(timed(1, 10), timed(1, 30, 10, 10.2))).isEqualTo("ok");
    }

    @Test
    void forksThatDisagreeAreCalledNoisyAndNotSlow() {
        assertThat(word(timed(1, 10), timed(1, 9, 14, 22))).isEqualTo("too noisy");
    }

    @Test
    void theThresholdIsTheUsers() {
        assertThat(Judgement.of(timed(1, 10), timed(1, 15, 15, 15), against(0.6))
                        .regressions())
                .isEmpty();
        assertThat(Judgement.of(timed(1, 10), timed(1, 15, 15, 15), STORED).regressions())
                .containsExactly("1.50 times as slow");
    }

    @Test
    void underSimulatedNoiseOnlyARealSlowdownIsCaught() {
        SplittableRandom random = new SplittableRandom(1);
        int falseAlarms = 0;
        int caught = 0;
        for (int trial = 0; trial < 500; trial++) {
            Measurement before = noisy(random, 1);
            falseAlarms += Judgement.of(before, noisy(random, 1), STORED).slower() ? 1 : 0;
            caught += Judgement.of(before, noisy(random, 1.5), STORED).slower() ? 1 : 0;
        }
        assertThat(falseAlarms).isZero();
        assertThat(caught).isGreaterThan(400);
    }

    /** The machine's speed varies by half, forks by 4% and samples by 10%; one sample in ten takes three times as long. */
    private static Measurement noisy(SplittableRandom random, double slowdown) {
        Measurement measurement = timed(1);
        for (int fork = 0; fork < 3; fork++) {
            double machine = random.nextDouble(1, 1.5);
            double typical = 10 * slowdown * machine * Math.exp(0.04 * random.nextGaussian());
            List<Double> calls = new ArrayList<>();
            List<Double> kernels = new ArrayList<>();
            for (int sample = 0; sample < 25; sample++) {
                calls.add(typical * Math.exp(0.1 * random.nextGaussian()) * (random.nextInt(10) == 0 ? 3 : 1));
                kernels.add(machine * Math.exp(0.1 * random.nextGaussian()));
            }
            measurement = measurement.with(new Timing.Fork(calls, kernels));
        }
        return measurement;
    }

    @ParameterizedTest
    @CsvSource({
        "bytes,1.2e7,", "bytes,1.3e7,bytes 10.00 MB -> 13.00 MB", "bytes,1,",
        "iterations,24,", "iterations,25,iterations 20 -> 25", "iterations,5,",
        "objective,1000.005,", "objective,1000.02,objective 1000.000 -> 1000.020", "objective,900,",
        "auc,0.899,", "auc,0.897,auc 0.9000 -> 0.8970", "auc,0.95,"
    })
    void aSteadyFigureMayMoveOnlyWithinItsTolerance(String figure, double value, String expected) {
        Map<String, Double> now = new HashMap<>(FIGURES);
        now.put(figure, value);
        assertThat(Steady.regressions(FIGURES, now, 0.2)).isEqualTo(expected == null ? List.of() : List.of(expected));
    }

    @Test
    void stoppingEarlyIsCaughtEvenNearTheOptimum() {
        assertThat(Steady.regressions(
                        Map.of("iterations", 20.0, "objective", 557.4525),
                        Map.of("iterations", 10.0, "objective", 557.4545),
                        0.2))
                .containsExactly("stops after 10 iterations, not 20, at a higher objective");
    }

    @Test
    void aNegativeObjectiveIsWorseWhenItRises() {
        assertThat(Steady.regressions(Map.of("objective", -10.0), Map.of("objective", -10.0), 0.2))
                .isEmpty();
        assertThat(Steady.regressions(Map.of("objective", -10.0), Map.of("objective", -9.9), 0.2))
                .hasSize(1);
    }

    @Test
    void stoppingEarlyCannotBeHiddenByReportingNoObjective() {
        assertThat(Steady.regressions(Map.of("iterations", 100.0), Map.of("iterations", 90.0), 0.2))
                .singleElement()
                .asString()
                .startsWith("stops after 90 iterations");
        assertThat(Steady.regressions(Map.of("objective", 1.0), Map.of(), 0.2))
                .containsExactly("no longer reports its objective");
    }
}
