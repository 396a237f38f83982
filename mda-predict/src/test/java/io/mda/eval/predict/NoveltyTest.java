package io.mda.eval.predict;

import static io.mda.eval.predict.Clinic.mirnas;
import static io.mda.eval.predict.Clinic.rank;
import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.eval.predict.Candidate.Related;
import io.mda.eval.predict.Query.Filter;
import io.mda.eval.predict.Ranking.Counts;
import io.mda.eval.predict.names.Relation;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoveltyTest {
    /** Top is above Grand, above Parent, above Own, two levels above Child. Each name has a miRNA of its own. */
    private static Dataset lineage() {
        Dataset dataset = Clinic.dataset(
                "Own: own",
                "Twin: twin",
                "Mapped: mapped",
                "Mismapped: mismapped",
                "Child: child",
                "Parent: parent",
                "Grand: grand",
                "Top: top",
                "Cousin: cousin",
                "Stranger: stranger");
        dataset = Clinic.with(
                dataset,
                Side.DISEASE,
                Entity.HEADING,
                Map.of(
                        "Own",
                        "O",
                        "Twin",
                        "O",
                        "Mismapped",
                        "M",
                        "Child",
                        "C",
                        "Parent",
                        "P",
                        "Grand",
                        "G",
                        "Top",
                        "T"));
        dataset = Clinic.with(
                dataset,
                Side.DISEASE,
                Entity.ANCESTOR,
                Map.of("Own", "P|G|T", "Twin", "P|G|T", "Child", "X|O|P|G|T", "Parent", "G|T", "Grand", "T"));
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.ALIAS, Map.of("Mapped", "own", "Mismapped", "own"));
        return Clinic.withSemantic(dataset, Map.of("Own~Cousin", 0.6, "Own~Stranger", 0.4, "Own~Top", 0.7));
    }

    private static Map<String, Relation> relations(Ranking ranking) {
        return ranking.candidates().stream()
                .filter(candidate -> !candidate.related().isEmpty())
                .collect(Collectors.toMap(
                        Candidate::mirna,
                        candidate -> candidate.related().get(0).relation()));
    }

    @Test
    void underItsExactNameSynonymsAreLeftOutAndRelativesNamed() {
        Ranking ranking = rank(lineage(), Query.disease("Own").withoutSubtypes());
        assertThat(mirnas(ranking))
                .containsExactly("top", "stranger", "parent", "mismapped", "grand", "cousin", "child");
        assertThat(relations(ranking))
                .isEqualTo(Map.of("parent", Relation.PARENT, "child", Relation.SUBTYPE, "cousin", Relation.SIMILAR));
        assertThat(ranking.counts()).isEqualTo(new Counts(7, 1, 2, 0, 0, 0, 0, 0));
    }

    @Test
    void novelLeavesOutRelativesToo() {
        Ranking ranking = rank(lineage(), Query.disease("Own").filter(Filter.NOVEL));
        assertThat(mirnas(ranking)).containsExactly("top", "stranger", "mismapped", "grand");
        assertThat(ranking.counts()).isEqualTo(new Counts(4, 1, 2, 2, 0, 1, 0, 0));
    }

    @Test
    void synonymsThatAreKeptStillSaySo() {
        assertThat(relations(rank(lineage(), Query.disease("Own").filter(Filter.KEEP_SYNONYMS))))
                .containsEntry("twin", Relation.SYNONYM)
                .containsEntry("mapped", Relation.SYNONYM);
    }

    @Test
    void aMirnasListIsFilteredTheSameWay() {
        assertThat(rank(lineage(), Query.mirna("twin")).candidates())
                .extracting(Candidate::disease)
                .contains("Child")
                .doesNotContain("Own", "Twin", "Parent", "Grand");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Colonic Neoplasms              | Carcinoma, Colon             | SYNONYM
            gastric cancer                 | Stomach Tumours              | SYNONYM
            Skin Neoplasms                 | Carcinoma, Skin              | SUBTYPE
            Carcinoma, Hepatocellular      | hepatocellular carcinoma     | SYNONYM
            Alzheimer's disease            | Alzheimer Disease            | SYNONYM
            Colon Neoplasms                | Early-Stage Colon Carcinoma  | SUBTYPE
            Diabetes Mellitus, Type 2      | Diabetes Mellitus            | PARENT
            HER2+ breast cancer            | HER2- breast cancer          | SIMILAR_NAME
            Leukemia, Myeloid, Acute       | acute myeloid leukemias      | SYNONYM
            Breast cancer, ER+, HER2-      | ER+ HER2- breast cancer      | SYNONYM
            ER+ HER2- breast cancer        | HER2+ ER- breast cancer      | SIMILAR_NAME
            ER-positive HER2-negative BC   | ER-negative HER2-positive BC | SIMILAR_NAME
            Breast cancer lung metastasis  | Lung cancer breast metastasis | SIMILAR_NAME
            Metastasis, Lung, Breast       | Metastasis, Breast, Lung     | SIMILAR_NAME
            Left-to-right shunt            | Shunt, Right-to-Left         | SIMILAR_NAME
            Stenosis >50%                  | Stenosis <50%                | SIMILAR_NAME
            PCOS                           | PCO                          |
            Colon Neoplasms                | Neoplasms                    |
            Hepatitis B                    | Hepatitis C                  |
            Small-Cell Lung Carcinoma      | Non-Small-Cell Lung Cancer   |
            """)
    void namesAloneShowKinship(String asked, String other, Relation expected) {
        Dataset dataset = Clinic.dataset(asked + ": a", other + ": b");
        assertThat(relations(rank(dataset, Query.disease(asked).filter(Filter.KEEP_SYNONYMS)))
                        .get("b"))
                .isEqualTo(expected);
    }

    @Test
    void aLooseHeadingMakesARelativeAndNoSynonym() {
        Dataset dataset = Clinic.dataset("Broad: a", "Narrow: b");
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.HEADING, Map.of("Broad", "H", "Narrow", "H"));
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.ANCESTOR, Map.of("Broad", "T", "Narrow", "T"));
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.LOOSE_HEADING, Map.of("Narrow", "H"));
        assertThat(relations(rank(dataset, Query.disease("Narrow")))).isEqualTo(Map.of("a", Relation.PARENT));
        assertThat(relations(rank(dataset, Query.disease("Broad")))).isEqualTo(Map.of("b", Relation.CHILD));
    }

    @Test
    void aNameWithNoHeadingBorrowsItsPlaceInTheHierarchy() {
        Dataset dataset = Clinic.dataset("Carcinoma, Colon: a", "Colonic Neoplasms: b", "Bowel: c");
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.HEADING, Map.of("Colonic Neoplasms", "C", "Bowel", "B"));
        dataset = Clinic.with(dataset, Side.DISEASE, Entity.ANCESTOR, Map.of("Colonic Neoplasms", "B|T", "Bowel", "T"));
        assertThat(relations(rank(dataset, Query.disease("Carcinoma, Colon")))).containsEntry("c", Relation.PARENT);
        assertThat(relations(rank(dataset, Query.disease("Bowel")))).containsEntry("a", Relation.CHILD);
    }

    @Test
    void familyNamesAreMarkedAndTiedToTheirMembers() {
        Dataset dataset = Clinic.dataset(
                "A: hsa-mir-9200a hsa-mir-9021-5p", "B: hsa-mir-9200 hsa-mir-9200b hsa-mir-9021 hsa-mir-9021a");
        Ranking ranking = rank(dataset, Query.disease("A").filter(Query.Filter.KEEP_SYNONYMS));
        assertThat(ranking.candidates())
                .filteredOn(Candidate::familyWide)
                .extracting(Candidate::mirna)
                .containsExactly("hsa-mir-9200");
        assertThat(relations(ranking))
                .isEqualTo(Map.of("hsa-mir-9200", Relation.MEMBER, "hsa-mir-9021", Relation.SAME_PRECURSOR));
        assertThat(rank(dataset, Query.disease("B")).candidates().get(0).related())
                .containsExactly(new Related("hsa-mir-9200", Relation.FAMILY));
    }

    @Test
    void aMirnaKnownUnderItsFormerNameIsNotNew() {
        Dataset dataset =
                Clinic.with(Clinic.dataset("A: old", "B: new other"), Side.MIRNA, Entity.ALIAS, Map.of("old", "new"));
        assertThat(mirnas(rank(dataset, Query.disease("A")))).containsExactly("other");
    }

    @Test
    void noQueryOffersAPairThatIsKnownUnderAnyNameOfItsDisease() {
        Random random = new Random(3);
        for (int round = 0; round < 20; round++) {
            String[] rows = IntStream.range(0, 8)
                    .mapToObj(d -> random.ints(3, 0, 12)
                            .mapToObj(m -> "m" + m)
                            .collect(Collectors.joining(" ", "d" + d + ": ", "")))
                    .toArray(String[]::new);
            Dataset dataset = Clinic.dataset(rows)
                    .annotating(
                            Side.DISEASE,
                            d -> d.with(Entity.HEADING, List.of("h" + d.name().charAt(1) / 2)));
            Ranking ranking = rank(dataset, Query.all().top(1000));
            long expected = 0;
            for (int d = 0; d < 8; d++) {
                for (int m = 0; m < dataset.associations().mirnas(); m++) {
                    boolean known = dataset.associations().contains(d, m)
                            || dataset.associations().contains(d ^ 1, m);
                    String pair = "d" + d + dataset.entities(Side.MIRNA).name(m);
                    assertThat(ranking.candidates().stream().anyMatch(c -> pair.equals(c.disease() + c.mirna())))
                            .isEqualTo(!known);
                    expected += known ? 0 : 1;
                }
            }
            assertThat(ranking.counts().ranked()).isEqualTo(expected);
        }
    }

    /** A list is sifted with sets, and a candidate's related names are found pair by pair. The two must agree. */
    @Test
    void novelLeavesOutExactlyThePairsThatHaveARelatedName() {
        List<String> diseases = List.of(
                "Lung Neoplasms",
                "Neoplasms, Lung",
                "Lung Carcinoma",
                "Early Lung Neoplasms",
                "Gout",
                "Acute Gout",
                "Mumps");
        List<String> names =
                List.of("hsa-mir-1-1", "hsa-mir-1-2", "hsa-mir-2a", "hsa-mir-2b", "hsa-mir-3", "hsa-mir-4");
        SplittableRandom random = new SplittableRandom(8);
        Set<Boolean> seen = new HashSet<>();
        for (int trial = 0; trial < 30; trial++) {
            Dataset dataset = Clinic.dataset(diseases.stream()
                    .map(disease -> disease + ": " + names.get(random.nextInt(names.size())))
                    .toArray(String[]::new));
            Stream<Query> queries = Stream.concat(
                    Stream.of(Query.all()),
                    dataset.entities(Side.MIRNA).names().stream().map(Query::mirna));
            queries.forEach(query -> {
                List<Candidate> all = rank(dataset, query).candidates();
                all.forEach(candidate -> seen.add(candidate.related().isEmpty()));
                assertThat(rank(dataset, query.filter(Query.Filter.NOVEL)).candidates())
                        .map(candidate -> candidate.disease() + candidate.mirna())
                        .isEqualTo(all.stream()
                                .filter(candidate -> candidate.related().isEmpty())
                                .map(candidate -> candidate.disease() + candidate.mirna())
                                .toList());
            });
        }
        assertThat(seen).containsOnly(true, false);
    }
}
