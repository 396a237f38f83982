package io.mda.stack.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.linalg.Backend;
import java.util.Arrays;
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
            float[] row = CORNERS[i % 4];
            examples.add(row, random.nextDouble() < 1 / (1 + Math.exp(-row[0] - TRUTH[i % 4])), row[0]);
        }
        return examples;
    }

    @Test
    void theNetworkRecoversTheLogOddsBeyondTheOffset() {
        Model network = Network.fit(Backend.preferred().open(1), examples(), 15, 10, new SplittableRandom(1));
        assertThat(network.apply(CORNERS)).containsExactly(TRUTH, within(0.2));
    }

    @Test
    void theTreesRecoverTheLogOddsBeyondTheOffset() {
        assumeTrue(LightGbm.failure().isEmpty());
        Examples wide = new Examples();
        Examples narrow = examples();
        // Each tree sees a share of the features, so both must be there many times over.
        for (int i = 0; i < narrow.size(); i++) {
            wide.add(
                    repeated(narrow.get(i).features()),
                    narrow.get(i).positive(),
                    narrow.get(i).offset());
        }
        try (Model trees = Trees.fit(wide, new Trees.Size(100, 4, 0.2), 1)) {
            float[][] corners = new float[4][];
            Arrays.setAll(corners, i -> repeated(CORNERS[i]));
            assertThat(trees.apply(corners)).containsExactly(TRUTH, within(0.2));
        }
    }

    private static float[] repeated(float[] row) {
        float[] copies = new float[10 * row.length];
        for (int k = 0; k < copies.length; k++) {
            copies[k] = row[k % row.length];
        }
        return copies;
    }

    @Test
    void theInterceptIsTheLogOddsOfTheLabelsLessTheOffset() {
        Examples examples = new Examples();
        for (int i = 0; i < 5; i++) {
            examples.add(new float[1], i == 0, 3);
        }
        assertThat(examples.intercept()).isCloseTo(Math.log(1 / 4.0) - 3, within(1e-3));
    }

    @Test
    void aMachineWithNoBuildIsNamed() {
        assertThat(LightGbm.load("Linux", "riscv64")).get().asString().contains("riscv64", "no build", "'trees: 0'");
    }
}
