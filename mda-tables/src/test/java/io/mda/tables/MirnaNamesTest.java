package io.mda.tables;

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
}
