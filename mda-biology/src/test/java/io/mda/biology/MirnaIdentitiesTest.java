package io.mda.biology;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Vocabulary.Reading;
import io.mda.api.Vocabulary.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** This miRBase is made up. */
class MirnaIdentitiesTest {
    private static final String PRECURSORS = """
            Accession\tID\tSequence\tMature1_Acc\tMature1_ID\tMature1_Seq
            MI9000001\thsa-mir-9001a-1\tACGU\tMIMAT9000001\thsa-miR-9001a-5p\tAC
            MI9000002\thsa-mir-9001b\tACGU
            MI9000003\thsa-mir-9002a\tACGU\tMIMAT9000003\thsa-miR-9002a-3p\tAC
            MI9000004\thsa-mir-9002b\tACGU\tMIMAT9000003\thsa-miR-9002a-3p\tAC\tMIMAT9000004\thsa-miR-9002b-5p\tGU
            MI9000008\thsa-mir-9008\tACGU
            """;
    private static final String ALIASES = """
            MI9000001\thsa-mir-9001;hsa-mir-9001a-1;
            MIMAT9000001\thsa-miR-9007;hsa-miR-9001a-5p;
            MIMAT9000004\thsa-miR-9002-5p;hsa-miR-9002b-5p;
            MI9000005\thsa-mir-9005;
            MI9000006\tmmu-mir-9001;
            """;

    private final MirnaIdentities names;

    MirnaIdentitiesTest(@TempDir Path folder) throws IOException {
        Map<String, Path> files = Map.of(
                Precursor.FILE,
                Files.writeString(folder.resolve("precursors"), PRECURSORS),
                MirBaseAliases.FILE,
                Files.writeString(folder.resolve("aliases"), ALIASES));
        names = new MirnaIdentities(name -> Objects.requireNonNull(files.get(name)));
    }

    @ParameterizedTest
    @CsvSource({
        "MI9000001, KNOWN, hsa-mir-9001a",
        "MIMAT9000001, KNOWN, hsa-mir-9001a",
        "MIR9001A1, KNOWN, hsa-mir-9001a",
        "miR-9001a-5p, KNOWN, hsa-mir-9001a",
        "hsa-mir-9001, KNOWN, hsa-mir-9001a",
        "hsa-miR-9007, KNOWN, hsa-mir-9001a",
        "hsa-miR-9002-5p, KNOWN, hsa-mir-9002b",
        "MI9000008, KNOWN, hsa-mir-9008",
        "MIMAT9000003, KNOWN, hsa-mir-9002a hsa-mir-9002b",
        "hsa-miR-9005-3p, WITHDRAWN, hsa-mir-9005",
        "mmu-miR-9001-5p, OTHER_SPECIES, ''",
        "MI9000006, OTHER_SPECIES, ''",
        "novel-mir-17, UNKNOWN, ''",
        "hsa-mir-9001a-92, UNKNOWN, ''"
    })
    void aNameHasItsPrecursorsOrAReason(String name, Status status, String meanings) {
        Reading reading = names.read(name);
        assertThat(reading.status()).isEqualTo(status);
        assertThat(String.join(" ", reading.meanings())).isEqualTo(meanings);
    }

    @Test
    void aNameWithNoLetterIsAFamilyUnlessOneMirnaInheritedIt() {
        assertThat(names.meanings("miR-9002").get(0).members()).containsExactly("hsa-mir-9002a", "hsa-mir-9002b");
        assertThat(names.meanings("miR-9001").get(0).members()).isEmpty();
    }
}
