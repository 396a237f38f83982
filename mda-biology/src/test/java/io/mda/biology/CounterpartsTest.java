package io.mda.biology;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sequences are made up. */
class CounterpartsTest {
    @ParameterizedTest
    @CsvSource({
        "mmu-miR-9001a-5p, hsa-mir-9001-5p",
        "MIMAT9000011, hsa-mir-9001-5p",
        "mmu-miR-9001, hsa-mir-9001-5p",
        "miR-9001a, hsa-mir-9001-5p",
        "rno-miR-9009, hsa-mir-9002",
        "mmu-miR-9002, ''",
        "mmu-miR-9001a-3p, ''",
        "hsa-miR-9002, ''"
    })
    void theSequenceDecidesAndNotTheNumber(String name, String human, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mature.fa"), """
                >hsa-miR-9001-5p MIMAT9000001 Homo sapiens
                UAGCUUAACAGACUGAUGUUGA
                >hsa-miR-9002 MIMAT9000002 Homo sapiens
                CCGGAAUUCCGGAAUUCCGGAA
                >mmu-miR-9001a-5p MIMAT9000011 Mus musculus
                UAGCUUAACAGACUGAUCUUG
                >mmu-miR-9002 MIMAT9000012 Mus musculus
                AAAACCCCGGGGUUUUAAAACC
                >rno-miR-9009 MIMAT9000013 Rattus norvegicus
                CCGGAAUUCCGGAAUUCCGGAA
                """);
        Path aliases =
                Files.writeString(folder.resolve("aliases.txt"), "MIMAT9000011\tmmu-miR-9001;mmu-miR-9001a-5p;\n");
        assertThat(new Counterparts(file, aliases).of(name).orElse("")).isEqualTo(human);
    }
}
