package io.mda.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.eval.Fit;
import io.mda.eval.Mda;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselinesTest {
    private static final Mda MDA = Mda.create();
    private static final int GROUPS = 3;

    static Stream<String> rivals() {
        return Stream.of("rlsmda", "wbsmda", "imcmda", "icfmda", "sacmda", "grnmf", "grl21nmf", "npcmf", "kbmfmda");
    }

    /** Half of the pairs within three equal groups, and none between them, so degree says nothing. */
    private static Matrix planted(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Matrix.of(45, 60, (d, m) -> d % GROUPS == m % GROUPS && random.nextBoolean() ? 1 : 0);
    }

    private static Matrix grouped(int size) {
        return Matrix.of(size, size, (i, j) -> i == j ? 1 : i % GROUPS == j % GROUPS ? 0.6 : 0.1);
    }

    /** The share of unknown pairs between groups that an unknown pair within a group outranks. */
    private static double recovery(Matrix pairs, Matrix scores) {
        DoubleStream.Builder inside = DoubleStream.builder();
        DoubleStream.Builder outside = DoubleStream.builder();
        for (int d = 0; d < pairs.rows(); d++) {
            for (int m = 0; m < pairs.columns(); m++) {
                if (pairs.get(d, m) == 0) {
                    (d % GROUPS == m % GROUPS ? inside : outside).add(scores.get(d, m));
                }
            }
        }
        double[] others = outside.build().toArray();
        return inside.build()
                .map(score ->
                        DoubleStream.of(others).filter(other -> other < score).count() / (double) others.length)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("rivals")
    @ValueSource(strings = "mda-skf")
    void recoversPlantedGroupsThatDegreeCannotSee(String id) {
        Matrix pairs = planted(1);
        Dataset data = Cases.of(pairs, grouped(45), grouped(60));
        assertThat(recovery(pairs, MDA.fit(data, "degree").scores())).isLessThan(0.55);
        assertThat(recovery(pairs, MDA.fit(data, id).scores())).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(strings = {"imcmda", "grnmf", "grl21nmf"})
    void theObjectiveFallsInEveryRound(String id) {
        for (long seed = 1; seed <= 5; seed++) {
            Prediction fit = MDA.fit(
                            Cases.of(planted(seed)), PredictorSpec.of(id).with("iterations", 40))
                    .prediction();
            List<Double> trace = fit.trace();
            assertThat(trace).hasSize(40).isSortedAccordingTo((a, b) -> Double.compare(b, a));
            assertThat(trace.get(39)).isLessThan(0.99 * trace.get(0));
        }
    }

    @Test
    void kbmfmdaSaysWhetherItConverged() {
        Dataset data = Cases.of(planted(1), grouped(45), grouped(60));
        Fit settled = MDA.fit(data, "kbmfmda");
        Fit cut =
                MDA.fit(data, PredictorSpec.of("kbmfmda").with("iterations", 2).with("sweeps", 1));
        assertThat(settled.prediction().diagnostics()).containsEntry("converged", 1.0);
        assertThat(settled.notes()).isEmpty();
        assertThat(cut.notes()).singleElement().asString().contains("'iterations'");
    }

    @ParameterizedTest
    @CsvSource({"factor-noise,0.001", "factor-noise,0.003", "beta,0.000001"})
    void kbmfmdaStaysStableUnderTinyPenalties(String key, double value) {
        Fit fit = MDA.fit(
                Cases.of(planted(1), grouped(45), grouped(60)),
                PredictorSpec.of("kbmfmda").with(key, value));
        List<Double> errors = fit.prediction().trace();
        assertThat(errors.get(errors.size() - 1)).isLessThan(errors.get(0));
    }

    @ParameterizedTest
    @MethodSource("rivals")
    @ValueSource(strings = {"tlhnmda", "mschlmda", "mda-skf", "rwrmda", "nrlmf", "bnnr"})
    void scoresEveryTwoByTwoDatasetFromItsAssociationsAlone(String id) {
        for (int pattern = 0; pattern < 16; pattern++) {
            int bits = pattern;
            Matrix scores = MDA.fit(Cases.of(Matrix.of(2, 2, (d, m) -> bits >> (2 * d + m) & 1)), id)
                    .scores();
            assertThat(DoubleStream.of(scores.toArray())).hasSize(4).allMatch(Double::isFinite);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rlsmda", "icfmda", "sacmda", "grnmf", "npcmf"})
    void aDiseaseWithNoPairTakesAfterItsGroup(String id) {
        Matrix full = planted(2);
        Matrix pairs = Matrix.of(45, 60, (d, m) -> d == 0 ? 0 : full.get(d, m));
        Matrix scores = MDA.fit(Cases.of(pairs, grouped(45), grouped(60)), id).scores();
        assertThat(recovery(Matrix.of(1, 60, (d, m) -> 0), scores)).isGreaterThan(0.9);
    }

    @Test
    void tiedNeighboursShareTheirPlaces() {
        Matrix similarity = Matrix.ofRows(
                new double[] {1, 0.5, 0.5, 0.5},
                new double[] {0.5, 1, 0, 0},
                new double[] {0.5, 0, 1, 0},
                new double[] {0.5, 0, 0, 1});
        // Each of three is the first's nearest by a third, and the first is wholly theirs: 0.5 (1/3 + 1) / 2.
        Matrix graph = Nearest.graph(similarity, 1);
        assertThat(new double[] {graph.get(0, 0), graph.get(0, 1), graph.get(0, 2), graph.get(3, 0), graph.get(1, 2)})
                .containsExactly(new double[] {0, 1 / 3.0, 1 / 3.0, 1 / 3.0, 0}, within(1e-12));
    }

    @Test
    void rlsmdaNamesTheRidgeWhenItsSystemIsSingular() {
        Matrix indefinite = Matrix.ofRows(new double[] {1, 2}, new double[] {2, 1});
        assertThatThrownBy(() -> MDA.fit(Cases.of(Matrix.identity(2), indefinite, Matrix.identity(2)), "rlsmda"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("disease similarity", "'ridge'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "imcmda",
                "grnmf",
                "grl21nmf",
                "npcmf",
                "kbmfmda",
                "tlhnmda",
                "mschlmda",
                "nimcgcn",
                "nrlmf",
                "bnnr"
            })
    void anInterruptStopsTheSolver(String id) {
        Training training = MDA.training(Cases.of(planted(1), grouped(45), grouped(60)));
        BoundPlugin bound = MDA.rules()
                .bind(Kind.PREDICTOR, id, Map.of("disease-similarity", "semantic", "mirna-similarity", "functional"));
        training.similarity(Side.DISEASE, "semantic");
        training.similarity(Side.MIRNA, "functional");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> bound.predictor().predict(training, bound.parameters()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
