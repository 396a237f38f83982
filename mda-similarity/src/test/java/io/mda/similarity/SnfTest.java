package io.mda.similarity;

import static io.mda.testkit.Tiny.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Algebra;
import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.testkit.MadeUp;
import io.mda.testkit.Tiny;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnfTest {
    private static final Mda MDA = Mda.create();
    private static final Algebra ALGEBRA = Backend.OPENBLAS.open(1);

    private static SimilaritySpec snf(String... views) {
        return SimilaritySpec.of("snf").with("of", List.of(views));
    }

    @Test
    void theValuesAreNumPys() {
        Training tiny = MDA.training(Tiny.dataset());
        assertClose(
                tiny.similarity(
                                Side.DISEASE,
                                snf("semantic", "gip").with("neighbours", 3).with("iterations", 2))
                        .values(),
                Tiny.matrix("snf [disease-similarity, gip] neighbours=3 iterations=2"),
                1e-9);
        assertClose(
                tiny.similarity(Side.MIRNA, snf("functional", "misim", "gip").with("neighbours", 3))
                        .values(),
                Tiny.matrix("snf [mirna-similarity, misim, gip] neighbours=3 iterations=5"),
                1e-9);
    }

    @Test
    void lackingViewsAreLeftOutAndCosineJoinsALoneGip() {
        Training tiny = MDA.training(Tiny.dataset());
        assertThat(tiny.similarity(Side.MIRNA, snf("functional", "sequence", "gip"))
                        .values())
                .isEqualTo(tiny.similarity(Side.MIRNA, snf("functional", "gip")).values());
        Training alone = MDA.training(Dataset.of(tiny.associations()));
        assertThat(alone.similarity(Side.MIRNA, snf("functional", "sequence", "gip"))
                        .values())
                .isEqualTo(alone.similarity(Side.MIRNA, snf("cosine", "gip")).values())
                .isNotEqualTo(alone.similarity(Side.MIRNA, snf("gip")).values());
    }

    /** Few pairs among many entities give many ties, twins and empty rows. Over 40 entities are fused in single precision. */
    @ParameterizedTest
    @CsvSource({"60, 1, 40, 1e-11", "24, 41, 290, 2e-6"})
    void fusionFollowsItsDenseDefinition(int trials, int fewest, int most, double tolerance) {
        SplittableRandom random = new SplittableRandom(3);
        for (int trial = 0; trial < trials; trial++) {
            int n = fewest + random.nextInt(most - fewest + 1);
            List<Pair> pairs = Stream.generate(() -> new Pair(random.nextInt(n), random.nextInt(6)))
                    .limit(random.nextInt(2 * n))
                    .toList();
            Training training = MDA.training(MadeUp.of(n, 6, pairs));
            String[] names = Arrays.copyOf(new String[] {"gip", "cosine", "q-kernel", "gip"}, 1 + trial % 4);
            int neighbours = 1 + random.nextInt(12);
            int rounds = random.nextInt(4);
            boolean renormalise = random.nextBoolean();
            SimilaritySpec spec = snf(names)
                    .with("neighbours", neighbours)
                    .with("iterations", rounds)
                    .with("renormalise", renormalise);
            List<Matrix> views = Stream.of(names)
                    .map(name -> training.similarity(Side.DISEASE, name).values())
                    .toList();
            assertClose(
                    training.similarity(Side.DISEASE, spec).values(),
                    fuse(views, neighbours, rounds, renormalise),
                    tolerance);
        }
    }

    private static Matrix fuse(List<Matrix> views, int neighbours, int rounds, boolean renormalise) {
        int m = views.size();
        List<Matrix> status = views.stream()
                .map(view -> renormalise ? symmetrised(scaled(view)) : scaled(view))
                .toList();
        List<Matrix> local =
                views.stream().map(view -> nearest(view, neighbours)).toList();
        for (int round = 0; m > 1 && round < rounds; round++) {
            List<Matrix> before = status;
            status = IntStream.range(0, m)
                    .mapToObj(v -> {
                        Matrix k = local.get(v);
                        Matrix others = mean(IntStream.range(0, m)
                                .filter(o -> o != v)
                                .mapToObj(before::get)
                                .toList());
                        Matrix p = ALGEBRA.timesTranspose(ALGEBRA.multiply(k, others), k);
                        return renormalise ? symmetrised(scaled(p)) : p;
                    })
                    .toList();
        }
        return symmetrised(mean(status));
    }

    private static Matrix mean(List<Matrix> matrices) {
        return matrices.stream()
                .reduce((a, b) -> a.combine(b, Double::sum))
                .orElseThrow()
                .map(x -> x / matrices.size());
    }

    private static Matrix symmetrised(Matrix p) {
        return mean(List.of(p, p.transpose()));
    }

    private static Matrix scaled(Matrix s) {
        double[] others = Matrix.of(s.rows(), s.rows(), (i, j) -> i == j ? 0 : s.get(i, j))
                .rowSums();
        return Matrix.of(
                s.rows(), s.rows(), (i, j) -> i == j ? 0.5 : others[i] == 0 ? 0 : s.get(i, j) / (2 * others[i]));
    }

    private static Matrix nearest(Matrix s, int neighbours) {
        int n = s.rows();
        int count = Math.min(n, neighbours);
        double[][] rows = new double[n][n];
        for (int i = 0; i < n; i++) {
            double[] row = rows[i];
            s.copyColumn(i, row);
            double[] sorted = row.clone();
            Arrays.sort(sorted);
            double cut = sorted[n - count];
            double above = Arrays.stream(row).filter(x -> x > cut + 1e-9).count();
            double tied =
                    Arrays.stream(row).filter(x -> Math.abs(x - cut) <= 1e-9).count();
            Arrays.setAll(
                    row,
                    j -> row[j] > cut + 1e-9 ? row[j] : row[j] >= cut - 1e-9 ? row[j] * (count - above) / tied : 0);
            double sum = Arrays.stream(row).sum();
            Arrays.setAll(row, j -> row[j] / sum);
        }
        return Matrix.ofRows(rows);
    }
}
