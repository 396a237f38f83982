package io.mda.eval.predict;

import static io.mda.eval.predict.Clinic.mirnas;
import static io.mda.eval.predict.Clinic.rank;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.Candidate.Reason;
import io.mda.eval.predict.Ranking.Confirmation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankerTest {
    private static final Dataset SMALL = Clinic.dataset("A: m1 m2", "B: m2 m3", "C: m3 m4 m5");
    private static final Dataset NAMED = Clinic.with(
            Clinic.dataset(
                    "Lung Neoplasms: hsa-mir-9021 hsa-mir-9022-5p",
                    "Carcinoma, Renal Cell: hsa-mir-9022-3p",
                    "Gout: hsa-mir-9021"),
            Side.DISEASE,
            Entity.HEADING,
            Map.of("Gout", "Podagra"));

    @Test
    void listsAreByScoreAndThenByName() {
        assertThat(rank(SMALL, Query.all().top(3)).candidates())
                .extracting(c -> c.rank() + c.disease() + c.mirna())
                .containsExactly("1Am5", "2Bm5", "3Am4");
        assertThat(rank(SMALL, Query.eachDisease().top(1)).candidates())
                .extracting(c -> c.rank() + c.disease() + c.mirna())
                .containsExactly("1Am5", "1Bm5", "1Cm2");
    }

    @Test
    void becauseNamesTheMostSimilarKnownPairOnEachSide() {
        // m3 shares one of two diseases with m2, and B one of two miRNAs with A.
        assertThat(rank(SMALL, Query.disease("A")).candidates().get(2).because())
                .containsExactly(new Reason("A", "m2", 0.5), new Reason("B", "m3", 0.5));
        assertThat(rank(SMALL, Query.disease("A")).candidates().get(0).because())
                .isEmpty();
    }

    @Test
    void evidenceIsCountedBesideDegreeAndChance() {
        Dataset source = Clinic.with(
                Clinic.dataset("Other name: M3", "B: m5"), Side.DISEASE, Entity.ALIAS, Map.of("Other name", "a"));
        Ranking ranking = rank(
                SMALL,
                Query.disease("A")
                        .top(2)
                        .evidence("x", source)
                        .evidence("y", Clinic.dataset("a: m4 m1"))
                        .evidence("z", Clinic.dataset("B: m5")));
        assertThat(ranking.candidates()).extracting(Candidate::evidence).containsExactly(List.of(), List.of("y"));
        // Degree takes m3, then m4. Two of the three candidates are confirmed.
        assertThat(ranking.confirmation()).contains(new Confirmation(List.of("x", "y", "z"), 1, 2, 4.0 / 3));
        assertThat(ranking.notes()).containsExactly("The evidence in z has no pair of 'A', so it can confirm nothing.");
    }

    @Test
    void anArmConfirmsItsPrecursorButNotTheOtherArm() {
        Query query = Query.disease("Carcinoma, Renal Cell")
                .evidence("x", Clinic.dataset("carcinoma renal cell: miR-9021-3p miR-9022-3p"));
        assertThat(rank(NAMED, query).candidates())
                .extracting(c -> c.mirna() + c.evidence())
                .containsExactly("hsa-mir-9022-5p[]", "hsa-mir-9021[x]");
    }

    @ParameterizedTest
    @CsvSource({
        "' LUNG  neoplasms', Lung Neoplasms",
        "renal cell carcinomas, 'Carcinoma, Renal Cell'",
        "podagra, Gout",
        "lung cancer, Lung Neoplasms"
    })
    void aDiseaseIsFoundAsPeopleTypeIt(String typed, String name) {
        assertThat(rank(NAMED, Query.disease(typed)).subject()).contains(name);
    }

    @ParameterizedTest
    @CsvSource({"miR9021, hsa-mir-9021", "hsa-miR-9021-5p, hsa-mir-9021", "miR-9022-3p, hsa-mir-9022-3p"})
    void aMirnaIsFoundAsPeopleTypeIt(String typed, String name) {
        Ranking ranking = rank(NAMED, Query.mirna(typed));
        assertThat(ranking.subject()).contains(name);
        assertThat(ranking.notes()).containsExactly("Took '" + typed + "' to mean '" + name + "'.");
    }

    @ParameterizedTest
    @CsvSource({
        "lung neoplsams, Lung Neoplasms",
        "kidney, 'Carcinoma, Renal Cell'",
        "hsa-mir-9021, ask with --mirna",
        "zzzzzz, look like 'Lung Neoplasms'",
        "' ', is empty"
    })
    void anUnknownNameGetsAdvice(String typed, String advice) {
        assertThatThrownBy(() -> rank(NAMED, Query.disease(typed)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aPrecursorWithTwoArmsIsNotGuessed() {
        assertThatThrownBy(() -> rank(NAMED, Query.mirna("hsa-mir-9022")))
                .hasMessageContainingAll("hsa-mir-9022-3p", "hsa-mir-9022-5p");
    }

    @Test
    void aColdDiseasesRankingFollowsItsSimilarities() {
        Dataset cold = Clinic.dataset("A: m1", "B: m2", "C: m3", "Cold:");
        Ranking likeA = rank(Clinic.withSemantic(cold, Map.of("Cold~A", 0.3, "Cold~B", 0.1)), Query.disease("Cold"));
        assertThat(mirnas(likeA)).containsExactly("m1", "m2", "m3");
        assertThat(likeA.candidates().get(0).score()).isCloseTo(0.75, within(1e-12));
        assertThat(likeA.notes().get(0)).contains("A (0.30); B (0.10)");
        assertThat(mirnas(rank(Clinic.withSemantic(cold, Map.of("Cold~B", 0.2)), Query.disease("Cold"))))
                .containsExactly("m2", "m3", "m1");
    }

    @Test
    void whereNothingIsKnownNothingIsRanked() {
        Dataset cold =
                Clinic.withSemantic(Clinic.dataset("A: m1", "B: m2", "Cold:", "Colder:"), Map.of("Cold~Colder", 0.9));
        assertThatThrownBy(() -> rank(cold, Query.disease("Cold")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Nothing is known of 'Cold'");
        Ranking all = rank(cold, Query.all());
        assertThat(all.candidates()).extracting(Candidate::disease).containsOnly("A", "B");
        assertThat(all.notes())
                .containsExactly("Not ranked, having no known pair and no similarity: 2 of the 4 diseases.");
    }
}
