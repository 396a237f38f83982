package io.mda.eval.predict.backtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TopShareTest {
    @Test
    void tiesCountAsTheirMeanOverEveryOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int[] scores = random.ints(1 + random.nextInt(40), 0, 1 + random.nextInt(20))
                    .toArray();
            TopShare top = new TopShare();
            double expected = 0;
            for (int score : scores) {
                boolean found = random.nextBoolean();
                top.offer(score, found);
                long above = IntStream.of(scores).filter(other -> other > score).count();
                long tied = IntStream.of(scores).filter(other -> other == score).count();
                expected += found ? Math.min(1, Math.max(0, 10.0 - above) / tied) : 0;
            }
            assertThat(top.share()).isCloseTo(expected / Math.min(10, scores.length), within(1e-12));
        }
    }
}
