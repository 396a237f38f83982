package io.mda.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.linalg.Workspace;
import io.mda.testkit.Tiny;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NimcgcnTest {
    private static final Matrix PAIRS = Tiny.matrix("associations");
    // Some entities have equal rows, but different pairs.
    private static final Matrix DISEASES = withCopies(Tiny.matrix("disease-similarity"), 0, 1, 2, 1, 4, 5);
    private static final Matrix MIRNAS = withCopies(Tiny.matrix("mirna-similarity"), 0, 1, 0, 3, 4, 0, 4);
    private static final Nimcgcn.Parameters SMALL =
            new Nimcgcn.Parameters(SimilaritySpec.of("semantic"), SimilaritySpec.of("functional"), 16, 0.8, 0.001, 1);

    private static Matrix withCopies(Matrix similarity, int... originals) {
        return Matrix.of(originals.length, originals.length, (i, j) -> similarity.get(originals[i], originals[j]));
    }

    /** The differences are of a loss written again in double precision, since single precision would drown them. */
    @ParameterizedTest
    @EnumSource(Backend.class)
    void theGradientMatchesFiniteDifferences(Backend backend) {
        Training training = Mda.builder()
                .backend(backend)
                .build()
                .training(Tiny.dataset()
                        .offering(Side.DISEASE, "semantic", Offer.of(Similarity.of(DISEASES)))
                        .offering(Side.MIRNA, "functional", Offer.of(Similarity.of(MIRNAS))));
        try (Workspace work = Workspace.on(training.algebra())) {
            Nimcgcn.GraphModel model = new Nimcgcn.GraphModel(work, training, SMALL);
            DoubleSupplier loss = () -> loss(training.algebra(), model);
            // Positive biases keep units alive in so narrow a network, so that every layer has a gradient to check.
            List<Layer> layers = Stream.concat(model.diseases.layers.stream(), model.mirnas.layers.stream())
                    .toList();
            layers.forEach(layer -> layer.biases[0] = 1);

            assertThat(List.of(model.diseases.groups.count(), model.mirnas.groups.count()))
                    .containsExactly(5, 4);
            assertThat(model.differentiate()).isCloseTo(loss.getAsDouble(), withinPercentage(1e-3));
            for (Layer layer : layers) {
                assertGradient(layer.weights, layer.weightGradient, loss);
                assertGradient(layer.biases, layer.biasGradient, loss);
            }
        }
    }

    private static void assertGradient(float[] values, float[] gradient, DoubleSupplier loss) {
        double largest = IntStream.range(0, values.length)
                .mapToDouble(i -> Math.abs(gradient[i]))
                .max()
                .orElseThrow();
        assertThat(largest).isPositive();
        for (int i = 0; i < values.length; i += 3) {
            float value = values[i];
            float high = value + 1e-6f;
            float low = value - 1e-6f;
            values[i] = high;
            double above = loss.getAsDouble();
            values[i] = low;
            double below = loss.getAsDouble();
            values[i] = value;
            assertThat((double) gradient[i]).isCloseTo((above - below) / (high - low), within(1e-4 * largest));
        }
    }

    private static double loss(Algebra algebra, Nimcgcn.GraphModel model) {
        return algebra.transposeTimes(embed(algebra, model.diseases, DISEASES), embed(algebra, model.mirnas, MIRNAS))
                .combine(PAIRS, (score, a) -> (a == 1 ? 0.8 : 0.2) * (score - a) * (score - a))
                .sum();
    }

    private static Matrix embed(Algebra algebra, Encoder encoder, Matrix s) {
        double[] sums = s.rowSums();
        Matrix graph = Matrix.of(s.rows(), s.rows(), (i, j) -> s.get(i, j) / Math.sqrt(sums[i] * sums[j]));
        Matrix input = encoder.input.toMatrix();
        Matrix x = Matrix.of(input.columns(), s.rows(), (k, i) -> input.get(encoder.groups.groupOf(i), k));
        for (int depth = 0; depth < encoder.layers.size(); depth++) {
            Layer layer = encoder.layers.get(depth);
            int units = layer.biases.length;
            Matrix w = Matrix.of(units, x.rows(), (k, i) -> layer.weights[k + i * units]);
            Matrix z = algebra.multiply(w, depth == 1 ? algebra.multiply(x, graph) : x);
            x = Matrix.of(units, z.columns(), (k, j) -> Math.max(0, z.get(k, j) + layer.biases[k]));
        }
        return x;
    }

    @Test
    void trainingLowersTheLossUnderThatOfAnyConstant() {
        double ones = 0.8 * PAIRS.sum();
        double zeros = 0.2 * (PAIRS.rows() * PAIRS.columns() - PAIRS.sum());

        List<Double> trace = Mda.create()
                .fit(Tiny.dataset(), PredictorSpec.of("nimcgcn").with("width", 64))
                .prediction()
                .trace();

        assertThat(trace).hasSize(300);
        assertThat(trace.get(299)).isLessThan(0.5 * ones * zeros / (ones + zeros));
    }

    @Test
    void aGroupsInputIsThatOfEachOfItsMembers() {
        Algebra algebra = Backend.OJALGO.open(1);
        double[] sums = MIRNAS.rowSums();
        Random random = new Random(5);
        Matrix expected = algebra.timesTranspose(
                Matrix.of(7, 7, (i, j) -> MIRNAS.get(i, j) / Math.sqrt(sums[i] * sums[j])),
                Matrix.of(4, 7, (k, i) -> random.nextGaussian()));
        try (Workspace work = Workspace.on(algebra)) {
            Encoder encoder = new Encoder(work, MIRNAS, 4, new Random(5));
            Matrix input = encoder.input.toMatrix();

            Tiny.assertClose(Matrix.of(7, 4, (i, k) -> input.get(encoder.groups.groupOf(i), k)), expected, 1e-5);
        }
    }
}
