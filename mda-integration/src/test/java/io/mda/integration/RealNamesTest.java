package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.PredictorSpec;
import io.mda.eval.Mda;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.Ranker;
import io.mda.eval.predict.Ranking;
import io.mda.eval.predict.SortedList;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** HMDD v3.2 has several rows for some diseases and miRNAs, so a question must find the right one. */
class RealNamesTest {
    private static Ranker ranker;

    @BeforeAll
    static void load() {
        Hmdd2Fixtures.assumeTheData();
        Mda mda = Mda.create();
        ranker = new Ranker(mda, mda.dataset("hmdd-3.2"), PredictorSpec.of("degree"));
    }

    @ParameterizedTest
    @CsvSource({
        "NSCLC, 'Carcinoma, Lung, Non-Small-Cell'",
        "CML, 'Leukemia, Myeloid, Chronic'",
        "D006528, 'Carcinoma, Hepatocellular'",
        "Wilson disease, Hepatolenticular Degeneration"
    })
    void aDiseaseIsItsBestStudiedRowOrANewcomer(String typed, String name) {
        assertThat(ranker.rank(Query.disease(typed)).subject()).contains(name);
    }

    @ParameterizedTest
    @CsvSource({"hsa-mir-451, hsa-mir-451a", "hsa-miR-423-5p, hsa-mir-423", "MIMAT0000076, hsa-mir-21"})
    void aMirnaIsItsCurrentPrecursorAndNoFamilyOrStrayRow(String typed, String name) {
        Ranking ranking = ranker.rank(Query.mirna(typed));
        assertThat(ranking.subject()).contains(name);
        assertThat(ranking.notes()).noneMatch(note -> note.contains("family"));
    }

    @Test
    void aMirnaWithNoPairIsRankedFromItsSequence() {
        Ranking ranking = ranker.rank(Query.mirna("hsa-miR-4686"));
        assertThat(ranking.candidates()).hasSize(50);
        assertThat(ranking.notes()).anyMatch(note -> note.contains("ranked from those most like it"));
        SortedList.ListedMirna entry = ranker.sort(Query.disease("HCC"), MirnaList.parse("list", "hsa-miR-4686"))
                .entries()
                .get(0);
        assertThat(entry.status()).isEqualTo(SortedList.ListStatus.CANDIDATE);
        assertThat(entry.rank()).isPresent();
    }
}
