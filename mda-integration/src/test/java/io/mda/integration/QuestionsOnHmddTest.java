package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Associations;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.eval.Mda;
import io.mda.eval.predict.Candidate;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.Ranker;
import io.mda.eval.predict.SortedList;
import io.mda.eval.predict.SortedList.ListedMirna;
import io.mda.eval.predict.Support;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import io.mda.eval.predict.names.UnclearName;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionsOnHmddTest {
    private static Ranker ranker;

    @BeforeAll
    static void load() {
        Hmdd2Fixtures.assumeTheData();
        Mda mda = Mda.create();
        ranker = new Ranker(mda, mda.dataset("hmdd"), PredictorSpec.of("attention"));
    }

    private static List<Overlap> enrich(String names) {
        return ranker.knowledge()
                .enrich(MirnaList.parse("set", names), Optional.empty())
                .overlaps();
    }

    @Test
    void aListInAnyNamesIsSorted() {
        List<ListedMirna> entries = ranker.sort(
                        Query.disease("HCC").withoutBacktest(),
                        MirnaList.parse(
                                "list",
                                "hsa-miR-21-5p MIMAT0000421 MIRLET7B MIR125B1 MI0000077 miR-451a hsa-miR-423-5p hsa-mir-203 hsa-miR-4686 hsa-miR-886-3p mmu-miR-122-5p novel-mir-17"))
                .entries();
        assertThat(entries)
                .extracting(it -> it.resolved().replace("hsa-", ""))
                .containsExactly(
                        "mir-21",
                        "mir-122",
                        "let-7b",
                        "mir-125b",
                        "mir-21",
                        "mir-451a",
                        "mir-423",
                        "mir-203a",
                        "mir-4686",
                        "mir-886",
                        "",
                        "");
        assertThat(entries.get(9).status()).isEqualTo(SortedList.ListStatus.WITHDRAWN);
        assertThat(entries.get(10).note()).contains("another species");
        assertThat(entries.get(0).support().orElseThrow().studies()).hasSizeGreaterThanOrEqualTo(50);
    }

    @Test
    void theMarkerSetsPointToTheirDiseases() {
        assertThat(enrich("mir-371a mir-372 mir-373 mir-302a mir-302b mir-302c mir-302d mir-367")
                        .get(0)
                        .disease())
                .containsIgnoringCase("testicular germ cell");
        assertThat(enrich("mir-1 mir-133a mir-133b mir-206 mir-208a mir-208b mir-486 mir-499a")
                        .subList(0, 3))
                .extracting(Overlap::disease)
                .containsExactlyInAnyOrder("Arrhythmias, Cardiac", "Polymyositis", "Sarcopenia");
    }

    @Test
    void setsThatAreOnlyPopularPointNowhere() {
        Associations known = ranker.knowledge().dataset().associations();
        SplittableRandom random = new SplittableRandom(1);
        long pointing = Stream.generate(() -> random.ints(0, known.pairs().size())
                        .mapToObj(i -> known.entities(Side.MIRNA)
                                .name(known.pairs().get(i).mirna()))
                        .distinct()
                        .limit(40)
                        .map(name -> name + (random.nextBoolean() ? ",1" : ",-1"))
                        .collect(Collectors.joining("\n", "miRNA,logFC\n", "")))
                .limit(200)
                .filter(set -> enrich(set).get(0).fdr() < 0.05)
                .count();

        assertThat(pointing).isLessThanOrEqualTo(14);
    }

    @Test
    void noCandidateIsAFamilyOrWithdrawnAndAlzheimersReasonsAreFewCancers() {
        List<Candidate> all = ranker.rank(
                        Query.disease("Alzheimer Disease").top(5000).withoutBacktest())
                .candidates();
        Vocabulary mirBase = ranker.knowledge().dataset().vocabulary(Side.MIRNA).orElseThrow();
        assertThat(all)
                .extracting(Candidate::mirna)
                .doesNotContain("hsa-let-7", "hsa-mir-886")
                .filteredOn(name -> mirBase.read(name).status() != Vocabulary.Status.KNOWN)
                .isEmpty();
        assertThat(all.subList(0, 50))
                .flatExtracting(Candidate::because)
                .filteredOn(reason -> reason.disease().matches("(?i).*(neoplas|cancer|carcinoma|glioma).*"))
                .hasSizeLessThan(9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lung cancer  | Adenocarcinoma of Lung; Carcinoma, Non-Small-Cell Lung; Small Cell Lung Carcinoma | Mesothelioma
            brain cancer | Glioma; Glioblastoma; Medulloblastoma                                             | Neuroblastoma
            bone cancer  | Osteosarcoma; Sarcoma, Ewing; Chondrosarcoma                                      | Osteoporosis
            oral cancer  | Oral Squamous Cell Carcinoma; tongue squamous cell carcinoma                      | Laryngeal Neoplasms
            blood cancer | Multiple Myeloma; Leukemia, Myeloid, Acute; Lymphoma, Large B-Cell, Diffuse       | Anemia
            depression   | Depressive Disorder, Major                                                        | Bipolar Disorder
            liver fibrosis | Liver Cirrhosis                                                                 | Fatty Liver
            CAD          | Coronary Disease                                                                  | Myocardial Infarction
            non-melanoma skin cancer | Carcinoma, Basal Cell; Cutaneous Squamous Cell Carcinoma              | Melanoma
            hypertension | Essential Hypertension                                                            | Pulmonary Arterial Hypertension
            """)
    void aDiseaseTakesInItsSubtypesAndNoNeighbour(String disease, String subtypes, String neighbour) {
        Associations known = ranker.knowledge().dataset().associations();
        List<String> offered = ranker.rank(Query.disease(disease).top(5000).withoutBacktest()).candidates().stream()
                .map(Candidate::mirna)
                .toList();
        for (String subtype : subtypes.split("; ")) {
            assertThat(IntStream.of(known.partners(
                                    Side.DISEASE, known.entities(Side.DISEASE).index(subtype)))
                            .mapToObj(known.entities(Side.MIRNA)::name))
                    .doesNotContainAnyElementsOf(offered);
        }
        assertThat(ranker.knowledge()
                        .known(Optional.of(disease), Optional.empty())
                        .pairs())
                .flatExtracting(Support::subtypes)
                .contains(subtypes.split("; "))
                .doesNotContain(neighbour);
    }

    @Test
    void otherDatabasesMarkCandidatesAndChangeNoScore() {
        Query query = Query.disease("lung cancer").top(5000).withoutBacktest();
        List<Candidate> all = ranker.rank(query).candidates();
        assertThat(all).flatExtracting(Candidate::listedIn).contains("Timely-MDA");
        assertThat(ranker.rank(query.filter(Query.Filter.NOVEL)).candidates())
                .extracting(it -> it.mirna() + it.score())
                .isEqualTo(all.stream()
                        .filter(it -> it.listedIn().isEmpty() && it.related().isEmpty())
                        .map(it -> it.mirna() + it.score())
                        .toList());
    }

    @Test
    void misfiledAndWithdrawnMirnasAreNoCandidates() {
        assertThat(ranker.sort(
                                Query.disease("COVID-19").withoutBacktest(),
                                MirnaList.parse(
                                        "list",
                                        "hsa-miR-30a-5p hsa-miR-3687 hsa-miR-4532 hsa-miR-7641 hsa-miR-3605-5p hsa-miR-517-5p"))
                        .entries())
                .extracting(it -> it.resolved() + " " + it.status())
                .containsExactly(
                        "hsa-mir-30a UNCHECKED",
                        "hsa-mir-3687 WITHDRAWN",
                        "hsa-mir-4532 WITHDRAWN",
                        "hsa-mir-7641 WITHDRAWN",
                        "hsa-mir-3605 CANDIDATE",
                        " UNRECOGNISED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hepatocelular carcinoma | Carcinoma, Hepatocellular
            long covid              | COVID-19
            Kawasaki disaese        | Mucocutaneous Lymph Node Syndrome
            weak heart              | Heart Failure
            """)
    void theFirstSuggestionIsWhatWasMeant(String typed, String meant) {
        assertThatThrownBy(() -> ranker.rank(Query.disease(typed)))
                .isInstanceOfSatisfying(
                        UnclearName.class,
                        unclear -> assertThat(unclear.choices()).startsWith(meant));
    }

    @Test
    void aDiseaseWithNoPairNamesItsRelatives() {
        assertThat(ranker.knowledge()
                        .known(Optional.of("eczema"), Optional.empty())
                        .notes())
                .anyMatch(note -> note.contains("Dermatitis, Atopic"));
    }
}
