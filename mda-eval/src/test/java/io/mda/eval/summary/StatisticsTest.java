package io.mda.eval.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** The expected values are SciPy's. */
class StatisticsTest {
    @Test
    void anIntervalIsStudentsT() {
        Estimate estimate = Estimate.byT(0.92, Math.sqrt(0.00025 * 0.45), 4);

        assertThat(estimate.low().orElseThrow()).isCloseTo(0.8905513525778368, within(1e-9));
        assertThat(estimate.high().orElseThrow()).isCloseTo(0.9494486474221635, within(1e-9));
    }

    @Test
    void aDifferenceHasATwoSidedP() {
        double sd = StandardErrors.sd(new double[] {-0.01, -0.025, 0.005, -0.02, -0.015})
                .orElseThrow();

        assertThat(Estimate.byT(-0.013, sd * Math.sqrt(0.45), 4).p().orElseThrow())
                .isCloseTo(0.16755322147892307, within(1e-9));
    }

    @Test
    void equalValuesProveNoDifference() {
        assertThat(Estimate.byT(0, 0, 2).spread()).contains(new Estimate.Spread(0, 0, 1));
        assertThat(Estimate.byT(0.5, 0, 1).spread()).isEmpty();
        assertThat(StandardErrors.sd(new double[] {0.7})).isEmpty();
    }

    @Test
    void holmStepsDownAndKeepsTheOrder() {
        assertThat(Holm.adjust(new double[] {0.04, 0.01, 0.03, 0.005, 0.9}))
                .containsExactly(new double[] {0.09, 0.04, 0.09, 0.025, 0.9}, within(1e-12));
        assertThat(Holm.adjust(new double[] {0.6, 0.7})).containsExactly(1, 1);
    }
}
