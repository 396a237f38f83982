package io.mda.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Partition;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.eval.Fit;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.testkit.MadeUp;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StackTest {
    private static final Mda MDA = Mda.create();
    private static final PredictorSpec STACK = PredictorSpec.of("stack");

    private static final int DISEASES = 80;
    private static final int MIRNAS = 100;
    private static final int GROUPS = 4;

    /** A predictor from a function. */
    public record Helper(Function<Training, Matrix> scores) implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of("helper", "Made for one test.");
        }

        @Override
        public Prediction predict(Training training, NoParameters parameters) {
            return Prediction.of(scores.apply(training));
        }
    }

    private static boolean together(int disease, int mirna) {
        return disease % GROUPS == mirna % GROUPS;
    }

    private static List<Pair> draw(Matrix.Cells chance) {
        SplittableRandom random = new SplittableRandom(7);
        List<Pair> pairs = new ArrayList<>();
        for (int d = 0; d < DISEASES; d++) {
            for (int m = 0; m < MIRNAS; m++) {
                if (random.nextDouble() < chance.at(d, m)) {
                    pairs.add(new Pair(d, m));
                }
            }
        }
        return pairs;
    }

    private static Dataset grouped() {
        return MadeUp.of(DISEASES, MIRNAS, draw((d, m) -> together(d, m) ? 0.3 : 0.01));
    }

    private static Offer groups(int size) {
        return Offer.of(Similarity.of(Matrix.of(size, size, (i, j) -> i == j ? 1 : together(i, j) ? 0.7 : 0.2)));
    }

    private static Matrix withHelper(Dataset data, Function<Training, Matrix> helper) {
        return Mda.builder()
                .plugin(new Helper(helper))
                .build()
                .fit(data, STACK.with("predictors", List.of("helper")))
                .scores();
    }

    private static double[] where(Matrix scores, BiPredicate<Integer, Integer> cells) {
        return IntStream.range(0, DISEASES * MIRNAS)
                .filter(cell -> cells.test(cell % DISEASES, cell / DISEASES))
                .mapToDouble(cell -> scores.get(cell % DISEASES, cell / DISEASES))
                .toArray();
    }

    /** The AUC with which the scores tell good cells from the others, among some. */
    private static double auc(Matrix scores, BiPredicate<Integer, Integer> among, BiPredicate<Integer, Integer> good) {
        double[] bad = where(scores, among.and(good.negate()));
        return DoubleStream.of(where(scores, among.and(good)))
                .map(score -> DoubleStream.of(bad)
                        .map(other -> (Math.signum(score - other) + 1) / 2)
                        .average()
                        .orElseThrow())
                .average()
                .orElseThrow();
    }

    private static BiPredicate<Integer, Integer> unknownIn(Dataset data) {
        return (d, m) -> !data.associations().contains(d, m);
    }

    @ParameterizedTest
    @EnumSource(Backend.class)
    void findsPlantedGroupsFromAssociationsAlone(Backend backend) {
        Dataset data = grouped();
        Fit fit = Mda.builder().backend(backend).build().fit(data, STACK);
        assertThat(auc(MDA.fit(data, "degree").scores(), unknownIn(data), StackTest::together))
                .isLessThan(0.55);
        assertThat(auc(fit.scores(), unknownIn(data), StackTest::together)).isGreaterThan(0.95);
        assertThat(fit.notes()).anyMatch(note -> note.contains("left out") && note.contains("semantic"));
    }

    @Test
    void theHeldOutPairsAreNoEasierToFindInNoiseThanAnyOthers() {
        Dataset data = MadeUp.of(DISEASES, MIRNAS, draw((d, m) -> 0.15));
        List<Pair> pairs = data.associations().pairs();
        Training fold = MDA.training(data)
                .without(Partition.into(3, pairs, "pairs", new SplittableRandom(1))
                        .get(0));
        Associations seen = fold.associations();
        assertThat(auc(fold.scores(STACK), (d, m) -> !seen.contains(d, m), data.associations()::contains))
                .isCloseTo(0.5, within(0.05));
    }

    @Test
    void anotherPredictorIsRefittedWithoutEachPairExactlyOnce() {
        Dataset data = grouped();
        List<Associations> seen = new ArrayList<>();
        withHelper(data, training -> {
            seen.add(training.associations());
            return training.associations().toMatrix();
        });
        assertThat(seen).hasSize(7);
        assertThat(data.associations().pairs())
                .allSatisfy(pair -> assertThat(seen)
                        .filteredOn(fold -> !fold.contains(pair.disease(), pair.mirna()))
                        .hasSize(1));
    }

    @Test
    void noMoreSplitsAreMadeOnceThereAreEnoughPairs() {
        List<Associations> seen = new ArrayList<>();
        Mda.builder()
                .plugin(new Helper(training -> {
                    seen.add(training.associations());
                    return training.associations().toMatrix();
                }))
                .build()
                .fit(grouped(), STACK.with("predictors", List.of("helper")).with("enough-pairs", 1));
        // One inner split, and the whole.
        assertThat(seen).hasSize(2);
    }

    @Test
    void learnsFromAnotherPredictorsOrderWhateverItsScale() {
        // Pairs lie on a pattern that no neighbour reveals.
        SplittableRandom random = new SplittableRandom(3);
        Matrix secret = Matrix.of(DISEASES, MIRNAS, (d, m) -> random.nextDouble());
        BiPredicate<Integer, Integer> likely = (d, m) -> secret.get(d, m) > 0.8;
        Dataset data = MadeUp.of(DISEASES, MIRNAS, draw((d, m) -> likely.test(d, m) ? 0.4 : 0.01));
        Matrix helped = withHelper(data, training -> secret);
        assertThat(auc(MDA.fit(data, STACK).scores(), unknownIn(data), likely)).isLessThan(0.55);
        assertThat(auc(helped, unknownIn(data), likely)).isGreaterThan(0.9);
        assertThat(withHelper(
                        data,
                        training -> secret.map(
                                x -> 1e9 * training.associations().pairs().size() * x)))
                .isEqualTo(helped);
    }

    @Test
    void learnsNothingFromARowThatHidingHasEmptied() {
        // Hiding any of these pairs empties its row, so there is no example of a hidden pair at all.
        List<Pair> pairs =
                IntStream.range(0, DISEASES).mapToObj(d -> new Pair(d, d % 10)).toList();
        assertThat(MDA.fit(MadeUp.of(DISEASES, MIRNAS, pairs), STACK).notes())
                .contains("There were too few pairs to learn from, so popularity alone ranks the pairs.");
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void anEntityWithNoPairTakesAfterItsSimilarEntities(Side side) {
        BiPredicate<Integer, Integer> cold = (d, m) -> new Pair(d, m).on(side) < 8;
        List<Pair> pairs = draw((d, m) -> cold.test(d, m) ? 0 : together(d, m) ? 0.3 : 0.01);
        Dataset data = MadeUp.of(DISEASES, MIRNAS, pairs);
        Dataset informed = side == Side.DISEASE
                ? data.offering(side, "semantic", groups(DISEASES))
                : data.offering(side, "sequence", groups(MIRNAS));
        assertThat(auc(MDA.fit(data, STACK).scores(), cold, StackTest::together))
                .isCloseTo(0.5, within(0.05));
        assertThat(auc(MDA.fit(informed, STACK).scores(), cold, StackTest::together))
                .isGreaterThan(0.9);
    }

    @Test
    void anEmptyRowRanksNoHigherThanTheLeastStudiedOnes() {
        List<Pair> pairs = draw((d, m) -> d < 10 ? 0 : d < 20 ? (d == m ? 1 : 0) : 0.2);
        Dataset data = MadeUp.of(DISEASES, MIRNAS, pairs);
        Matrix logOdds = MDA.fit(data, STACK).scores().map(p -> Math.log(p / (1 - p)));
        double empty =
                DoubleStream.of(where(logOdds, (d, m) -> d < 10)).average().orElseThrow();
        double single = DoubleStream.of(where(logOdds, unknownIn(data).and((d, m) -> d >= 10 && d < 20)))
                .average()
                .orElseThrow();
        assertThat(empty).isCloseTo(single, within(1e-6));
    }

    @Test
    void scoresEveryTwoByTwoDataset() {
        for (int pattern = 0; pattern < 16; pattern++) {
            int bits = pattern;
            List<Pair> pairs = IntStream.range(0, 4)
                    .filter(cell -> (bits >> cell & 1) == 1)
                    .mapToObj(cell -> new Pair(cell / 2, cell % 2))
                    .toList();
            assertThat(DoubleStream.of(
                            MDA.fit(MadeUp.of(2, 2, pairs), STACK).scores().toArray()))
                    .hasSize(4)
                    .allMatch(score -> score > 0 && score < 1);
        }
    }

    @Test
    void threadsChangeNoScoreWhereThereAreManyTiles() {
        Dataset data = grouped();
        assertThat(Mda.builder().threads(4).build().fit(data, STACK).scores())
                .isEqualTo(Mda.builder().threads(1).build().fit(data, STACK).scores());
    }

    @Test
    void stopsWhenInterruptedMidway() {
        try {
            assertThatThrownBy(() -> withHelper(grouped(), training -> {
                        Thread.currentThread().interrupt();
                        return training.associations().toMatrix();
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
