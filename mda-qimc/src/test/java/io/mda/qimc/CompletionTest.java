package io.mda.qimc;

import static io.mda.testkit.Tiny.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.DatasetSpec;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.testkit.Tiny;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CompletionTest {
    private static final Mda MDA = Mda.create();
    private static final Algebra ALGEBRA = Backend.OPENBLAS.open(1);

    private static Completion.CompletionInput input(Matrix similarity, Matrix start) {
        return new Completion.CompletionInput(MergedSimilarity.blend(1, similarity, similarity), start);
    }

    private static Prediction fitTiny(Backend backend) {
        return Completion.fit(
                backend.open(1),
                Tiny.dataset().associations(),
                input(Tiny.matrix("disease-similarity"), Tiny.matrix("qimc start W")),
                input(
                        Tiny.matrix("mirna-similarity"),
                        Tiny.matrix("qimc start H").transpose()),
                10);
    }

    @ParameterizedTest
    @EnumSource
    void tenRoundsGiveNumPysScores(Backend backend) {
        assertClose(fitTiny(backend).scores(), Tiny.matrix("qimc iterations=10"), 1e-5);
    }

    /** The data has twins, empty rows and many single pairs, so merging, folding and the sparse product all run. */
    @ParameterizedTest
    @CsvSource({
        "OPENBLAS, 0.01, 0.1, 0.6", "OJALGO, 0.01, 0.1, 0.6", "OPENBLAS, 0, 0.1, 0.1", "OPENBLAS, 0, 1, 0.9",
        "OPENBLAS, 0.01, 0.1, 0.1", "OPENBLAS, 0.05, 0.1, 0.9", "OPENBLAS, 0.5, 1, 0.1", "OPENBLAS, 1, 0.1, 0.6"
    })
    void theShortCutsGiveTheScoresOfThePlainUpdates(Backend backend, double weight, double c, double q) {
        Training all = MDA.training(MDA.dataset(DatasetSpec.of("synthetic")
                .with("diseases", 110)
                .with("mirnas", 140)
                .with("density", 0.03)));
        Training fold = all.without(all.associations().pairs().stream()
                .filter(pair -> (pair.disease() + pair.mirna()) % 5 == 0)
                .toList());
        SimilaritySpec blend = SimilaritySpec.of("blend").with("weights", List.of(weight, 1 - weight));
        SimilaritySpec kernel = SimilaritySpec.of("q-kernel").with("c", c).with("q", q);
        Matrix sd = fold.similarity(Side.DISEASE, blend.with("of", List.of("semantic", kernel)))
                .values();
        Matrix sm = fold.similarity(Side.MIRNA, blend.with("of", List.of("misim", kernel)))
                .values();
        SplittableRandom random = new SplittableRandom(5);
        Matrix w = Matrix.of(110, 30, (i, k) -> random.nextDouble());
        Matrix h = Matrix.of(140, 30, (j, k) -> random.nextDouble());
        Associations known = fold.associations();

        Prediction fitted = Completion.fit(backend.open(1), known, input(sd, w), input(sm, h), 100);

        Matrix expected = plainUpdates(known.toMatrix(), sd, sm, w, h);
        // On a logarithmic scale, since the order of the small scores matters as much as that of the large.
        assertClose(fitted.scores().map(z -> Math.log(z + 1e-14)), expected.map(z -> Math.log(z + 1e-14)), 5e-3);
        double divergence = Arrays.stream(known.toMatrix()
                        .combine(expected, (a, z) -> a == 0 ? z : z - 1 - Math.log(z))
                        .toArray())
                .sum();
        assertThat(fitted.diagnostics().get(Prediction.OBJECTIVE)).isCloseTo(divergence, withinPercentage(1e-3));
        assertThat(fitted.trace()).hasSize(100);
    }

    private static Matrix plainUpdates(Matrix a, Matrix sd, Matrix sm, Matrix startW, Matrix startH) {
        Matrix w = startW;
        Matrix h = startH;
        for (int round = 0; round < 100; round++) {
            w = update(a, sd, w, ALGEBRA.multiply(sm, h));
            h = update(a.transpose(), sm, h, ALGEBRA.multiply(sd, w));
        }
        return ALGEBRA.timesTranspose(ALGEBRA.multiply(sd, w), ALGEBRA.multiply(sm, h));
    }

    private static Matrix update(Matrix a, Matrix s, Matrix w, Matrix other) {
        Matrix ratios = a.combine(ALGEBRA.timesTranspose(ALGEBRA.multiply(s, w), other), (x, z) -> x == 0 ? 0 : x / z);
        Matrix numerator = ALGEBRA.multiply(s, ALGEBRA.multiply(ratios, other));
        Matrix denominator = ALGEBRA.multiply(s, ALGEBRA.multiply(a.map(x -> 1), other));
        return w.combine(numerator.combine(denominator, (x, y) -> x / y), (x, y) -> x * y);
    }

    @Test
    void anInterruptStopsTheFit() {
        fitTiny(Backend.OJALGO);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> fitTiny(Backend.OJALGO)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
