package io.mda.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class AxisTest {
    @Test
    void ticksAreRound() {
        assertThat(Axis.covering("", DoubleStream.of(0.912, 0.937), 3).ticks())
                .extracting(Axis.Tick::label)
                .containsExactly("0.91", "0.92", "0.93", "0.94");
        assertThat(Axis.counting("", DoubleStream.of(1, 2), 5).ticks())
                .extracting(Axis.Tick::label)
                .containsExactly("1", "2");
    }

    @Test
    void anyRangeIsCoveredByAFewTicksThatSayTheirValue() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            double low = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-12, 14));
            double high = low + (i % 10 == 0 ? 0 : Math.pow(10, random.nextDouble(-12, 14)));
            Axis axis = Axis.covering("", DoubleStream.of(low, high), 5);
            assertThat(axis.share(low)).isBetween(-1e-6, 1.0);
            assertThat(axis.share(high)).isBetween(0.0, 1 + 1e-6);
            assertThat(axis.ticks()).hasSizeBetween(2, 8).allSatisfy(tick -> {
                double shown = Double.parseDouble(tick.label().replace('−', '-'));
                assertThat(axis.share(shown)).isCloseTo(axis.share(tick.value()), within(1e-6));
            });
        }
    }
}
