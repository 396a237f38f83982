package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import java.util.List;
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
    void theAdjustmentCountsDiseasesWithNoOverlapToo() {
        // Of the 35 sets of three, 5 hold both of A's, and 25 hold one of B's or both.
        Enrichment found =
                enrich(Clinic.dataset("A: mir-1 mir-2", "B: mir-3 mir-4", "C: mir-5 mir-6 mir-7"), "mir-1 mir-2 mir-3");
        assertThat(found.overlaps()).extracting(Overlap::disease).containsExactly("A", "B", "C");
        assertThat(found.overlaps().get(0).expected()).isCloseTo(2 * 3 / 7.0, within(1e-12));
        assertThat(found.overlaps().get(0).fdr()).isCloseTo(3 * 5 / 35.0, within(0.04));
        assertThat(found.overlaps().get(1).fdr()).isCloseTo(1, within(1e-12));
    }

    @Test
    void membersOutsideTheBackgroundAndEmptySetsAreNamed() {
        Dataset dataset = Clinic.dataset("A: mir-1 mir-2", "B: mir-3 mir-4");
        Enrichment found = enrich(dataset, "mir-1 mir-1 mir-4 mir-9", "mir-1 mir-2 mir-3");
        assertThat(found.members()).isEqualTo(1);
        assertThat(found.overlaps().get(0).p()).isCloseTo(2 / 3.0, within(0.04));
        assertThat(String.join(" ", found.notes()))
                .contains("outside the background: mir-4.", "on it: mir-9.", "set aside 1 row");
        assertThatThrownBy(() -> enrich(dataset, "mir-9"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("none of its names", "mir-9");
        assertThatThrownBy(() -> enrich(dataset, "mir-4", "mir-1 mir-2"))
                .hasMessageContainingAll("the set is empty", "outside the background");
        assertThatThrownBy(() -> enrich(dataset, "mir-1 mir-2 mir-3")).hasMessageContaining("seems to be unfiltered");
    }

    @Test
    void aWholeTableGivesSetBackgroundAndDirection() {
        Dataset plain = Clinic.dataset("A: mir-1 mir-2 mir-3", "B: mir-4 mir-5 mir-6");
        Claim up = new Claim(List.of("genetics knock down suppress"), Claim.Direction.UNSTATED, Claim.Causal.YES, "");
        Claim inBlood = new Claim(
                List.of(), Claim.Direction.DOWN, Claim.Causal.NO, "", Claim.Direction.DOWN, Claim.Direction.UNSTATED);
        Dataset dataset = plain.reportedBy(plain.associations().pairs().stream()
                .map(pair -> new Report(pair, "s", Period.at(2010), pair.mirna() < 2 ? up : inBlood))
                .toList());
        Enrichment found = enrich(
                dataset,
                "miRNA,baseMean,logFC,FDR miR-1-5p,900,2,0.01 miR-1-3p,3,-3,0.01 miR-2,5,-1,0.01 miR-3,5,1,0.01 miR-4,5,2,0.5 miR-5,5,1,NA");
        assertThat(List.of(found.members(), found.background())).containsExactly(3, 5);
        assertThat(found.overlaps().get(0))
                .extracting(Overlap::disease, Overlap::same, Overlap::opposite)
                .containsExactly("A", List.of("mir-1"), List.of("mir-2"));
    }

    @Test
    void aLongTableOfNumbersWithNoPValuesIsRefused() {
        List<String> mirnas =
                IntStream.range(1000, 1600).mapToObj(number -> "mir-" + number).toList();
        Dataset dataset = Clinic.dataset("A: " + String.join(" ", mirnas));
        assertThatThrownBy(() -> enrich(dataset, String.join(",5.5,0.2 ", mirnas.subList(0, 250)) + ",5.5,0.2"))
                .hasMessageContaining("Name that column with --p-column");
    }
}
