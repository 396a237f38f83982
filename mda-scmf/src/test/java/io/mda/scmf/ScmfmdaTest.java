package io.mda.scmf;

import static io.mda.testkit.Tiny.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.mda.api.Algebra;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Rank;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Fit;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.testkit.MadeUp;
import io.mda.testkit.Tiny;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScmfmdaTest {
    private static final Mda MDA = Mda.builder().threads(1).build();
    private static final Algebra ALGEBRA = Backend.OPENBLAS.open(1);
    private static final PredictorSpec SCMFMDA = PredictorSpec.of("scmfmda");
    private static final Dataset SYNTHETIC = MDA.dataset(
            DatasetSpec.of("synthetic").with("diseases", 70).with("mirnas", 90).with("density", 0.08));

    private static double objective(Fit fit) {
        return fit.prediction().diagnostics().get(Prediction.OBJECTIVE);
    }

    private static PredictorSpec on(Object diseaseSimilarity, Object mirnaSimilarity) {
        return SCMFMDA.with("disease-similarity", diseaseSimilarity).with("mirna-similarity", mirnaSimilarity);
    }

    @ParameterizedTest
    @CsvSource({"alternating, OPENBLAS", "alternating, OJALGO", "newton, OPENBLAS", "newton, OJALGO"})
    void theOptimumIsNumPys(String solver, Backend backend) {
        PredictorSpec spec =
                on("semantic", "functional").with("rank", 6).with("l2", 0.25).with("smoothness", 0.1);
        Fit fit = Mda.builder().backend(backend).build().fit(Tiny.dataset(), spec.with("solver", solver));
        assertClose(fit.scores(), Tiny.matrix("scmf rank=6 l2=0.25 smoothness=0.1"), 1e-5);
        assertThat(objective(fit)).isCloseTo(Tiny.number("scmf objective"), within(1e-9));
        assertThat(fit.notes()).isEmpty();
    }

    /** At full rank the problem is convex, and any point of its dual bounds the objective from below. */
    @Test
    void everyPenaltyOfThePapersStudyReachesTheGlobalOptimum() {
        SimilaritySpec fused = SimilaritySpec.of("snf").with("of", List.of("functional", "gip"));
        for (SimilaritySpec similarity : List.of(fused, SimilaritySpec.of("gip"))) {
            for (double l2 : new double[] {0.125, 1, 8}) {
                for (double smoothness : new double[] {0, 0.125, 1, 8}) {
                    PredictorSpec spec = on(similarity, similarity)
                            .with("rank", "100%")
                            .with("l2", l2)
                            .with("smoothness", smoothness);
                    Fit exact = MDA.fit(SYNTHETIC, spec.with("tolerance", 1e-13));
                    double bound = lowerBound(exact, similarity, l2, smoothness);
                    assertThat(objective(MDA.fit(SYNTHETIC, spec)))
                            .as("%s", spec)
                            .isBetween(bound * (1 - 1e-12), bound * (1 + 1e-5));
                }
            }
        }
    }

    /** {@code <R, A> - |R|^2 / 2}, for {@code R = A - X} scaled until {@code Md^(-1/2) R Mm^(-1/2)} has norm at most 1. */
    private static double lowerBound(Fit fit, SimilaritySpec similarity, double l2, double smoothness) {
        Matrix a = fit.training().associations().toMatrix();
        Matrix residual = a.combine(fit.scores(), (x, y) -> x - y);
        Matrix left = inverseRoot(fit.training().similarity(Side.DISEASE, similarity), l2, smoothness);
        Matrix right = inverseRoot(fit.training().similarity(Side.MIRNA, similarity), l2, smoothness);
        double norm = ALGEBRA.svd(ALGEBRA.multiply(ALGEBRA.transposeTimes(left, residual), right))
                .values()[0];
        return Arrays.stream(residual.map(r -> r / Math.max(1, norm))
                        .combine(a, (r, x) -> r * x - r * r / 2)
                        .toArray())
                .sum();
    }

    private static Matrix inverseRoot(Similarity s, double l2, double smoothness) {
        int n = s.size();
        Algebra.Eigen laplacian = ALGEBRA.eigen(Matrix.of(
                n,
                n,
                (i, j) -> (i == j
                                ? IntStream.range(0, n)
                                        .mapToDouble(k -> 2 * s.get(i, k))
                                        .sum()
                                : 0)
                        - 2 * s.get(i, j)));
        return Matrix.of(
                n,
                n,
                (i, k) -> laplacian.vectors().get(i, k)
                        / Math.sqrt(l2 + smoothness * laplacian.values()[k]));
    }

    /** Cliques are free to move together, which the diagonal of M hides, so the first guess of the rank is too low. */
    @Test
    void theWorkingRankGrowsWhenEveryColumnIsUsed() {
        Offer cliques = Offer.of(Similarity.of(Matrix.of(80, 80, (i, j) -> i / 4 == j / 4 ? 1 : 0)));
        List<Pair> pairs = IntStream.range(0, 320)
                .mapToObj(p -> new Pair(p / 4, p / 16 * 4 + p % 4))
                .toList();
        Dataset blocks = MadeUp.of(80, 80, pairs)
                .offering(Side.DISEASE, "semantic", cliques)
                .offering(Side.MIRNA, "functional", cliques);
        Fit fit = MDA.fit(blocks, on("semantic", "functional").with("l2", 1).with("smoothness", 8));
        // Each of the 20 blocks has the singular value 4, which l2 shrinks to 3 at no cost in smoothness.
        assertThat(objective(fit)).isCloseTo(20 * (0.5 + 3), withinPercentage(1e-3));
        assertClose(fit.scores(), blocks.associations().toMatrix().map(x -> 0.75 * x), 1e-2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 17, 30, 70})
    void withoutSmoothnessARankThatBindsKeepsTheLargestShrunkenSingularValues(int rank) {
        double[] values = ALGEBRA.svd(SYNTHETIC.associations().toMatrix()).values();
        double gain = Arrays.stream(values)
                .limit(rank)
                .map(value -> Math.pow(Math.max(0, value - 0.5), 2))
                .sum();
        Fit fit = MDA.fit(SYNTHETIC, SCMFMDA.with("rank", rank).with("l2", 0.5).with("smoothness", 0));
        assertThat(objective(fit))
                .isCloseTo((SYNTHETIC.associations().pairs().size() - gain) / 2, withinPercentage(1e-3));
    }

    @Test
    void theSolversAgreeOnSmallOddProblems() {
        SplittableRandom random = new SplittableRandom(4);
        for (int trial = 0; trial < 40; trial++) {
            int rows = 1 + random.nextInt(9);
            int columns = 1 + random.nextInt(9);
            Dataset dataset = MadeUp.of(
                    rows,
                    columns,
                    Stream.generate(() -> new Pair(random.nextInt(rows), random.nextInt(columns)))
                            .limit(random.nextInt(30))
                            .toList());
            PredictorSpec spec = SCMFMDA.with("rank", "100%")
                    .with("l2", Math.pow(2, random.nextDouble(-3, 1)))
                    .with("smoothness", Math.pow(2, random.nextInt(-3, 4)));
            assertThat(objective(MDA.fit(dataset, spec)))
                    .as("trial %d", trial)
                    .isCloseTo(objective(MDA.fit(dataset, spec.with("solver", "newton"))), within(1e-5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"alternating", "newton"})
    void theTraceFallsToTheObjectiveAndAnEarlyStopIsNoted(String solver) {
        PredictorSpec spec = SCMFMDA.with("solver", solver).with("l2", 1);
        Fit fit = MDA.fit(SYNTHETIC, spec);
        assertThat(fit.prediction().trace())
                .isSortedAccordingTo(Comparator.reverseOrder())
                .hasSize(fit.prediction()
                        .diagnostics()
                        .get(Prediction.ITERATIONS)
                        .intValue())
                .endsWith(objective(fit));
        assertThat(fit.notes()).noneMatch(note -> note.contains("converged"));
        assertThat(MDA.fit(SYNTHETIC, spec.with("iterations", 2)).notes())
                .anyMatch(note -> note.contains("not converged after 2 sweeps"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"alternating", "newton"})
    void whereTheOptimumIsZeroTheFirstComponentOrdersThePairs(String solver) {
        Fit fit = MDA.fit(MadeUp.twoByTwo(), SCMFMDA.with("solver", solver).with("smoothness", 0));
        // The leading singular vectors of [[1, 1], [0, 1]] are (phi, 1) and (1, phi).
        double phi = (1 + Math.sqrt(5)) / 2;
        Matrix expected = Matrix.ofRows(new double[] {phi, phi * phi}, new double[] {1, phi});
        assertClose(fit.scores().map(score -> score / fit.scores().get(1, 0)), expected, 1e-9);
        assertThat(fit.scores().get(1, 0)).isStrictlyBetween(0.0, 1e-9);
        assertThat(fit.notes()).anyMatch(note -> note.contains("shrink every score to zero"));
    }

    /** Every l2 here exceeds the largest singular value, so the optimum is zero. */
    @ParameterizedTest
    @ValueSource(doubles = {14, 30, 1e3, 3e4, 2e5, 1e6})
    void aZeroOptimumIsRecognisedInSinglePrecision(double l2) {
        Algebra.Svd svd = ALGEBRA.svd(SYNTHETIC.associations().toMatrix());
        assertThat(svd.values()[0]).isLessThan(l2);
        Fit fit = MDA.fit(SYNTHETIC, SCMFMDA.with("l2", l2).with("smoothness", 0));
        assertThat(fit.notes()).anyMatch(note -> note.contains("shrink every score to zero"));
        assertThat(objective(fit)).isCloseTo(SYNTHETIC.associations().pairs().size() / 2.0, withinPercentage(1e-3));
        Matrix leading =
                Matrix.of(70, 90, (d, m) -> svd.left().get(d, 0) * svd.right().get(m, 0));
        assertClose(fit.scores().times(1 / Math.sqrt(fit.scores().squaredNorm())), leading, 1e-6);
    }

    /** A tolerance of 1e-12 is beyond a float, and so takes the exact half steps. */
    @ParameterizedTest
    @CsvSource({"1e-6, 0, OPENBLAS", "1e-3, 1e3, OPENBLAS", "0.5, 0.25, OJALGO", "2, 1, OPENBLAS", "2, 1e6, OJALGO"})
    void theReportedObjectiveIsThatOfATighterSolution(double l2, double smoothness, Backend backend) {
        PredictorSpec spec = SCMFMDA.with("rank", 8).with("l2", l2).with("smoothness", smoothness);
        assertThat(objective(Mda.builder().backend(backend).build().fit(SYNTHETIC, spec)))
                .isCloseTo(objective(MDA.fit(SYNTHETIC, spec.with("tolerance", 1e-12))), withinPercentage(1e-3));
    }

    @Test
    void withNoPairEveryScoreIsZero() {
        assertThat(MDA.fit(MadeUp.of(3, 2, List.of()), SCMFMDA).scores().toArray())
                .hasSize(6)
                .containsOnly(0);
    }

    @Test
    void theViewsThatWereUsedAreNoted() {
        assertThat(MDA.fit(MadeUp.associationsAlone(), SCMFMDA).notes())
                .contains(
                        "The dataset has no functional or sequence miRNA similarity, so the fusion (snf) used cosine and gip.");
    }

    @Test
    void threadsChangeNoScoreOfAFitLargeEnoughToBeSplit() {
        Dataset large =
                MDA.dataset(DatasetSpec.of("synthetic").with("diseases", 500).with("mirnas", 700));
        assertThat(Mda.builder().threads(3).build().fit(large, SCMFMDA).scores())
                .isEqualTo(MDA.fit(large, SCMFMDA).scores());
    }

    @ParameterizedTest
    @EnumSource
    void anInterruptStopsTheSolver(Scmfmda.Solver solver) {
        Training training = MDA.training(Tiny.dataset());
        SimilaritySpec gip = SimilaritySpec.of("gip");
        Scmfmda.Parameters parameters =
                new Scmfmda.Parameters(Rank.parse("2"), 1, 1, solver, Optional.empty(), 100, gip, gip);
        new Scmfmda().predict(training, parameters);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> new Scmfmda().predict(training, parameters))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
