package io.mda.eval.predict.names;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Matrix;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SparseRowsTest {
    @Test
    void sparseRowsGiveBackEveryValue() {
        SplittableRandom random = new SplittableRandom(5);
        for (int size : new int[] {1, 63, 64, 65, 130}) {
            double[][] rows = Matrix.of(size, size, (i, j) -> random.nextInt(size) < j ? random.nextDouble() : 0)
                    .toColumns();
            SparseRows sparse = SparseRows.of(size, i -> rows[i]);
            assertThat(IntStream.range(0, size).mapToObj(sparse::row).toArray(double[][]::new))
                    .isDeepEqualTo(rows);
        }
    }
}
