package io.mda.biology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Entity;
import io.mda.api.InputException;
import io.mda.api.SimilaritySpec;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequenceTest {
    private static final SimilaritySpec SEQUENCE = SimilaritySpec.of("sequence");

    @TempDir
    Path folder;

    private SimilaritySpec from(String text) {
        return SEQUENCE.with("sequences", Compute.write(folder, "sequences", text));
    }

    @ParameterizedTest
    @CsvSource({
        // G-ATTACA over GCA-TGCU: four matches, two mismatches and two gaps score 0.
        "GATTACA, GCATGCU, 1, -1, -1, 0.5",
        "acgt, ACGU, 1, -1, -1, 1",
        "AAAA, CCCC, 1, -1, -1, 0",
        // Three matches and a gap: (2 + 4) / 8.
        "ACGU, AGU, 1, -1, -1, 0.75",
        // 6 - 2, on a scale from -8 to 8.
        "ACGU, AGU, 2, -1, -2, 0.75",
        // Two gaps are better than the mismatch: 3 - 1, on a scale from -4 to 4.
        "ACGU, ACCU, 1, -3, -0.5, 0.75",
        // No simple fraction, so the textbook recurrence: 3 - 0.37, on a scale from -4 to 4.
        "ACGU, ACCU, 1, -0.37, -1, 0.82875"
    })
    void casesWorkedByHand(String first, String second, double match, double mismatch, double gap, double expected) {
        Compute result = Compute.of(
                SEQUENCE.with("match", match).with("mismatch", mismatch).with("gap", gap),
                List.of(
                        Entity.named("a").with(Entity.SEQUENCE, List.of(first)),
                        Entity.named("b").with(Entity.SEQUENCE, List.of(second))));
        assertThat(result.get("a", "b")).isCloseTo(expected, within(1e-12));
    }

    @Test
    void aMirnaTakesTheBestOfItsCopiesFromFastaOrATable() {
        String fasta = ">hsa-mir-1-1 MI1 first copy\nCC\nCC\n\n>hsa-mir-1-2\nacgt\n>mmu-mir-2\nACGU\n>hsa-mir-2\nAGU\n";
        String table =
                "Our sequences\nlength;sequence;name\n4;CCCC;hsa-mir-1-1\n4;ACGT;hsa-mir-1-2\n3;AGU;hsa-mir-2\n0;NA;hsa-mir-3";
        for (String text : List.of(fasta, table)) {
            Compute result = Compute.of(from(text), "hsa-mir-1", "hsa-mir-1-1", "miR-2-5p", "hsa-mir-3");
            assertThat(result.get("hsa-mir-1", "miR-2-5p")).isEqualTo(0.75);
            assertThat(result.get("hsa-mir-1-1", "miR-2-5p")).isZero();
            assertThat(result.known("hsa-mir-1", "hsa-mir-3")).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            >a~AC-GU~>b~ACGU | sequences:2: a sequence holds letters only, not '-'
            >a~ACGU~>b       | sequences:3: 'b' has no sequence
            >x~ACGU          | no name matches
            ''               | the file is empty
            a,1~b,2          | no column holds sequences
            a,ACGU~b,AC1U    | sequences:2: a sequence holds letters only, not '1'
            """)
    void aBadFileIsExplained(String text, String message) {
        assertThatThrownBy(() -> Compute.of(from(text.replace('~', '\n')), "a", "b"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aChromosomeIsRefused() {
        assertThatThrownBy(() -> Compute.of(from(">a\n" + "ACGU\n".repeat(5001)), "a", "b"))
                .hasMessageContaining("sequences:1: the sequence is longer than the limit of 20,000");
    }

    @Test
    void withNoSequencesTheMessageSaysHowToGiveSome() {
        assertThatThrownBy(() -> Compute.of(SEQUENCE.with("gap", -2), "a", "b"))
                .hasMessageContaining("sequences: hairpin.fa");
    }
}
