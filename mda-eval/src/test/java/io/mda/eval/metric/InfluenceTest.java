package io.mda.eval.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.engine.PreparedDataset;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InfluenceTest {
    static Stream<String> metrics() {
        return Mda.create().registry().ids(Kind.METRIC).stream().filter(id -> !id.endsWith("-all"));
    }

    /** Giving every cell more weight changes no metric, so what the pairs add and the candidates take must cancel. */
    @ParameterizedTest
    @MethodSource("metrics")
    void theEntitiesInfluencesCancel(String id) {
        Mda mda = Toys.builder().build();
        BoundPlugin metric = mda.rules().bind(Kind.METRIC, id, Map.of());
        PreparedDataset data = mda.prepare(mda.dataset("blocks"));
        Associations known = data.dataset().associations();
        SplittableRandom random = new SplittableRandom(1);
        for (int levels : List.of(3, 1000)) {
            Split split = new Split(
                    1,
                    1,
                    known.pairs().stream()
                            .filter(pair -> random.nextInt(3) == 0)
                            .toList());
            RankedFit fit = data.split(split)
                    .rank(
                            Matrix.of(
                                    known.diseases(),
                                    known.mirnas(),
                                    (d, m) -> random.nextInt(levels) + (d % 3 == m % 3 ? levels / 2 : 0)),
                            List.of());
            Influence influence = new Influence(metric, known);
            influence.add(fit, fit.terms(metric));

            assertThat(DoubleStream.of(influence.of(Side.DISEASE))
                            .map(Math::abs)
                            .sum())
                    .isGreaterThan(1e-3);
            for (Side side : Side.values()) {
                assertThat(DoubleStream.of(influence.of(side)).sum()).isCloseTo(0, within(1e-6));
            }
        }
    }
}
