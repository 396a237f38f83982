package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.eval.Mda;
import io.mda.eval.predict.Candidate;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.Query.Filter;
import io.mda.eval.predict.Ranker;
import io.mda.eval.predict.Ranking;
import io.mda.eval.predict.names.Relation;
import io.mda.eval.run.Results;
import io.mda.tables.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Predictions on the real releases of HMDD. The expected figures come from a separate NumPy implementation. */
class CaseStudiesTest {
    private static final Mda MDA = Mda.create();
    private static final Map<String, Ranker> RANKERS = new HashMap<>();
    private static Dataset published;

    @BeforeAll
    static void load() {
        Hmdd2Fixtures.assumeTheData();
        published = MDA.dataset(DatasetSpec.of("hmdd-2.0").with("mirna-functional", "misim-2010"));
    }

    private static Ranking rank(String predictor, Query query) {
        return RANKERS.computeIfAbsent(predictor, id -> new Ranker(MDA, published, PredictorSpec.of(id)))
                .rank(query);
    }

    private static List<String> mirnas(Ranking ranking) {
        return ranking.candidates().stream().map(Candidate::mirna).toList();
    }

    private static List<String> known(Dataset dataset, String disease) {
        int[] partners = dataset.associations()
                .partners(Side.DISEASE, dataset.entities(Side.DISEASE).index(disease));
        return Arrays.stream(partners)
                .mapToObj(dataset.entities(Side.MIRNA)::name)
                .toList();
    }

    /** NumPy's qimcmda had the same start: see {@link Hmdd2Fixtures}. */
    @ParameterizedTest
    @CsvSource({
        "scmfmda, Colon Neoplasms, 40",
        "scmfmda, Lung Neoplasms, 46",
        "qimcmda, Breast Neoplasms, 46",
        "qimcmda, Carcinoma Hepatocellular, 49",
        "qimcmda, Colon Neoplasms, 39"
    })
    void theTopFiftyOverlapThePapersLists(String predictor, String disease, long overlap) {

        List<String> ours = mirnas(rank(predictor, Query.disease(disease).filter(Filter.KEEP_SYNONYMS)));
        long shared = Table.open(Hmdd2Fixtures.PAPERS_LISTS).rows().stream()
                .filter(row ->
                        row.cell(0).equals(predictor) && row.cell(1).equals(disease) && ours.contains(row.cell(3)))
                .count();
        assertThat(shared).isEqualTo(overlap);
    }

    @Test
    void evidenceConfirmsAsManyAsItShould() {
        Query lung = Query.disease("Lung Neoplasms")
                .filter(Filter.KEEP_SYNONYMS)
                .evidence("dbdemc", MDA.dataset("dbdemc"))
                .evidence("mir2disease", MDA.dataset("mir2disease"));
        Ranking.Confirmation found = rank("scmfmda", lung).confirmation().orElseThrow();
        // In each list, one more than equal names give: both sources have hsa-mir-451a under its former name.
        assertThat(found.confirmed()).isCloseTo(33, within(1));
        assertThat(found.degree()).isCloseTo(34, within(1));
        assertThat(rank("degree", lung).confirmation().orElseThrow().confirmed())
                .isEqualTo(found.degree());
    }

    @Test
    void colonCancerIsNotOfferedWhatIsKnownUnderItsOtherName() {
        List<String> colonic = known(published, "Colonic Neoplasms");
        assertThat(mirnas(rank("scmfmda", Query.disease("Colon Neoplasms").top(495))))
                .isNotEmpty()
                .doesNotContainAnyElementsOf(colonic);
        assertThat(mirnas(rank("scmfmda", Query.disease("Colon Neoplasms").filter(Filter.KEEP_SYNONYMS))))
                .containsAnyElementsOf(colonic);
    }

