package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EnrichmentTest {
    private static Enrichment enrich(Dataset dataset, String set, String... background) {
        return Clinic.ranker(dataset)
                .knowledge()
                .enrich(
                        MirnaList.parse("set", set.replace(' ', '\n')),
                        Stream.of(background)
                                .map(names -> MirnaList.parse("background", names.replace(' ', '\n')))
                                .findAny());
    }

    @Test
    void pIsTheShareOfAllMatchedSetsThatOverlapAsMuch() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 20; trial++) {
            String[] rows = IntStream.range(0, 6)
                    .mapToObj(d -> "D" + d + ": "
                            + IntStream.range(0, 12)
                                    .filter(m -> m % 6 == d || random.nextInt(24) < m)
                                    .mapToObj(m -> "mir-" + (10 + m))
                                    .collect(Collectors.joining(" ")))
                    .toArray(String[]::new);
            Dataset dataset = Clinic.dataset(rows);
            Associations known = dataset.associations();
            int set = random.nextInt(1, 1 << 12);
            int[] matched = IntStream.range(0, 1 << 12)
                    .filter(other -> bins(known, other).equals(bins(known, set)))
                    .toArray();
            Enrichment found = enrich(
                    dataset,
                    members(set).mapToObj(known.entities(Side.MIRNA)::name).collect(Collectors.joining(" ")));
            assertThat(found.overlaps()).isNotEmpty();
            for (Overlap overlap : found.overlaps()) {
                int d = known.entities(Side.DISEASE).index(overlap.disease());
                IntUnaryOperator count = some ->
                        (int) members(some).filter(m -> known.contains(d, m)).count();
                double share = IntStream.of(matched)
                        .map(some -> count.applyAsInt(some) >= count.applyAsInt(set) ? 1 : 0)
                        .average()
                        .orElseThrow();
                assertThat(overlap.mirnas()).hasSize(count.applyAsInt(set));
                assertThat(overlap.p()).isCloseTo(share, within(1e-12));
                assertThat(overlap.expected())
                        .isCloseTo(IntStream.of(matched).map(count).average().orElseThrow(), within(1e-12));
            }
        }
    }

    private static IntStream members(int set) {
        return IntStream.range(0, 12).filter(m -> (set >> m & 1) == 1);
    }

    private static List<Integer> bins(Associations known, int set) {
        return members(set)
                .mapToObj(m -> (int) (2 * Math.log(known.degree(Side.MIRNA, m) + 1.0) / Math.log(2) + 1e-9))
                .sorted()
                .toList();
    }

    @Test
    void theAdjustmentCountsDiseasesWithNoOverlapToo() {
        // Of the 35 sets of three, 5 hold both of A's, and 25 hold one of B's or both.
        Enrichment found =
                enrich(Clinic.dataset("A: mir-1 mir-2", "B: mir-3 mir-4", "C: mir-5 mir-6 mir-7"), "mir-1 mir-2 mir-3");
        assertThat(found.overlaps()).extracting(Overlap::disease).containsExactly("A", "B");
        assertThat(found.overlaps().get(0).fdr()).isCloseTo(3 * 5 / 35.0, within(1e-12));
        assertThat(found.overlaps().get(1).fdr()).isCloseTo(1, within(1e-12));
    }

    @Test
    void membersOutsideTheBackgroundAndEmptySetsAreNamed() {
        Dataset dataset = Clinic.dataset("A: mir-1 mir-2", "B: mir-3 mir-4");
        Enrichment found = enrich(dataset, "mir-1 mir-1 mir-4 mir-9", "mir-1 mir-2 mir-3");
        assertThat(found.members()).isEqualTo(1);
        assertThat(found.overlaps().get(0).p()).isCloseTo(2 / 3.0, within(1e-12));
        assertThat(String.join(" ", found.notes()))
                .contains("outside the background: mir-4.", "on it: mir-9.", "1 row named a miRNA that was already");
        assertThatThrownBy(() -> enrich(dataset, "mir-9"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("the set is empty", "mir-9");
    }
}
