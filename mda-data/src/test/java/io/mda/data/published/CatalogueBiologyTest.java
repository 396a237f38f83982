package io.mda.data.published;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Names;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The counts here were taken from the files with a separate program. */
class CatalogueBiologyTest {
    private static Dataset v2;
    private static Dataset v3;

    @BeforeAll
    static void load() {
        RealData.assumeCached();
        v2 = Compute.MDA.dataset("hmdd-2.0");
        v3 = Compute.MDA.dataset("hmdd-3.2");
    }

    private static Entity entity(Dataset dataset, Side side, String name) {
        return dataset.entities(side).get(dataset.entities(side).index(name));
    }

    private static List<String> synonyms(Dataset from, String name, Dataset in) {
        Entities diseases = in.entities(Side.DISEASE);
        return NameMatcher.of(in, Side.DISEASE)
                .counterparts(entity(from, Side.DISEASE, name), Closeness.SPELLING)
                .stream()
                .map(diseases::name)
                .toList();
    }

    @Test
    void mesh2014GivesThePublishedValues() {
        Compute result = Compute.of(
                v2,
                Side.DISEASE,
                SimilaritySpec.of("semantic")
                        .with("ontology", RealData.file("mesh/mtrees2014.bin.gz"))
                        .with("categories", List.of("C"))
                        .with("model", "model-1"));
        assertThat(result.covered()).isEqualTo(333);
        assertThat(result.get("Breast Neoplasms", "Lung Neoplasms")).isCloseTo(0.176470588, within(1e-9));
        assertThat(result.get("Liver Neoplasms", "Pancreatic Neoplasms")).isCloseTo(0.375, within(1e-9));
    }

    @Test
    void hmdd3HasItsSizeAndCoverage() {
        assertThat(v3.associations().pairs()).hasSize(17_187);
        assertThat(v3.associations().diseases()).isEqualTo(894);
        assertThat(v3.associations().mirnas()).isEqualTo(1059);
        assertThat(Compute.of(v3, Side.DISEASE, SimilaritySpec.of("semantic")).covered())
                .isEqualTo(694);
        // Release 21 had 937 of them, and release 22 has withdrawn 17.
        assertThat(Compute.of(v3, Side.MIRNA, SimilaritySpec.of("sequence")).covered())
                .isEqualTo(920);
        SimilaritySpec mesh = SimilaritySpec.of("semantic").with("ontology", RealData.file("mesh/mtrees2021.bin"));
        Compute byName = Compute.of(mesh, v3.entities(Side.DISEASE).names().toArray(String[]::new));
        // 363 names are headings as they are written. Inversions, plurals and common names add to those.
        assertThat(byName.covered()).isBetween(500L, 694L);
        assertThat(byName.get("hepatocellular carcinoma", "Carcinoma, Hepatocellular"))
                .isEqualTo(1);
    }

    @Test
    void bothReleasesHaveFamilies() {
        for (Dataset dataset : List.of(v2, v3)) {
            Compute family = Compute.of(dataset, Side.MIRNA, SimilaritySpec.of("family"));
            assertThat(family.get("hsa-let-7a", "hsa-mir-98")).isEqualTo(1);
            assertThat(family.get("hsa-let-7a", "hsa-mir-21")).isZero();
            assertThat(entity(dataset, Side.MIRNA, "hsa-mir-200").attribute(Entity.MEMBER))
                    .hasSize(3);
            assertThat(entity(dataset, Side.MIRNA, "hsa-mir-21").attribute(Entity.MEMBER))
                    .isEmpty();
        }
    }

    @Test
    void namesAreMappedBetweenReleases() {
        assertThat(synonyms(v2, "Colon Neoplasms", v2)).containsExactly("Colon Neoplasms", "Colonic Neoplasms");
        assertThat(synonyms(v2, "Glioblastoma", v2)).containsExactly("Glioblastoma", "Glioblastoma (2)");
        assertThat(synonyms(v2, "Gastric Neoplasms", v2)).contains("Stomach Neoplasms", "Stomach Neoplasms (2)");
        assertThat(synonyms(v2, "Colorectal Neoplasms", v3)).containsExactly("Colorectal Carcinoma");
        assertThat(synonyms(v3, "Prostate Neoplasms", Compute.MDA.dataset("dbdemc")))
                .containsExactly("Prostate Neoplasms");
    }

    @Test
    void mistakesOfThePublishedMappingMakeNoSynonyms() {
        assertThat(synonyms(v2, "Uterine Cervical Neoplasms", v3))
                .contains("Cervical Neoplasms")
                .doesNotContain("Urinary Bladder Cancer");
        assertThat(synonyms(v2, "Aging", v2)).containsExactly("Aging");
        assertThat(synonyms(v2, "Renal Insufficiency", v2)).containsExactly("Renal Insufficiency");
        assertThat(synonyms(v3, "Heart Failure", v3)).containsExactly("Heart Failure");
        for (String name : List.of("Myocardium", "Myocytes, Cardiac", "Pituitary Adenomas", "Cerebral Ischemia")) {
            assertThat(synonyms(v2, name, v2)).containsExactly(name);
        }
        assertThat(synonyms(v2, "Adenoma", v3)).doesNotContain("Adenocarcinoma, Colon");
        assertThat(synonyms(v2, "Heart Defects, Congenital", v3)).containsExactly("Congenital Heart Diseases");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thyroid Adenomas",
                "Acute Brucellosis",
                "Coxsackievirus Infection",
                "Carcinoma, Breast",
                "Neurilemmoma"
            })
    void aBroaderOrWrongHeadingMakesNoSynonym(String name) {
        assertThat(synonyms(v3, name, v3)).containsExactly(name);
        assertThat(entity(v3, Side.DISEASE, name).attribute(Entity.HEADING)).hasSize(1);
    }

    @Test
    void trueSynonymsStay() {
        assertThat(synonyms(v3, "Angiosarcoma", v3)).contains("Hemangiosarcoma");
        assertThat(synonyms(v3, "Bladder Neoplasms", v3)).contains("Urinary Bladder Cancer");
        assertThat(synonyms(v2, "Hepatitis B", v2)).contains("HBV Infection");
    }

    @Test
    void theEvidenceListsGainOnlySoundNames() {
        for (String id : List.of("dbdemc", "mir2disease")) {
            Entities diseases = Compute.MDA.dataset(id).entities(Side.DISEASE);
            assertThat(diseases.all().stream()
                            .flatMap(d -> d.attribute(Entity.ALIAS).stream())
                            .map(Names::key)
                            .distinct())
                    .filteredOn(
                            alias -> diseases.names().stream().map(Names::key).noneMatch(alias::equals))
                    .containsExactly("prostatic neoplasms");
        }
    }

    @Test
    void theOtherPublicFormatsAreRead() {
        Compute cancers = Compute.of(
                SimilaritySpec.of("semantic").with("ontology", RealData.file("disease-ontology/DO_cancer_slim.obo")),
                "angiosarcoma",
                "hemangiosarcoma",
                "lung cancer");
        assertThat(cancers.get("angiosarcoma", "hemangiosarcoma")).isEqualTo(1);
        assertThat(cancers.get("angiosarcoma", "lung cancer")).isStrictlyBetween(0.0, 0.5);
    }
}
