package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SimilarityCommandTest {
    @TempDir
    Path folder;

    private Path pairs;
    private Path out;

    @BeforeEach
    void writePairs() throws IOException {
        pairs = Files.writeString(folder.resolve("pairs.tsv"), "disease\tmirna\nA\tmir-1\nB\tmir-2\n=1+1\tmir-2\n");
        out = folder.resolve("out.tsv");
    }

    private Cli similarity(String id, Object... args) {
        return Cli.run(Stream.concat(
                        Stream.of("similarity", id, "--associations", pairs, "--side", "disease", "--out", out),
                        Stream.of(args))
                .toArray());
    }

    @Test
    void itWritesALabelledMatrixFromAnOntology() throws IOException {
        Path tree = Files.writeString(folder.resolve("tree.txt"), "A;C01\nB;C01.1\n");
        Cli result = similarity("semantic", "--set", "ontology=" + tree, "--set", "model=model-1");
        assertThat(result.err()).contains("It covers 2");
        assertThat(out).hasContent("disease\t'=1+1\tA\tB\n'=1+1\t1.0\t0.0\t0.0\nA\t0.0\t1.0\t0.6\nB\t0.0\t0.6\t1.0\n");
    }

    @Test
    void aSpecsNamedSimilarityIsWrittenAndReadsBack() throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), """
                datasets: [{type: files, associations: pairs.tsv}]
                similarities: {wide: {type: gip, bandwidth: 0.5}}
                predictors: [degree]
                """);
        assertThat(Cli.run("similarity", "wide", "--spec", spec, "--side", "disease", "--out", out)
                        .status())
                .isZero();
        assertThat(Files.readString(out)).contains("0.367879441171");
        Path again = folder.resolve("again.tsv");
        Cli.run(
                "similarity",
                "mine",
                "--associations",
                pairs,
                "--set",
                "disease-similarities.mine=" + out,
                "--side",
                "disease",
                "--out",
                again);
        assertThat(again).hasSameTextualContentAs(out);
    }

    @Test
    void aCycleExitsTwoAndKeepsAnEarlierFile() throws IOException {
        Files.writeString(out, "earlier");
        Path tree = Files.writeString(
                folder.resolve("tree.txt"),
                "format-version: 1.2\n[Term]\nid: X:1\nname: A\nis_a: X:2\n[Term]\nid: X:2\nname: B\nis_a: X:1\n");
        Cli result = similarity("semantic", "--set", "ontology=" + tree);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).containsPattern("tree.txt:\\d: the ontology has a cycle");
        assertThat(out).hasContent("earlier");
    }

    @Test
    void lackingBiologyIsNotReplacedByCosine() {
        assertThat(similarity("semantic").err()).contains("offers no semantic disease similarity");
        assertThat(similarity("cosin").err()).contains("Did you mean 'cosine'?");
        assertThat(out).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThroughAndItsFileIsNotReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("file.tsv"), "earlier");
        Path sameFile = Files.createLink(folder.resolve("same.tsv"), file);
        Files.createSymbolicLink(out, file);
        assertThat(similarity("cosine").status()).isZero();
        assertThat(out).isSymbolicLink();
        assertThat(Files.readString(sameFile)).startsWith("disease\t");
    }

    @Test
    void aFileInPlaceOfTheFolderIsTheUsersMistake() {
        out = pairs.resolve("out.tsv");
        Cli result = similarity("cosine");
        assertThat(result.err()).contains("is a file, not a folder");
        assertThat(result.status()).isEqualTo(2);
    }

    @Test
    void theOntologyIsNeverOverwritten() throws IOException {
        Files.writeString(out, "A;C01\nB;C01.1\n");
        assertThat(similarity("semantic", "--set", "ontology=" + out).status()).isEqualTo(2);
        assertThat(out).hasContent("A;C01\nB;C01.1\n");
    }
}
