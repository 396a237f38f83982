package io.mda.eval.predict;

import static io.mda.eval.predict.Clinic.mirnas;
import static io.mda.eval.predict.Clinic.rank;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.predict.Candidate.Reason;
import io.mda.eval.predict.Ranking.Confirmation;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
                .containsExactly(new Reason("A", "m2", 0.5, List.of()), new Reason("B", "m3", 0.5, List.of()));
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
        "cancer of the lung, Lung Neoplasms",
        "lung cancer, Lung Neoplasms"
    })
    void aDiseaseIsFoundAsPeopleTypeIt(String typed, String name) {
        assertThat(rank(NAMED, Query.disease(typed)).subject()).contains(name);
        Query query = Query.disease(name).evidence("x", Clinic.dataset(typed + ": hsa-mir-9022-3p hsa-mir-9021"));
        assertThat(rank(NAMED, query).confirmation().orElseThrow().confirmed()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "ER-positive PR-negative breast cancer, ER-negative PR-positive breast cancer",
        "ER-positive PR-negative breast cancer, ER-negative PR-positive breast tumours",
        "Breast cancer lung metastasis, Lung cancer breast metastasis",
        "ER+ breast cancer, ER- breast cancer"
    })
    void aNameIsNeverTakenForItsOpposite(String name, String opposite) {
        Dataset dataset = Clinic.dataset(name + ": m1", "Gout: m2");
        assertThatThrownBy(() -> rank(dataset, Query.disease(opposite))).hasMessageContaining("has no disease named");
        Query query = Query.disease(name).evidence("x", Clinic.dataset(opposite + ": m2"));
        assertThat(rank(dataset, query).confirmation().orElseThrow().confirmed())
                .isZero();
    }

    @Test
    void aMirnasFormerNameIsFoundInEvidenceAsWhenTyped() {
        Dataset dataset = Clinic.with(
                Clinic.dataset("A: m1", "B: hsa-mir-9002"),
                Side.MIRNA,
                Entity.ALIAS,
                Map.of("hsa-mir-9002", "hsa-mir-9001"));
        assertThat(rank(dataset, Query.mirna("miR-9001-5p")).subject()).contains("hsa-mir-9002");
        Query query = Query.disease("A").evidence("x", Clinic.dataset("A: miR-9001-5p"));
        assertThat(rank(dataset, query).confirmation().orElseThrow().confirmed())
                .isOne();
    }

    /** A stranger's similarity: 0.5 between names with one initial. */
    private record Initials(String id, boolean readsPairs) implements SimilarityMeasure<NoParameters> {
        @Override
        public About about() {
            return About.of(id, "Compares initials.");
        }

        @Override
        public Similarity compute(Training training, Side side, NoParameters parameters) {
            List<String> names =
                    (readsPairs ? training.associations().entities(side) : training.entities(side)).names();
            return Similarity.of(Matrix.of(
                    names.size(),
                    names.size(),
                    (i, j) ->
                            i == j ? 1 : names.get(i).charAt(0) == names.get(j).charAt(0) ? 0.5 : 0));
        }
    }

    @Test
    void anySimilarityPlacesAColdDiseaseUnlessItWasSeenToComeFromPairs() {
        Mda mda = Mda.builder()
                .plugin(new Clinic())
                .plugin(new Initials("initials", false))
                .plugin(new Initials("peeking", true))
                .build();
        Dataset cold = Clinic.dataset("A1: m1", "B1: m2", "A2:");
        Function<Offer, Ranker> offering =
                offer -> new Ranker(mda, cold.offering(Side.DISEASE, "mine", offer), PredictorSpec.of("clinic"));
        Ranker stranger = offering.apply(Offer.of(SimilaritySpec.of("initials")));
        assertThat(mirnas(stranger.rank(Query.disease("A2")))).containsExactly("m1", "m2");
        assertThat(mirnas(stranger.rank(Query.disease("B9")))).containsExactly("m2", "m1");
        Offer marked = new Offer.Fixed(() -> Similarity.of(Matrix.of(3, 3, (i, j) -> 1)), true);
        for (Offer fromPairs : List.of(Offer.of(SimilaritySpec.of("peeking")), marked)) {
            assertThatThrownBy(() -> offering.apply(fromPairs).rank(Query.disease("A2")))
                    .hasMessageContaining("Nothing is known of 'A2'");
        }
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
        "hsa-mir-9021, It is a miRNA in this dataset",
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
        assertThat(likeA.notes().get(0)).contains("related names have known pairs: A (1 known); B (1 known)");
        assertThat(likeA.notes().get(1)).contains("A (0.30); B (0.10)");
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
        assertThat(all.notes()).containsExactly("Not ranked, as neither a pair nor a similarity is known: 2 diseases.");
    }
}
