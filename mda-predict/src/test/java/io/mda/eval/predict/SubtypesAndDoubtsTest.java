package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.names.Relation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Crosses the rule on subtypes, and the marks on faulty names, with every kind of question. */
class SubtypesAndDoubtsTest {
    private static final Dataset GOUT =
            Clinic.dataset("Gout: mir-1", "Chronic Gout: mir-1 mir-2", "Flu: mir-1 mir-2 mir-3 mir-4");

    private static List<Support> known(Dataset dataset, KnownQuery query) {
        return Clinic.ranker(dataset).knowledge().known(query).pairs();
    }

    private static Query scoped(Query query, boolean exact) {
        return exact ? query.withoutSubtypes() : query;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyQuestionTakesAPairOfASubtypeForKnownUnlessTheNameIsExact(boolean exact) {
        for (Query query : List.of(Query.disease("Gout"), Query.mirna("mir-2"), Query.all(), Query.eachDisease())) {
            assertThat(Clinic.rank(GOUT, scoped(query, exact)).candidates().stream()
                            .anyMatch(it ->
                                    it.disease().equals("Gout") && it.mirna().equals("mir-2")))
                    .as("%s", query)
                    .isEqualTo(exact);
        }
        assertThat(Clinic.ranker(GOUT)
                        .sort(scoped(Query.disease("Gout"), exact), MirnaList.parse("list", "mir-2"))
                        .entries()
                        .get(0)
                        .status())
                .isEqualTo(exact ? SortedList.ListStatus.RELATED : SortedList.ListStatus.KNOWN);
        assertThat(known(GOUT, new KnownQuery(Optional.of("Gout"), Optional.empty(), exact, false, Optional.empty())))
                .extracting(pair -> pair.mirna() + pair.subtypes())
                .isEqualTo(exact ? List.of("mir-1[]") : List.of("mir-1[Chronic Gout]", "mir-2[Chronic Gout]"));
        assertThat(known(
                        GOUT,
                        new KnownQuery(Optional.of("Gout"), Optional.of("mir-2"), exact, false, Optional.empty())))
                .hasSize(exact ? 0 : 1);
        Query checked = scoped(Query.disease("Gout"), exact).evidence("lab", Clinic.dataset("Chronic Gout: mir-3"));
        assertThat(Clinic.rank(GOUT, checked).confirmation().orElseThrow().confirmed())
                .isEqualTo(exact ? 0 : 1);
        Ranking asNew = Clinic.rank(
                Clinic.withSemantic(GOUT, Map.of("Gout~Flu", 0.3)),
                scoped(Query.disease("Gout"), exact).hidingKnown());
        assertThat(asNew.confirmation().orElseThrow().confirmed()).isEqualTo(exact ? 1 : 2);
    }

    @Test
    void aPairOfABroaderDiseaseStaysACandidate() {
        Dataset dataset = Clinic.dataset("Gout: mir-1", "Chronic Gout: mir-2");
        assertThat(Clinic.rank(dataset, Query.disease("Chronic Gout"))
                        .candidates()
                        .get(0)
                        .related())
                .containsExactly(new Candidate.Related("Gout", Relation.PARENT));
    }

    @Test
    void aMirnaThatLostItsPapersIsUncheckedAndNoCandidate() {
        Dataset dataset = Clinic.with(
                Clinic.with(GOUT, Side.MIRNA, Entity.REPORTS_LOST_BY, Map.of("mir-3", "The source")),
                Side.MIRNA,
                Entity.MISFILED_FROM,
                Map.of("mir-3", "2019"));
        Ranking ranking = Clinic.rank(dataset, Query.disease("Gout"));
        assertThat(Clinic.mirnas(ranking)).containsExactly("mir-4");
        assertThat(ranking.counts().unchecked()).isEqualTo(1);
        assertThat(Clinic.ranker(dataset)
                        .sort(Query.disease("Gout"), MirnaList.parse("list", "mir-3"))
                        .entries()
                        .get(0)
                        .status())
                .isEqualTo(SortedList.ListStatus.UNCHECKED);
        assertThat(Clinic.rank(dataset, Query.mirna("mir-3")).notes())
                .anyMatch(note -> note.contains("lost this miRNA's papers since 2019"));
    }

    @Test
    void aDoubtfulDiseaseIsNoSubtypeNoReasonAndNotTested() {
        Dataset dataset = Clinic.with(GOUT, Side.DISEASE, Entity.DOUBTFUL_IN, Map.of("Chronic Gout", "The source"));
        Ranking ranking = Clinic.rank(dataset, Query.disease("Gout"));
        assertThat(Clinic.mirnas(ranking)).contains("mir-2");
        assertThat(ranking.candidates().toString()).doesNotContain("Chronic Gout");
        assertThat(Clinic.ranker(dataset)
                        .knowledge()
                        .enrich(MirnaList.parse("set", "mir-1"), Optional.empty())
                        .overlaps())
                .extracting(Enrichment.Overlap::disease)
                .containsExactlyInAnyOrder("Gout", "Flu");
    }

    @Test
    void filtersKeepReportsAndNoIsSaidOnlyOfWhatWasAssessed() {
        Dataset flu = Clinic.dataset("Flu: a b c");
        Dataset dataset = flu.reportedBy(List.of(
                report(0, "1", "target gene", Claim.Causal.YES),
                report(0, "2", "tissue expression", Claim.Causal.NO),
                report(1, "3", "tissue expression", Claim.Causal.NO),
                report(2, "4", "target gene", Claim.Causal.NO),
                report(2, "5", "other", Claim.Causal.UNSTATED)));
        BiFunction<Boolean, Optional<String>, List<Support>> all = (causal, kind) ->
                known(dataset, new KnownQuery(Optional.empty(), Optional.empty(), false, causal, kind));
        assertThat(all.apply(false, Optional.empty()))
                .extracting(pair -> pair.mirna() + pair.causal())
                .containsExactlyInAnyOrder("aYES", "bNO", "cUNSTATED");
        assertThat(all.apply(true, Optional.empty()))
                .extracting(pair -> pair.mirna() + pair.studies())
                .containsExactly("a[1]");
        assertThat(all.apply(false, Optional.of("Tissue_Expression")))
                .extracting(pair -> pair.mirna() + pair.studies())
                .containsExactly("a[2]", "b[3]");
        assertThatThrownBy(() -> all.apply(false, Optional.of("blood")))
                .hasMessageContaining("The kinds are: other; target gene; tissue expression.");
        assertThatThrownBy(() ->
                        known(flu, new KnownQuery(Optional.empty(), Optional.empty(), false, true, Optional.empty())))
                .hasMessageContaining("does not say which reports show a cause");
    }

    private static Report report(int mirna, String study, String kind, Claim.Causal causal) {
        return new Report(
                new Pair(0, mirna),
                study,
                Period.at(2010),
                new Claim(List.of(kind), Claim.Direction.UNSTATED, causal, ""));
    }
}