    @Test
    void onHmdd3ColonCandidatesKnownUnderColorectalCarcinomaSaySo() {
        Dataset dataset = MDA.dataset("hmdd-3.2");
        Ranker ranker = new Ranker(MDA, dataset, PredictorSpec.of("degree"));
        Query colon = Query.disease("Colon Neoplasms").top(2000);
        for (String other : List.of("Colorectal Carcinoma", "Carcinoma, Colon")) {
            List<String> known = known(dataset, other);
            assertThat(ranker.rank(colon).candidates())
                    .filteredOn(candidate -> known.contains(candidate.mirna()))
                    .isNotEmpty()
                    .allMatch(candidate ->
                            candidate.related().stream().anyMatch(r -> r.name().equals(other)));
            assertThat(mirnas(ranker.rank(colon.filter(Filter.NOVEL))))
                    .isNotEmpty()
                    .doesNotContainAnyElementsOf(known);
        }
        assertThat(ranker.rank(Query.disease("hepatocellular carcinoma")).subject())
                .contains("Carcinoma, Hepatocellular");
    }

    @Test
    void thyroidAdenomasLoseNoCandidateToTheirBroaderHeading() {
        Dataset dataset = MDA.dataset("hmdd-3.2");
        List<String> broader = new ArrayList<>(known(dataset, "Thyroid Neoplasms"));
        broader.removeAll(known(dataset, "Thyroid Adenomas"));
        // It names the family of 323a and 323b, and a family is no candidate.
        broader.remove("hsa-mir-323");
        Ranking ranking = new Ranker(MDA, dataset, PredictorSpec.of("degree"))
                .rank(Query.disease("Thyroid Adenomas").top(2000));
        assertThat(ranking.candidates())
                .filteredOn(c -> c.related().contains(new Candidate.Related("Thyroid Neoplasms", Relation.PARENT)))
                .extracting(Candidate::mirna)
                .isNotEmpty()
                .containsAll(broader);
    }

    @Test
    void aMeshHeadingWithNoPairIsRankedFromItsOwnNeighbours() {
        Ranking heart = rank("scmfmda", Query.disease("Myocardial Stunning").top(10));
        Ranking blood = rank("scmfmda", Query.disease("Leukemia, Hairy Cell").top(10));
        assertThat(heart.notes().get(1)).contains("No miRNA is known", "Myocardial Infarction");
        // The heart's own miRNA is far from the most studied overall.
        assertThat(mirnas(heart)).contains("hsa-mir-133a");
        assertThat(mirnas(blood)).doesNotContain("hsa-mir-133a");
    }

    @Test
    void theLaterReleaseHasItsCountsAndValues(@TempDir Path folder) throws IOException {
        Path spec = Files.writeString(folder.resolve("later.yaml"), """
                datasets: [hmdd-2.0]
                predictors: [scmfmda, qimcmda, icfmda]
                protocols: [{type: later-release, source: benchmark-2019}]
                metrics: [auc, average-precision]
                """);
        var plan = MDA.plan(MDA.read(spec));
        var split = plan.trials().get(0).splits().get(0);
        var known = plan.datasets().get(0).associations();
        long cells =
                (long) (known.diseases() - split.candidates().skippedDiseases().size()) * known.mirnas();
        long trained = known.pairs().stream()
                .filter(pair -> !split.candidates().skippedDiseases().contains(pair.disease()))
                .count();
        assertThat(split.heldOut()).hasSize(5440);
        assertThat(cells - trained - split.candidates().skippedPairs().size() - 5440)
                .isEqualTo(147_661);

        Results results = MDA.run(spec, folder.resolve("run"));
        assertThat(results.mean("degree", "auc")).isCloseTo(0.8264, within(0.0005));
        assertThat(results.mean("degree", "average-precision")).isCloseTo(0.218, within(0.001));
        assertThat(results.mean("scmfmda", "auc")).isCloseTo(0.8063, within(0.0005));
        assertThat(results.mean("scmfmda", "average-precision")).isCloseTo(0.213, within(0.001));
        assertThat(results.mean("icfmda", "auc")).isCloseTo(0.8269, within(0.0005));
        assertThat(results.mean("icfmda", "average-precision")).isCloseTo(0.213, within(0.001));
        assertThat(results.mean("qimcmda", "auc")).isCloseTo(0.8149, within(0.002));
        assertThat(results.mean("qimcmda", "average-precision")).isCloseTo(0.1801, within(0.002));
    }
}
