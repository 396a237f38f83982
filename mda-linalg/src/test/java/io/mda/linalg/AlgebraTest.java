package io.mda.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AlgebraTest {
    private static final int[][] SHAPES = {{1, 1}, {2, 2}, {1, 5}, {5, 1}, {7, 3}, {3, 7}, {40, 40}, {70, 33}};

    private final SplittableRandom random = new SplittableRandom(1);

    private Matrix random(int rows, int columns) {
        return Matrix.of(rows, columns, (i, j) -> random.nextGaussian());
    }

    /** The product by its definition. */
    static Matrix times(Matrix a, Matrix b) {
        return Matrix.of(a.rows(), b.columns(), (i, j) -> {
            double sum = 0;
            for (int k = 0; k < a.columns(); k++) {
                sum += a.get(i, k) * b.get(k, j);
            }
            return sum;
        });
    }

    static void assertClose(Matrix actual, Matrix expected, double tolerance) {
        assertThat(actual).hasToString(expected.toString());
        double[] errors = actual.combine(expected, (a, b) -> Math.abs(a - b)).toArray();
        assertThat(Arrays.stream(errors).max().orElse(0)).isLessThanOrEqualTo(tolerance);
    }

    private static Matrix rebuild(Matrix left, double[] values, Matrix right) {
        return times(Matrix.of(left.rows(), left.columns(), (i, j) -> left.get(i, j) * values[j]), right.transpose());
    }

    @ParameterizedTest
    @EnumSource
    void productsFollowTheDefinition(Backend backend) {
        Algebra algebra = backend.open(1);
        for (int trial = 0; trial < 60; trial++) {
            Matrix a = random(random.nextInt(14), random.nextInt(14));
            Matrix b = random(a.columns(), random.nextInt(14));
            assertClose(algebra.multiply(a, b), times(a, b), 1e-12);
            assertClose(algebra.transposeTimes(a.transpose(), b), times(a, b), 1e-12);
            assertClose(algebra.timesTranspose(a, b.transpose()), times(a, b), 1e-12);
        }
    }

    @ParameterizedTest
    @EnumSource
    void largeProductsAreRightAndIdenticalOnAnyNumberOfThreads(Backend backend) {
        for (int[] shape : new int[][] {{701, 150}, {150, 701}}) {
            Matrix a = random(shape[0], 211);
            Matrix b = random(211, shape[1]);
            Matrix expected = times(a, b);
            assertClose(backend.open(3).transposeTimes(a.transpose(), b), expected, 1e-11);
            assertClose(backend.open(3).timesTranspose(a, b.transpose()), expected, 1e-11);
            Matrix alone = backend.open(1).multiply(a, b);
            assertClose(alone, expected, 1e-11);
            assertThat(backend.open(2).multiply(a, b)).isEqualTo(alone);
            assertThat(backend.open(5).multiply(a, b)).isEqualTo(alone);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEigendecompositionRebuildsItsInput(Backend backend) {
        for (int[] shape : SHAPES) {
            Matrix a = random(shape[0], shape[0]);
            Matrix thin = random(shape[0], 1);
            for (Matrix s :
                    new Matrix[] {a.combine(a.transpose(), Double::sum), times(thin, thin.transpose()), a.map(x -> 0)
                    }) {
                Algebra.Eigen eigen = backend.open(1).eigen(s);
                assertThat(eigen.values()).isSorted();
                assertClose(rebuild(eigen.vectors(), eigen.values(), eigen.vectors()), s, 1e-10);
                assertClose(times(eigen.vectors().transpose(), eigen.vectors()), Matrix.identity(s.rows()), 1e-11);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSingularValueDecompositionRebuildsItsInput(Backend backend) {
        for (int[] shape : SHAPES) {
            Matrix full = random(shape[0], shape[1]);
            for (Matrix a : new Matrix[] {full, times(random(shape[0], 1), random(1, shape[1])), full.map(x -> 0)}) {
                Algebra.Svd svd = backend.open(1).svd(a);
                Matrix identity = Matrix.identity(Math.min(shape[0], shape[1]));
                assertThat(Arrays.stream(svd.values()).map(x -> 0 - x).toArray())
                        .isSorted();
                assertClose(rebuild(svd.left(), svd.values(), svd.right()), a, 1e-10);
                assertClose(times(svd.left().transpose(), svd.left()), identity, 1e-11);
                assertClose(times(svd.right().transpose(), svd.right()), identity, 1e-11);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSolutionSatisfiesItsSystem(Backend backend) {
        for (int[] shape : SHAPES) {
            Matrix a = random(shape[0], shape[0]);
            Matrix b = random(shape[0], shape[1]);
            assertClose(times(a, backend.open(1).solve(a, b)), b, 1e-9);
        }
    }

    @ParameterizedTest
    @EnumSource
    void singularAndUndefinedMatricesAreRefused(Backend backend) {
        Algebra algebra = backend.open(1);
        Matrix singular = Matrix.of(3, 3, (i, j) -> 0.1 * (1 + i + 3 * j));
        assertThatThrownBy(() -> algebra.solve(singular, singular))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining("singular");
        assertThatThrownBy(() -> algebra.eigen(singular.map(x -> Double.NaN))).hasMessageContaining("NaN");
    }

    @ParameterizedTest
    @EnumSource
    void aShapeErrorNamesTheShapes(Backend backend) {
        assertThatThrownBy(() -> backend.open(1).timesTranspose(random(2, 3), random(3, 4)))
                .hasMessage("Cannot multiply 2 x 3 by the transpose of 3 x 4");
    }

    @Test
    void theBackEndsAgree() {
        Algebra tuned = Backend.OPENBLAS.open(1);
        Algebra portable = Backend.OJALGO.open(1);
        Matrix a = random(60, 45);
        Matrix gram = times(a.transpose(), a);
        assertThat(tuned.svd(a).values()).containsExactly(portable.svd(a).values(), within(1e-11));
        assertThat(tuned.eigen(gram).values())
                .containsExactly(portable.eigen(gram).values(), within(1e-10));
        assertClose(tuned.solve(gram, a.transpose()), portable.solve(gram, a.transpose()), 1e-11);
    }
}
