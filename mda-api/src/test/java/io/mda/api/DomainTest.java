package io.mda.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DomainTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"Carcinoma, Hepatocellular", "CARCINOMA,HEPATOCELLULAR ", "\uFEFFcarcinoma\u00a0 hepatocellular"
            })
    void caseCommasAndStraySpacesNeverMakeTwoNames(String spelling) {
        assertThat(Names.key(spelling)).isEqualTo("carcinoma hepatocellular");
    }

    @Test
    void aWordProcessorsApostrophesAndDashesAreThePlainOnes() {
        assertThat(Names.key("Sjögren’s non–small")).isEqualTo("sjögren's non-small");
    }

    @Test
    void entitiesAreNumberedByNameWhateverTheirOrder() {
        assertThat(Entities.named("disease", List.of("b", "C", "a")).names()).containsExactly("a", "b", "C");
        assertThatIllegalArgumentException().isThrownBy(() -> Entities.named("disease", List.of("Flu", "flu ")));
    }

    @Test
    void associationsAreASetOfPairs() {
        Entities two = Entities.named("thing", List.of("a", "b"));
        Associations known = Associations.of(two, two, List.of(new Pair(1, 1), new Pair(0, 1), new Pair(1, 1)));

        assertThat(known.toMatrix()).isEqualTo(Matrix.ofRows(new double[] {0, 1}, new double[] {0, 1}));
        assertThat(known.partners(Side.MIRNA, 1)).containsExactly(0, 1);
        assertThat(known.without(List.of(new Pair(0, 1), new Pair(0, 0))).pairs())
                .containsExactly(new Pair(1, 1));
    }

    @Test
    void theTransposeAgreesWithOjAlgosOfTheView() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 30; round++) {
            Matrix matrix = Matrix.of(random.nextInt(1, 40), random.nextInt(1, 40), (i, j) -> random.nextDouble());

            assertThat(matrix.transpose()).isEqualTo(Matrix.copyOf(matrix.view().transpose()));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, -1e-12, Double.NaN, Double.POSITIVE_INFINITY})
    void oneBadEntryAnywhereIsNoSimilarity(double bad) {
        int size = 18;
        for (int cell = 0; cell < size * size; cell++) {
            double[] values = new double[size * size];
            values[cell] = bad;
            if (bad != 0.5 || cell % size != cell / size) {
                assertThatIllegalArgumentException().isThrownBy(() -> Similarity.of(Matrix.wrap(size, size, values)));
            }
        }
    }

    @Test
    void aRankIsACountOrAShareOfTheSmallerSide() {
        assertThat(Rank.parse("50%").of(383, 495)).isEqualTo(191);
        assertThat(Rank.parse("10%").of(2, 2)).isEqualTo(1);
        assertThat(Rank.parse("114").of(26, 54)).isEqualTo(26);
        assertThatIllegalArgumentException().isThrownBy(() -> Rank.parse("101%"));
    }

    @Test
    void aFilledSimilarityTakesEachEntryFromTheFirstThatKnowsIt() {
        SplittableRandom random = new SplittableRandom(3);
        for (int size = 1; size < 20; size++) {
            int[] marks = random.ints(size, 0, 4).toArray();
            Similarity.Known firstKnows = (i, j) -> (marks[i] & marks[j] & 1) != 0;
            Similarity.Known secondKnows = (i, j) -> (marks[i] & marks[j] & 2) != 0;
            Similarity first = Similarity.of(Matrix.of(size, size, (i, j) -> 1 + i + j), firstKnows);
            Similarity second = Similarity.of(Matrix.of(size, size, (i, j) -> 100 + i + j), secondKnows);

            Similarity filled = first.filledWith(second);
            Similarity whole = first.filledWith(Similarity.of(second.values()));

            for (int cell = 0; cell < size * size; cell++) {
                int i = cell / size;
                int j = cell % size;
                assertThat(filled.get(i, j))
                        .isEqualTo((firstKnows.at(i, j) || !secondKnows.at(i, j) ? 1 : 100) + i + j);
                assertThat(filled.known(i, j)).isEqualTo(firstKnows.at(i, j) || secondKnows.at(i, j));
                assertThat(whole.get(i, j)).isEqualTo((firstKnows.at(i, j) ? 1 : 100) + i + j);
                assertThat(whole.known(i, j)).isTrue();
            }
        }
    }

    @Test
    void theCellsOfALargeMatrixHaveDifferentHashes() {
        assertThat(IntStream.range(0, 300 * 2000)
                        .map(cell -> new Pair(cell / 2000, cell % 2000).hashCode())
                        .distinct()
                        .count())
                .isEqualTo(300 * 2000);
    }
}
