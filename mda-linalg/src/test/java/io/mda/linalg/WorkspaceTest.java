package io.mda.linalg;

import static io.mda.linalg.AlgebraTest.assertClose;
import static io.mda.linalg.AlgebraTest.times;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Matrix;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkspaceTest {
    private final SplittableRandom random = new SplittableRandom(2);

    /** Small whole numbers, whose sums are exact in single precision. */
    private Matrix random(int rows, int columns) {
        return Matrix.of(rows, columns, (i, j) -> random.nextInt(-4, 5));
    }

    @ParameterizedTest
    @EnumSource
    void productsFollowTheDefinition(Backend backend) {
        int[][] shapes = {{1, 1, 1}, {5, 3, 4}, {3, 0, 2}, {0, 2, 3}, {2, 3, 0}, {650, 210, 150}, {150, 210, 650}};
        for (int[] shape : shapes) {
            Matrix a = random(shape[0], shape[1]);
            Matrix b = random(shape[1], shape[2]);
            Matrix c = random(shape[0], shape[2]);
            Matrix product = times(a, b);
            try (Workspace work = Workspace.on(backend.open(2))) {
                assertClose(work.multiplierBy(a).apply(b), product, 0);

                for (int flips = 0; flips < 4; flips++) {
                    boolean flipA = flips % 2 == 1;
                    boolean flipB = flips > 1;
                    FloatMatrix result = work.floats(c);
                    result.multiply(
                            2,
                            work.floats(flipA ? a.transpose() : a),
                            flipA,
                            work.floats(flipB ? b.transpose() : b),
                            flipB,
                            3);
                    assertClose(result.toMatrix(), product.combine(c, (x, y) -> 2 * x + 3 * y), 0);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void valuesAreStoredColumnByColumn(Backend backend) {
        try (Workspace work = Workspace.on(backend.open(1))) {
            FloatMatrix matrix = work.floats(2, 2);
            matrix.write(new float[] {1, 2, 3, 4});
            assertThat(matrix.toMatrix()).isEqualTo(Matrix.ofRows(new double[] {1, 3}, new double[] {2, 4}));
            matrix.write(new float[][] {{5, 6}, {7, 8}});
            float[] values = new float[4];
            matrix.read(values);
            assertThat(values).containsExactly(5, 6, 7, 8);
        }
    }

    @ParameterizedTest
    @EnumSource
    void useAfterClosingIsAnErrorAndNoCrash(Backend backend) {
        Workspace work = Workspace.on(backend.open(1));
        FloatMatrix matrix = work.floats(3, 3);
        UnaryOperator<Matrix> multiplier = work.multiplierBy(random(3, 3));
        assertThatThrownBy(() -> matrix.setProduct(matrix, matrix)).hasMessageContaining("own operand");
        work.close();
        assertThatThrownBy(matrix::toMatrix).hasMessage("The workspace is closed");
        assertThatThrownBy(() -> multiplier.apply(random(3, 1))).hasMessage("The workspace is closed");
    }

    @Test
    void sparseRowsFollowTheDefinition() {
        for (int count = 0; count < 20; count++) {
            Matrix dense = random(1 + random.nextInt(30), 9);
            Matrix weights = random(count, 1);
            Matrix x = random(1, dense.rows());
            int[] indices = random.ints(count, 0, 9).toArray();
            Matrix chosen = Matrix.of(dense.rows(), count, (i, p) -> dense.get(i, indices[p]));
            double[][] doubles = new double[9][dense.rows()];
            float[][] floats = new float[9][];
            for (int j = 0; j < 9; j++) {
                dense.copyColumn(j, doubles[j]);
                floats[j] = narrow(doubles[j]);
            }
            double[] sum = new double[dense.rows()];
            Arrays.fill(sum, 7);
            float[] floatSum = narrow(sum);
            float[] dots = new float[count];

            Sparse.combine(indices, weights.toArray(), doubles, sum);
            Sparse.combine(indices, narrow(weights.toArray()), floats, floatSum);
            Sparse.dots(narrow(x.toArray()), indices, floats, dots);

            assertClose(Matrix.wrap(sum.length, 1, sum), times(chosen, weights), 0);
            assertThat(floatSum).containsExactly(narrow(times(chosen, weights).toArray()));
            assertThat(dots).containsExactly(narrow(times(x, chosen).toArray()));
        }
    }

    private static float[] narrow(double[] values) {
        float[] floats = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }
}
