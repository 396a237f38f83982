package io.mda.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Entities;
import io.mda.api.Side;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest extends Scratch {
    private Dataset listed(String pairs, String diseases, String... options) {
        return MDA.dataset(spec(file("a.txt", pairs), options)
                .with("disease-names", file("d.txt", diseases))
                .with("mirna-names", file("m.txt", "mir-7 / mir-8 / mir-9 / mir-10")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Lung Cancer / Carcinoma, Renal / Skin Cancer",
                "disease / Lung Cancer / \"Carcinoma, Renal\" / Skin Cancer",
                "'Lung Cancer' / 'Carcinoma, Renal' / 'Skin Cancer'",
                "3\tSkin Cancer / 1\tLung Cancer / 2\tCarcinoma, Renal",
                "1 Lung Cancer / 2 Carcinoma, Renal / 3 Skin Cancer",
                "id,name / 1,Lung Cancer / 2,Carcinoma, Renal / 3,Skin Cancer",
                "Lung Cancer\t1 / Carcinoma, Renal\t2 / Skin Cancer\t3",
                "Lung Cancer;Carcinoma, Renal;Skin Cancer"
            })
    void aNameListNamesIndicesAndABareMatrixAndItsLengthSettlesTheSides(String diseases) {
        String expected = "Carcinoma, Renal+mir-8 Lung Cancer+mir-7 Skin Cancer+mir-10";
        assertThat(pairs(listed("1,1 / 2,2 / 4,3", diseases))).isEqualTo(expected);
        assertThat(pairs(listed("1 0 0 0 / 0 1 0 0 / 0 0 0 1", diseases))).isEqualTo(expected);
    }

    @Test
    void theBaseOfIndicesIsTakenFromEvidenceOrAskedFor() {
        String names = "Acne / Boils / Colic";
        assertThat(pairs(listed("0,0 / 3,2", names))).isEqualTo("Acne+mir-7 Colic+mir-10");
        assertThat(counts(listed("0,0 / 3,2", names))).containsExactly(3, 4, 2);
        assertThatThrownBy(() -> listed("1,2 / 2,2", names, "first=mirna")).hasMessageContaining("--index-base");
        assertThat(pairs(listed("1,2 / 2,2", names, "first=mirna", "index-base=0")))
                .isEqualTo("Colic+mir-8 Colic+mir-9");
        assertThatThrownBy(() -> listed("0,0 / 3,2", "1,Acne / 2,Boils / 3,Colic", "first=mirna"))
                .hasMessageContaining("--index-base");
        assertThatThrownBy(() -> listed("1,1 / 4,7", names, "first=mirna")).hasMessageContaining("the number 7");
        assertThatThrownBy(() -> listed("1 0 0 / 0 1 1", names, "first=mirna")).hasMessageContaining("has 4 names");
    }

    @Test
    void copiesAndArmsMergeOnlyWhenAsked() {
        DatasetSpec spec =
                spec(file("a.txt", "hsa-let-7a-1,Gout / hsa-let-7a-2,Gout / hsa-miR-21-5p,Gout / hsa-miR-21*,Gout"));
        assertThat(MDA.dataset(spec).associations().mirnas()).isEqualTo(4);
        assertThat(MDA.dataset(spec.with("merge-copies", true)).associations().mirnas())
                .isEqualTo(3);
        Entities both = MDA.dataset(spec.with("merge-copies", true).with("merge-arms", true))
                .entities(Side.MIRNA);
        assertThat(both.names()).containsExactly("hsa-let-7a", "hsa-mir-21");
        assertThat(both.find("hsa-let-7a-2")).hasValue(0);
    }

    @Test
    void formerNamesBecomeCurrentUnlessStillInUse() {
        Path aliases = file(
                "aliases.txt",
                "MI0000001\txyz-mir-1;xyz-mir-1a; / MI0000002\txyz-mir-2-1; / MIMAT0000001\txyz-miR-2;xyz-miR-2-5p;"
                        + " / MIMAT0000002\txyz-miR-2*;xyz-miR-2-3p;");
        Path pairs = file("a.txt", "xyz-mir-1,A / MI0000001,B / xyz-mir-2,A / xyz-miR-2*,A");
        assertThat(pairs(MDA.dataset(spec(pairs).with("aliases", aliases))))
                .isEqualTo("A+xyz-mir-1a A+xyz-mir-2 A+xyz-miR-2-3p B+xyz-mir-1a");
    }

    @Test
    void synonymsFollowChainsAndRefuseContradictions() {
        DatasetSpec spec = spec(file("a.txt", "mir-1,Colon Cancer / mir-2,bowel cancer / mir-3,Gout"));
        Function<String, Dataset> with = table -> MDA.dataset(spec.with("synonyms", file("s.txt", table)));
        assertThat(pairs(with.apply("from,to / Bowel Cancer,colon cancer / Colon Cancer,Colonic Neoplasms / Gout,NA")))
                .isEqualTo("Colonic Neoplasms+mir-1 Colonic Neoplasms+mir-2 Gout+mir-3");
        assertThatThrownBy(() -> with.apply("A,B / B,A"))
                .hasMessageContaining("s.txt:1: the synonyms of 'A' form a cycle");
        assertThatThrownBy(() -> with.apply("A,B / A,C")).hasMessageContaining("s.txt:2:");
    }

    @Test
    void mirGeneDbsArmsMergeAndANameOfTwoMirnasIsReported() {
        Dataset dataset = MDA.dataset(
                spec(file("a.txt", "Hsa-Mir-90-P1a_5p,Gout / Hsa-Mir-90-P1a_3p,Acne / hsa-miR-9001-5p/9002-5p,Gout"))
                        .with("merge-arms", true));
        assertThat(dataset.entities(Side.MIRNA).names()).containsExactly("Hsa-Mir-90-P1a", "hsa-miR-9001-5p/9002-5p");
        assertThat(dataset.notes()).anyMatch(note -> note.contains("of several miRNAs: 'hsa-miR-9001-5p/9002-5p'"));
    }

    @Test
    void aClusterIsNoGeneCopy() {
        DatasetSpec spec = spec(file("a.txt", "hsa-mir-17-92,Gout / hsa-mir-17,Flu / dre-mir-430a-12,Flu"));
        assertThat(pairs(MDA.dataset(spec.with("merge-copies", true))))
                .isEqualTo("Flu+dre-mir-430a Flu+hsa-mir-17 Gout+hsa-mir-17-92");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    RDX,hsa-mir-31 / EZR,hsa-mir-22                 | EZR+hsa-mir-22 RDX+hsa-mir-31
    PAR1,hsa-mir-31 / EZR,hsa-mir-22                | EZR+hsa-mir-22 PAR1+hsa-mir-31
    ,ALL,AML / hsa-mir-31,1,0 / hsa-mir-22,0,1      | ALL+hsa-mir-31 AML+hsa-mir-22
    """)
    void aNameIsNotTakenForTheMarkOfAFormatOrForATotal(String lines, String expected) {
        assertThat(pairs(load(lines))).isEqualTo(expected);
    }
}
