package io.mda.stack.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.linalg.Backend;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LearnersTest {
    private static final float[][] CORNERS = {{-1, -1, 5}, {-1, 1, 5}, {1, -1, 5}, {1, 1, 5}};
    /** {@code x y - 1} at the corners, which no linear model can follow. */
    private static final double[] TRUTH = {0, -2, -2, 0};

    /** The offset follows the first feature, so a learner that ignored it would be wrong by 1 at every corner. */
    private static Examples examples() {
        SplittableRandom random = new SplittableRandom(1);
        Examples examples = new Examples();
        for (int i = 0; i < 20_000; i++) {
            float[] row = CORNERS[i % 4].clone();
            examples.add(row, random.nextDouble() < 1 / (1 + Math.exp(-row[0] - TRUTH[i % 4])), row[0]);
        }
        return examples;
    }

    @Test
    void theNetworkRecoversTheLogOddsBeyondTheOffset() {
        Network network = Network.fit(
                        Backend.preferred().open(1),
                        examples(),
                        new Network.NetworkSettings(15, 10, 0.25),
                        new SplittableRandom(1))
                .orElseThrow();
        assertThat(network.apply(CORNERS)).containsExactly(TRUTH, within(0.2));
    }

    @Test
    void theInterceptIsTheLogOddsOfTheLabelsLessTheOffset() {
        Examples examples = new Examples();
        for (int i = 0; i < 5; i++) {
            examples.add(new float[1], i == 0, 3);
        }
        assertThat(examples.intercept()).isCloseTo(Math.log(1 / 4.0) - 3, within(1e-3));
    }
}
