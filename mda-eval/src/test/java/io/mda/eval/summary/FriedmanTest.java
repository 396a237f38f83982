package io.mda.eval.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FriedmanTest {
    @Test
    void pIsSciPysWithTies() {
        Friedman test = Friedman.of(List.of(
                new double[] {0.9, 0.8, 0.7},
                new double[] {0.85, 0.85, 0.6},
                new double[] {0.7, 0.75, 0.65},
                new double[] {0.95, 0.9, 0.9},
                new double[] {0.6, 0.5, 0.55}));

        assertThat(test.meanRanks()).containsExactly(1.3, 2.0, 2.7);
        // scipy.stats.friedmanchisquare
        assertThat(test.p().orElseThrow()).isCloseTo(0.06572852861653045, within(1e-12));
        assertThat(test.criticalDifference().orElseThrow()).isCloseTo(2.343 * Math.sqrt(3 * 4 / 30.0), within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"2, 1.960", "4, 2.569", "7, 2.949", "10, 3.164"})
    void theCriticalValuesAreThoseOfDemsarsTable(int predictors, double value) {
        assertThat(Friedman.range(predictors) / Math.sqrt(2)).isCloseTo(value, within(1e-3));
    }

    @Test
    void onNoiseItRejectsAtMostAtItsLevel() {
        SplittableRandom random = new SplittableRandom(1);

        long rejected = IntStream.range(0, 300)
                .filter(any ->
                        Friedman.of(Stream.generate(() -> random.doubles(4).toArray())
                                                .limit(4)
                                                .toList())
                                        .p()
                                        .orElseThrow()
                                < 0.05)
                .count();

        assertThat(rejected).isBetween(1L, 21L);
    }
}
