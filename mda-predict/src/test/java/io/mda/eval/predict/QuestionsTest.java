package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.eval.predict.SortedList.ListedMirna;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class QuestionsTest {
    private static final Dataset CLINIC = Clinic.with(
            Clinic.with(
                    Clinic.dataset(
                            "Gout: mir-1 mir-7",
                            "Chronic Gout: mir-2",
                            "Flu: mir-1 mir-3 mir-4 mir-5 mir-6",
                            "Pox: mir-3"),
                    Side.MIRNA,
                    Entity.WITHDRAWN,
                    Map.of("mir-5", "miRBase")),
            Side.MIRNA,
            Entity.MEMBER,
            Map.of("mir-6", "mir-6a|mir-6b"));

    private static Report report(String disease, String mirna, String study, double year) {
        return new Report(
                new Pair(
                        CLINIC.entities(Side.DISEASE).index(disease),
                        CLINIC.entities(Side.MIRNA).index(mirna)),
                study,
                Period.at(year),
                Claim.NONE);
    }

    @Test
    void knownPairsComeBestSupportedFirstWithTheLatestStudyFirst() {
        Knowledge knowledge = Clinic.ranker(CLINIC.reportedBy(List.of(
                        report("Gout", "mir-1", "a", 2010),
                        report("Gout", "mir-7", "b", 2011),
                        report("Gout", "mir-7", "c", 2015),
                        report("Flu", "mir-1", "d", 2012))))
                .knowledge();
        assertThat(knowledge.known(Optional.of("gout"), Optional.empty()).pairs())
                .extracting(pair -> pair.mirna() + pair.studies())
                .containsExactly("mir-7[c, b]", "mir-1[a]", "mir-2[]");
        assertThat(knowledge.known(Optional.empty(), Optional.of("mir-1")).pairs())
                .extracting(pair -> pair.disease() + pair.studies())
                .containsExactly("Flu[d]", "Gout[a]");
        Publications absent = knowledge.known(
                new KnownQuery(Optional.of("Gout"), Optional.of("mir-2"), true, false, Optional.empty()));
        assertThat(absent.pairs()).isEmpty();
        assertThat(absent.notes()).anyMatch(note -> note.contains("Chronic Gout (subtype)"));
    }

    @Test
    void familyNamesAndWithdrawnEntriesAreNoCandidatesUnlessSynonymsAreKept() {
        Ranking ranking = Clinic.rank(CLINIC, Query.disease("Gout").withoutSubtypes());
        assertThat(ranking.candidates())
                .extracting(c -> c.mirna() + " " + c.popularityRank())
                .containsExactly("mir-4 2", "mir-3 1", "mir-2 2");
        assertThat(ranking.counts().noMirna()).isEqualTo(2);
        assertThat(Clinic.mirnas(Clinic.rank(CLINIC, Query.disease("Gout").filter(Query.Filter.KEEP_SYNONYMS))))
                .startsWith("mir-6", "mir-5");
        assertThat(Clinic.rank(CLINIC, Query.mirna("mir-6")).candidates()).hasSize(3);
    }

    @Test
    void everyRowOfAListComesBackWithItsPlaceInTheWholeRanking() {
        List<ListedMirna> entries = Clinic.ranker(CLINIC)
                .sort(
                        Query.disease("Gout").withoutSubtypes(),
                        MirnaList.parse("list", "miR-3-5p\nmir-1\nmir-2\nmir-5\nmir-99\nmir-6\nmiR-3-5p"))
                .entries();
        assertThat(entries)
                .extracting(it ->
                        it.resolved() + " " + it.status() + " " + it.rank().orElse(0))
                .containsExactly(
                        "mir-3 CANDIDATE 2",
                        "mir-1 KNOWN 0",
                        "mir-2 RELATED 3",
                        "mir-5 WITHDRAWN 0",
                        " UNRECOGNISED 0",
                        "mir-6 UNRECOGNISED 0",
                        "mir-3 CANDIDATE 2");
        assertThat(entries).allMatch(it -> !it.note().isBlank());
    }

    @Test
    void hiddenPairsAreMarkedAndChangeNoScore() {
        Function<String, Ranking> asNew = pairs -> Clinic.rank(
                Clinic.withSemantic(Clinic.dataset("A: " + pairs, "B: m1 m2", "C: m3"), Map.of("A~B", 0.4)),
                Query.disease("A").hidingKnown());
        Ranking ranking = asNew.apply("m1 m3");
        assertThat(ranking.candidates())
                .extracting(c -> c.mirna() + c.evidence())
                .containsExactly("m2[]", "m1[known (hidden)]", "m3[known (hidden)]");
        assertThat(asNew.apply("m2").candidates())
                .extracting(Candidate::score)
                .isEqualTo(ranking.candidates().stream().map(Candidate::score).toList());
    }

    @Test
    void becausePrefersALikeDiseaseToOneThatSharesMoreMirnas() {
        Dataset dataset = Clinic.withSemantic(
                Clinic.dataset("A: m1 m2 m3", "Big: m1 m2 m3 m4", "Like: m4"), Map.of("A~Like", 0.2));
        assertThat(Clinic.rank(dataset, Query.disease("A")).candidates().get(0).because())
                .last()
                .extracting(Candidate.Reason::disease)
                .isEqualTo("Like");
    }

    @Test
    void aDiseaseThatIsOnlyPlacedUnderAHeadingIsNoParent() {
        Dataset dataset = Clinic.with(
                Clinic.dataset("Hepatoma: m1", "Prostatoma: m2"),
                Side.DISEASE,
                Entity.HEADING,
                Map.of("Hepatoma", "Hepatoma", "Prostatoma", "Adenoma"));
        dataset = Clinic.with(
                dataset, Side.DISEASE, Entity.ANCESTOR, Map.of("Hepatoma", "Adenoma|Top", "Prostatoma", "Top"));
        assertThat(Clinic.rank(dataset, Query.disease("Hepatoma"))
                        .candidates()
                        .get(0)
                        .related())
                .hasSize(1);
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.LOOSE_HEADING, Map.of("Prostatoma", "Adenoma"));
        assertThat(Clinic.rank(dataset, Query.disease("Hepatoma"))
                        .candidates()
                        .get(0)
                        .related())
                .isEmpty();
    }

    @Test
    void whatAStudySaysUnderTwoSynonymsIsJoined() {
        Dataset twins = Clinic.with(
                Clinic.dataset("Gout: mir-1", "Podagra: mir-1"), Side.DISEASE, Entity.ALIAS, Map.of("Podagra", "Gout"));
        Claim causal = new Claim(List.of(), Claim.Direction.UP, Claim.Causal.YES, "");
        Knowledge knowledge = Clinic.ranker(twins.reportedBy(List.of(
                        new Report(new Pair(0, 0), "a", Period.at(2010), Claim.NONE),
                        new Report(new Pair(1, 0), "a", Period.at(2010), causal))))
                .knowledge();

        for (String name : List.of("Gout", "Podagra")) {
            assertThat(knowledge
                            .known(Optional.of(name), Optional.empty())
                            .pairs()
                            .get(0)
                            .reports())
                    .extracting(Report::claim)
                    .containsExactly(causal);
        }
    }
}
