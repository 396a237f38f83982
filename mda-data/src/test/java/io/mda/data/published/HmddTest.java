package io.mda.data.published;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected names are medicine's and miRBase's. The counts only pin the dataset, so that a change is a decision. */
class HmddTest {
    private static Dataset hmdd;

    @BeforeAll
    static void load() {
        RealData.assumeCached();
        hmdd = new Hmdd().load(new Hmdd.Parameters(Optional.empty()), 1);
    }

    @Test
    void itHasItsCountsEverySimilarityAndNotesOnWhatWasMergedAndLeftOut() {
        Associations all = hmdd.associations();
        assertThat(List.of(all.diseases(), all.mirnas(), all.pairs().size())).containsExactly(2478, 1404, 39704);
        assertThat(hmdd.offers(Side.DISEASE)).containsOnlyKeys("semantic");
        assertThat(hmdd.offers(Side.MIRNA)).containsOnlyKeys("functional", "sequence", "family");
        assertThat(String.join(" ", hmdd.notes()))
                .contains("35,547 rows", "53,530 rows", "spellings make", "Left out as viral");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DISEASE | Carcinoma, Gastric                 | Stomach Neoplasms                        | true
            DISEASE | Carcinoma, Breast, Triple Negative | Triple Negative Breast Neoplasms         | true
            DISEASE | Kawasaki Syndrome                  | Mucocutaneous Lymph Node Syndrome        | true
            DISEASE | psoriasis 1                        | Psoriasis                                | true
            DISEASE | Carcinoma, Skin                    | Skin Neoplasms                           | false
            DISEASE | Parathyroid Carcinoma              | Parathyroid Neoplasms                    | false
            DISEASE | Mild Cognitive Impairment          | Cognitive Dysfunction                    | false
            DISEASE | Liver Fibrosis                     | Liver Cirrhosis                          | false
            DISEASE | Squamous Cell Carcinoma, Oral      | Squamous Cell Carcinoma of Head and Neck | false
            DISEASE | Carcinoma, Renal Cell, Clear-Cell  | Carcinoma, Renal Cell                    | false
            MIRNA   | hsa-mir-451                        | hsa-mir-451a                             | true
            MIRNA   | hsa-let-7a-1                       | hsa-let-7a                               | true
            MIRNA   | hsa-mir-29                         | hsa-mir-29a                              | false
            """)
    void onlyNamesOfOneThingAreMerged(Side side, String first, String second, boolean merged) {
        Entities entities = hmdd.entities(side);
        assertThat(entities.index(first) == entities.index(second)).isEqualTo(merged);
    }

    @Test
    void noEntityIsAnothersSynonym() {
        for (Side side : Side.values()) {
            Entities entities = hmdd.entities(side);
            assertThat(IntStream.range(0, entities.size()))
                    .allMatch(entity -> entities.synonyms(entity).size() == 1);
        }
    }

    @Test
    void aDiseaseWithNoHeadingIsPlacedByItsWordsAndNotByAWrongHeadingOfHmdds() {
        Entities diseases = hmdd.entities(Side.DISEASE);
        assertThat(diseases.get(diseases.index("Acute Myocardial Infarction")).attribute(Entity.LOOSE_HEADING))
                .containsExactly("Myocardial Infarction");
        assertThat(diseases.get(diseases.index("Squamous Cell Carcinoma, Lung")).attribute(Entity.LOOSE_HEADING))
                .containsExactly("Carcinoma, Squamous Cell", "Lung Neoplasms");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DISEASE | NSCLC               | Carcinoma, Non-Small-Cell Lung
            DISEASE | COPD                | Pulmonary Disease, Chronic Obstructive
            DISEASE | type 2 diabetes     | Diabetes Mellitus, Type 2
            DISEASE | Wilson disease      | Hepatolenticular Degeneration
            DISEASE | oesophageal tumour  | Esophageal Neoplasms
            DISEASE | MESH:D006528        | Carcinoma, Hepatocellular
            DISEASE | DOID:684            | Carcinoma, Hepatocellular
            DISEASE | D000086382          | COVID-19
            DISEASE | MASLD               | Non-alcoholic Fatty Liver Disease
            DISEASE | HFpEF               | Heart Failure, Diastolic
            DISEASE | NHL                 | Lymphoma, Non-Hodgkin
            DISEASE | DKD                 | Diabetic Nephropathies
            DISEASE | SCLC                | Small Cell Lung Carcinoma
            DISEASE | AS                  | Angelman Syndrome; Aortic Valve Stenosis; Atherosclerosis; Spondylitis, Ankylosing
            MIRNA   | hsa-miR-323-3p      | hsa-mir-323a
            MIRNA   | hsa-miR-513-5p      | hsa-mir-513a
            MIRNA   | hsa-miR-516-5p      | hsa-mir-516b
            DISEASE | cirrhosis           | Liver Cirrhosis
            DISEASE | liver cancer        | Carcinoma, Hepatocellular; Liver Neoplasms
            MIRNA   | MI0000077           | hsa-mir-21
            MIRNA   | MIMAT0000076        | hsa-mir-21
            MIRNA   | MIRLET7A1           | hsa-let-7a
            """)
    void realNamesHaveTheirMeanings(Side side, String name, String meanings) {
        assertThat(hmdd.vocabulary(side).orElseThrow().read(name).meanings()).containsExactly(meanings.split("; "));
    }
}
