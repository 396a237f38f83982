package io.mda.data.synthetic;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Dataset;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntheticTest {
    private static Dataset load(int diseases, int mirnas, double density, long seed) {
        return new Synthetic().load(new Synthetic.Parameters(diseases, mirnas, density), seed);
    }

    private static Similarity offer(Dataset dataset, Side side, String name) {
        return ((Offer.Fixed) dataset.offers(side).get(name)).matrix().get();
    }

    private static int[] degrees(Dataset dataset, Side side) {
        return Arrays.stream(dataset.associations().partners(side))
                .mapToInt(partners -> partners.length)
                .sorted()
                .toArray();
    }

    @Test
    void atAnySizeEveryEntityHasAPairAndSomeCellHasNone() {
        Random random = new Random(1);
        for (int seed = 0; seed < 300; seed++) {
            int diseases = 2 + random.nextInt(1 + seed / 10);
            int mirnas = 2 + random.nextInt(1 + seed / 10);
            Dataset dataset = load(diseases, mirnas, random.nextDouble(), seed);
            assertThat(dataset.synthetic()).isTrue();
            assertThat(dataset.associations().pairs()).hasSizeLessThan(diseases * mirnas);
            assertThat(degrees(dataset, Side.DISEASE)).hasSize(diseases).doesNotContain(0);
            assertThat(degrees(dataset, Side.MIRNA)).hasSize(mirnas).doesNotContain(0);
        }
    }

    /** In HMDD v2.0, 105 diseases and 127 miRNAs have one pair. */
    @Test
    void theDegreesAreSkewedLikeHmdds() {
        Dataset dataset = load(383, 495, 5430.0 / 383 / 495, 1);
        assertThat(dataset.associations().pairs()).hasSize(5430);
        for (Side side : Side.values()) {
            int[] degrees = degrees(dataset, side);
            assertThat(Arrays.stream(degrees).filter(degree -> degree == 1).count())
                    .isBetween(70L, 170L);
            assertThat(degrees[degrees.length - 1]).isGreaterThan(100);
        }
    }

    @Test
    void theSeedDecidesThePairs() {
        List<Pair> pairs = load(30, 40, 0.1, 1).associations().pairs();
        assertThat(load(30, 40, 0.1, 1).associations().pairs()).isEqualTo(pairs);
        assertThat(load(30, 40, 0.1, 2).associations().pairs()).isNotEqualTo(pairs);
    }

    @ParameterizedTest
    @CsvSource({"DISEASE, semantic", "DISEASE, functional", "MIRNA, sequence", "MIRNA, family"})
    void aSimilarityForetellsSharedPartnersButOwesNothingToThem(Side side, String name) {
        Dataset dataset = load(200, 200, 0.1, 3);
        Dataset sparser = load(200, 200, 0.03, 3);
        Similarity similarity = offer(dataset, side, name);
        assertThat(offer(sparser, side, name).values()).isEqualTo(similarity.values());
        assertThat(sparser.entities(side).all())
                .isEqualTo(dataset.entities(side).all());

        int[][] partners = dataset.associations().partners(side);
        Map<Boolean, Double> overlap = IntStream.range(0, 200 * 200)
                .filter(cell -> cell / 200 < cell % 200)
                .boxed()
                .collect(Collectors.partitioningBy(
                        cell -> similarity.get(cell / 200, cell % 200) > 0.5,
                        Collectors.averagingDouble(cell -> cosine(partners[cell / 200], partners[cell % 200]))));
        assertThat(overlap.get(true)).isGreaterThan(1.15 * overlap.get(false));
    }

    private static double cosine(int[] first, int[] second) {
        return Arrays.stream(first)
                        .filter(i -> Arrays.binarySearch(second, i) >= 0)
                        .count()
                / Math.sqrt(first.length * second.length);
    }
}
