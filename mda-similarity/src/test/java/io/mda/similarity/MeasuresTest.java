package io.mda.similarity;

import static io.mda.testkit.Tiny.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.testkit.MadeUp;
import io.mda.testkit.Tiny;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasuresTest {
    private static final Mda MDA = Mda.create();

    private final Training tiny = MDA.training(Tiny.dataset());

    private static SimilaritySpec of(String type, String... parts) {
        return SimilaritySpec.of(type).with("of", List.of(parts));
    }

    @ParameterizedTest
    @CsvSource({
        "gip, DISEASE, gip diseases",
        "gip, MIRNA, gip mirnas",
        "q-kernel, DISEASE, q-kernel diseases",
        "q-kernel, MIRNA, q-kernel mirnas",
        "cosine, DISEASE, cosine diseases",
        "misim, MIRNA, misim"
    })
    void theValuesAreNumPys(String id, Side side, String name) {
        assertClose(tiny.similarity(side, id).values(), Tiny.matrix(name), 1e-9);
    }

    @Test
    void doublingTheBandwidthSquaresGip() {
        Similarity sharper =
                tiny.similarity(Side.MIRNA, SimilaritySpec.of("gip").with("bandwidth", 2));
        assertClose(sharper.values(), Tiny.matrix("gip mirnas").map(x -> x * x), 1e-9);
    }

    @Test
    void theQKernelFollowsTheWorkedValuesOfH() {
        List<Pair> pairs = IntStream.rangeClosed(0, 10)
                .mapToObj(j -> j == 10 ? new Pair(1, 0) : new Pair(2, j))
                .toList();
        Similarity kernel = MDA.training(MadeUp.of(3, 10, pairs)).similarity(Side.DISEASE, "q-kernel");
        assertThat(kernel.get(0, 1)).isCloseTo(1 - 409.2981751967 / 410.5162387499, within(1e-12));
        assertThat(kernel.get(0, 2)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-3, 1e-200, Double.MIN_VALUE})
    void aQKernelWhosePowersWouldOverflowOnlyMatchesEqualProfiles(double c) {
        Similarity kernel = tiny.similarity(
                Side.DISEASE, SimilaritySpec.of("q-kernel").with("c", c).with("q", 0.1));
        assertClose(kernel.values(), Tiny.matrix("gip diseases").map(Math::floor), 1e-12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gip", "q-kernel"})
    void withNoPairAllProfilesAreAlike(String id) {
        Similarity kernel = MDA.training(MadeUp.of(3, 2, List.of())).similarity(Side.DISEASE, id);
        assertThat(kernel.values().toArray()).containsOnly(1);
    }

    @Test
    void misimIsUnknownForAMirnaWithNoDisease() {
        Similarity misim = tiny.similarity(Side.MIRNA, "misim");
        assertThat(IntStream.range(0, 7).filter(misim::covers)).containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void misimTakesAnotherDiseaseSimilarity() {
        Similarity misim =
                tiny.similarity(Side.MIRNA, SimilaritySpec.of("misim").with("disease-similarity", "gip"));
        // miRNA 3 has disease 0, and miRNA 5 has diseases 0 and 2.
        assertThat(misim.get(3, 5)).isCloseTo((2 + Tiny.matrix("gip diseases").get(0, 2)) / 3, within(1e-9));
    }

    @Test
    void blendIsTheWeightedSumOrTheMean() {
        Matrix misim = Tiny.matrix("misim");
        Matrix gip = Tiny.matrix("gip mirnas");
        SimilaritySpec both = of("blend", "misim", "gip");
        assertClose(tiny.similarity(Side.MIRNA, both).values(), misim.combine(gip, (a, b) -> (a + b) / 2), 1e-9);
        assertClose(
                tiny.similarity(Side.MIRNA, both.with("weights", List.of(2, 0.5)))
                        .values(),
                misim.combine(gip, (a, b) -> 2 * a + b / 2),
                1e-9);
        assertThat(tiny.similarity(Side.MIRNA, both).covers(6)).isTrue();
        assertThat(tiny.similarity(Side.MIRNA, both.with("weights", List.of(1, 0)))
                        .covers(6))
                .isFalse();
    }

    @Test
    void fillTakesTheSecondOnlyWhereTheFirstIsUnknown() {
        Matrix misim = Tiny.matrix("misim");
        Matrix gip = Tiny.matrix("gip mirnas");
        Similarity filled = tiny.similarity(Side.MIRNA, of("fill", "misim", "gip"));
        assertClose(filled.values(), Matrix.of(7, 7, (i, j) -> (i == 6 || j == 6 ? gip : misim).get(i, j)), 1e-9);
        assertThat(filled.covers(6)).isTrue();
    }

    @Test
    void listsThatDoNotFitAreRefused() {
        assertRefused(of("blend", "gip", "cosine").with("weights", List.of(1)), "one value for each of the 2");
        assertRefused(of("blend", "gip").with("weights", List.of(0)), "must not all be 0");
        assertRefused(of("fill", "gip"), "at least two");
        assertRefused(of("snf"), "at least one");
    }

    private void assertRefused(SimilaritySpec spec, String cause) {
        assertThatThrownBy(() -> tiny.similarity(Side.MIRNA, spec))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
