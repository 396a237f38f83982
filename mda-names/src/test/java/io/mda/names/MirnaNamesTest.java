package io.mda.names;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MirnaNamesTest {
    @ParameterizedTest
    @CsvSource({
        "hsa-let-7a-1, hsa-let-7a, hsa-let-7a-1, hsa-let-7a-1",
        "hsa-mir-1, hsa-mir-1, hsa-mir-1, hsa-mir-1",
        "hsa-mir-1-2, hsa-mir-1, hsa-mir-1-2, hsa-mir-1-2",
        "hsa-miR-219a-1-3p, hsa-miR-219a-3p, hsa-mir-219a-1, hsa-mir-219a-1-3p",
        "miR-21*, miR-21*, mir-21, hsa-mir-21*",
        "microRNA21, microRNA21, microRNA21, hsa-mir-21",
        "ebv-miR-BART1-5p, ebv-miR-BART1-5p, ebv-mir-BART1, ebv-mir-bart1-5p"
    })
    void namesAreTakenApart(String name, String withoutCopy, String withoutArm, String spelledOut) {
        assertThat(MirnaNames.looksLike(name)).isTrue();
        assertThat(MirnaNames.withoutCopy(name)).isEqualTo(withoutCopy);
        assertThat(MirnaNames.withoutArm(name)).isEqualTo(withoutArm);
        assertThat(MirnaNames.spelledOut(name)).isEqualTo(spelledOut);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Mirizzi Syndrome", "miRNA", "miRNA ID", "Influenza-1", "hsa190", "LINC00152", "LIN28A-related"})
    void otherNamesAreLeftAlone(String name) {
        assertThat(MirnaNames.looksLike(name)).isFalse();
        assertThat(MirnaNames.precursor(name)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "hsa_miR_21_5p, hsa-mir-21-5p",
        "hsa.let.7a.2.3p, hsa-let-7a-2-3p",
        "has-miR-21, hsa-mir-21",
        "microRNA 21, hsa-mir-21",
        "pre-miR-21, hsa-mir-21",
        "hsa-miR-21-5p_st, hsa-mir-21-5p",
        "mmu miR 21a, mmu-mir-21a",
        "MIR181A2, MIR181A2",
        "novel-mir-x, novel-mir-x"
    })
    void namesAreMended(String written, String name) {
        assertThat(MirnaNames.mended(written)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "miR-143/145, hsa-mir-143 hsa-mir-145",
        "miR-34b/c, hsa-mir-34b hsa-mir-34c",
        "miR-17-92, hsa-mir-17 hsa-mir-92",
        "miR-17~92, hsa-mir-17 hsa-mir-92",
        "miR-221/-222, hsa-mir-221 hsa-mir-222",
        "miR-1/miR-133a, hsa-mir-1 hsa-mir-133a",
        "miR-21-5p/3p, hsa-mir-21-5p hsa-mir-21-3p",
        "hsa-mir-1302-11, ''",
        "kshv-miR-K12-12, ''",
        "NK/T lymphoma, ''",
        "/, ''"
    })
    void aNameOfSeveralMirnasIsTakenApart(String name, String parts) {
        assertThat(String.join(" ", MirnaNames.joined(name))).isEqualTo(parts);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hsa-miR-21-star_st",
                "hp_hsa-mir-21_x_st",
                "hsa-miR-21-000397",
                "hsa-miR-21-5p-477975_mir",
                "hsa-miR-21#",
                "hsa-miR-21-5p_MIMAT0000076_Homo_sapiens_miR-21-5p",
                ">hsa-miR-21-5p MIMAT0000076 Homo sapiens miR-21-5p",
                "hsa-miR-21-5p_R+1",
                "hsa-miR-21-5p|0.014",
                "hsa-miR-21(2)"
            })
    void whatAPlatformAddsIsNoPartOfTheName(String name) {
        assertThat(MirnaNames.looksLike(name)).isTrue();
        assertThat(MirnaNames.precursorKey(name)).isEqualTo("hsa-mir-21");
    }
}
