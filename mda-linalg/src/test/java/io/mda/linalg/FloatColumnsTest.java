package io.mda.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloatColumnsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 17, 301})
    void anInverseTimesItsMatrixIsTheIdentityOnEveryBackEnd(int n) {
        SplittableRandom random = new SplittableRandom(n);
        Matrix factor = Matrix.of(n, 20, (i, j) -> random.nextDouble());
        for (Backend backend : List.of(Backend.OJALGO, Backend.preferred())) {
            Algebra algebra = backend.open(2);
            Matrix matrix = algebra.timesTranspose(factor, factor).plusDiagonal(2);
            float[][] columns = new float[n][n];
            for (int j = 0; j < n; j++) {
                FloatMatrix.round(matrix.toColumns()[j], columns[j]);
            }

            float[][] inverse = FloatColumns.inverse(algebra, columns);

            Matrix product = algebra.multiply(matrix, Matrix.of(n, n, (i, j) -> inverse[j][i]));
            assertThat(Arrays.stream(product.minus(Matrix.identity(n)).toArray())
                            .map(Math::abs)
                            .max()
                            .orElse(0))
                    .isLessThan(1e-3);
        }
    }

    @Test
    void aRidgesSmootherAndVariancesAreThoseOfTheDirectSolution() {
        Matrix kernel = Matrix.of(70, 70, (i, j) -> Math.exp(-Math.abs(i - j) / 9.0));
        double[] penalties = new SplittableRandom(1).doubles(70, 0.005, 0.02).toArray();
        for (Backend backend : List.of(Backend.OJALGO, Backend.preferred())) {
            Algebra algebra = backend.open(1);
            Matrix c = algebra.solve(
                    algebra.multiply(kernel, kernel).plus(Matrix.identity(70).scaleRows(penalties)),
                    Matrix.identity(70));
            float[][] smoother = new float[70][70];
            try (Workspace work = Workspace.on(algebra)) {
                assertThat(new Ridge(work, algebra, kernel).fit(penalties, smoother))
                        .containsExactly(c.diagonal(), within(1e-6));
            }
            assertThat(Matrix.of(70, 70, (i, j) -> smoother[j][i]).toArray())
                    .containsExactly(
                            algebra.multiply(kernel, algebra.multiply(c, kernel))
                                    .toArray(),
                            within(1e-4));
        }
    }

    @Test
    void theSigmoidIsWithinItsStatedError() {
        double[] exact = new SplittableRandom(1).doubles(5000, -30, 30).toArray();
        float[] values = new float[exact.length];
        FloatMatrix.round(exact, values);
        ArrayMath.sigmoid(values);
        for (int i = 0; i < exact.length; i++) {
            assertThat((double) values[i]).isCloseTo(1 / (1 + Math.exp(-exact[i])), within(2e-6));
        }
    }
}
