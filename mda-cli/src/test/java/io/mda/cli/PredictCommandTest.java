package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PredictCommandTest {
    private static final String PAIRS = """
            disease,mirna
            Lung Neoplasms,hsa-mir-9001
            "Adenocarcinoma, Lung",hsa-mir-9002
            Gout,hsa-mir-9001
            Gout,hsa-mir-9002
            Gout,hsa-mir-9003
            =1+1,hsa-mir-9002
            =1+1,hsa-mir-9003
            =1+1,hsa-mir-9004
            """;

    @TempDir
    Path folder;

    private Path pairs;

    @BeforeEach
    void writePairs() throws IOException {
        pairs = Files.writeString(folder.resolve("pairs.csv"), PAIRS);
    }

    private Cli predict(Object... args) {
        return Cli.run(Stream.concat(Stream.of("predict", "--associations", pairs), Stream.of(args))
                .toArray());
    }

    private static List<String> column(String tsv, int index) {
        return tsv.lines().skip(1).map(line -> line.split("\t", -1)[index]).toList();
    }

    @Test
    void aSpreadsheetAndAQuestionAreEnough() {
        assertThat(predict("--disease", "lung neoplasms").out())
                .contains("Top 2 of 2", "pairs of 1 subtype: Adenocarcinoma, Lung", "1 known for a subtype");
        Cli result = predict("--disease", "lung neoplasms", "--exact-name");
        assertThat(result.status()).isZero();
        assertThat(result.out())
                .startsWith("Top 3 of 3 candidates for Lung Neoplasms, by forecast on pairs.csv.")
                .contains("No track record: a backtest needs to know when or by which study")
                .contains("Adenocarcinoma, Lung (subtype)")
                .containsPattern("rank +mirna +score +popularity-rank +because +related");
    }

    @Test
    void tsvHoldsOnlyRowsAndTheRestGoesToStandardError() throws IOException {
        Path evidence = Files.writeString(folder.resolve("lab.tsv"), "miR-9003-5p\tLUNG NEOPLASMS\n");
        Cli result = predict(
                "--disease",
                "lung neoplasms",
                "--exact-name",
                "--predictor",
                "degree",
                "--format",
                "tsv",
                "--top",
                2,
                "--evidence",
                evidence);
        assertThat(result.out())
                .startsWith(
                        "rank\tdisease\tmirna\tscore\tevidence\tbecause\trelated\tnote\tpopularity-rank\tpubmed\tlisted-in\n");
        assertThat(column(result.out(), 2)).containsExactly("hsa-mir-9002", "hsa-mir-9003");
        assertThat(column(result.out(), 3)).containsExactly("8.0", "6.0");
        assertThat(column(result.out(), 4)).containsExactly("", evidence.toString());
        assertThat(result.err())
                .contains(
                        "1 of 2. Of as many candidates chosen by degree (popularity alone) it confirms 1, and of random ones 0.7.");
    }

    @Test
    void anEvidenceFileMustShowItsOwnSides() throws IOException {
        Files.writeString(pairs, "aspirin,COX1\naspirin,COX2\nibuprofen,COX2\n");
        Path evidence = Files.writeString(folder.resolve("lab.csv"), "COX1,ibuprofen\nCOX2,naproxen\nCOX1,naproxen\n");
        Object[] question = {"--first", "disease", "--no-header", "--disease", "ibuprofen", "--evidence", evidence};
        assertThat(predict(question).err()).contains("lab.csv", "This is the file of --evidence");

        Files.writeString(evidence, "mirna,disease\n" + Files.readString(evidence));
        assertThat(predict(question).out()).contains("1 of 1. Of as many");
    }

    @Test
    void theEncodingOfTheAssociationsNeverGarblesAnEvidenceFile() throws IOException {
        Charset windows = Charset.forName("windows-1252");
        Files.writeString(pairs, "disease,mirna\nSjögren,m1\nGout,m1\nGout,m2\n", windows);
        Path evidence = Files.writeString(folder.resolve("lab.csv"), "disease,mirna\nSjögren,m2\n", windows);

        Object[] question = {"--encoding", windows, "--disease", "Sjögren", "--evidence", evidence};
        assertThat(predict(question).err()).contains("lab.csv", "not UTF-8", "apply to --associations alone");

        Files.writeString(evidence, Files.readString(evidence, windows));
        assertThat(predict(question).out()).contains("1 of 1. Of as many");
    }

    @Test
    void fileOptionsWithNoFileAreRefused() {
        assertThat(Cli.run("predict", "--dataset", "synthetic", "--all", "--merge-copies")
                        .err())
                .contains("need --associations");
    }

    @Test
    void jsonSaysWhatWasLeftOut() {
        JsonNode json = JsonMapper.shared()
                .readTree(predict("--disease", "lung neoplasms", "--novel", "--format", "json")
                        .out());
        assertThat(json.at("/pairs/known-under-subtype").asInt()).isEqualTo(1);
        assertThat(json.get("candidates").values())
                .extracting(c -> c.get("mirna").asString())
                .containsExactlyInAnyOrder("hsa-mir-9003", "hsa-mir-9004");
    }

    @Test
    void aFormulaStaysTextInEveryCell() throws IOException {
        for (String name : List.of("out.tsv", "out.csv")) {
            Path out = folder.resolve(name);
            assertThat(predict("--all", "--out", out).status()).isZero();
            assertThat(Files.readString(out)).contains("'=1+1").doesNotContainPattern("(?m)(^|[\t,])\"?[=+@]");
        }
        assertThat(predict("--disease", "=1+1").out()).contains("=1+1").doesNotContainPattern("(?m)^\\s*=");
    }

    @Test
    void anInputIsNeverOverwritten() {
        Cli result = predict("--all", "--out", folder.resolve("./pairs.csv"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(pairs).hasContent(PAIRS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"folds.csv", "tree.txt", "later.csv", "spec.yaml", "link.csv", "missing/../folds.csv"})
    void noFileThatASpecNamesIsOverwritten(String name) throws IOException {
        for (String input : List.of("folds.csv", "tree.txt", "later.csv")) {
            Files.writeString(folder.resolve(input), PAIRS);
        }
        Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("folds.csv"));
        Path spec = Files.writeString(folder.resolve("spec.yaml"), """
                datasets: [{type: files, associations: pairs.csv}]
                similarities: {unused: {type: semantic, ontology: tree.txt}}
                predictors: [degree]
                protocols:
                  - {type: given-folds, file: folds.csv}
                  - {type: later-release, source: {type: files, associations: later.csv}}
                """);
        Path out = folder.resolve(name);
        String before = Files.readString(out.normalize());
        for (Cli result : List.of(
                Cli.run("predict", "--spec", spec, "--all", "--out", out),
                Cli.run("similarity", "cosine", "--side", "mirna", "--spec", spec, "--out", out))) {
            assertThat(result.err()).containsAnyOf("would overwrite", "'..' follows");
            assertThat(out.normalize()).hasContent(before);
        }
    }

    @Test
    void aRunDoesNotOverwriteTheSplitsThatItReads() throws IOException {
        String head = "datasets: [{type: synthetic, diseases: 20, mirnas: 30}]\npredictors: [degree]\n";
        Path spec = Files.writeString(folder.resolve("spec.yaml"), head);
        assertThat(Cli.run("run", spec, "--out", folder.resolve("run")).status())
                .isZero();
        Files.writeString(spec, head + "protocols: [{type: given-folds, file: run/splits/synthetic_k-fold.tsv}]");
        assertThat(Cli.run("run", spec, "--out", folder.resolve("run")).err())
                .contains("this input is in the run folder");
    }

    @Test
    void onlyAnOntologysExactTermsAreSynonymsTypedOrInEvidence() throws IOException {
        Files.writeString(pairs, "disease,mirna\nGout,m1\nPodagra,m2\nToe Gout,m3\nPleurisy,m4\n");
        Files.writeString(folder.resolve("mesh.xml"), """
                <DescriptorRecordSet><DescriptorRecord><DescriptorUI>D1</DescriptorUI>
                <DescriptorName><String>Gout</String></DescriptorName>
                <TreeNumberList><TreeNumber>C01.1</TreeNumber></TreeNumberList><ConceptList>
                <Concept PreferredConceptYN="Y"><TermList><Term><String>Podagra</String></Term>
                <Term><String>Royal Malady</String></Term></TermList></Concept>
                <Concept PreferredConceptYN="N"><TermList><Term><String>Toe Gout</String></Term></TermList></Concept>
                </ConceptList></DescriptorRecord></DescriptorRecordSet>
                """);
        Path spec = Files.writeString(folder.resolve("spec.yaml"), """
                datasets: [{type: files, associations: pairs.csv, disease-similarities: {tree: {type: semantic, ontology: mesh.xml}}}]
                predictors: [degree]
                """);
        Path lab = Files.writeString(folder.resolve("lab.csv"), "disease,mirna\nroyal malady,m4\n");
        for (String name : List.of("Gout", "Podagra", "Royal Malady")) {
            Cli result = Cli.run(
                    "predict", "--spec", spec, "--disease", name, "--exact-name", "--evidence", lab, "--format", "tsv");
            assertThat(column(result.out(), 2)).containsExactly("m3", "m4");
            assertThat(column(result.out(), 4)).containsExactly("", lab.toString());
        }
    }

    @Test
    void aSpecGivesTheDatasetThePredictorAndAnOntologyForANewDisease() throws IOException {
        Files.writeString(
                folder.resolve("tree.txt"),
                "Joints;C01\nGout;C01.1\nPseudogout;C01.2\nChest;C02\nLung Neoplasms;C02.1\nPleurisy;C02.2\nAlone;C03\n");
        Path spec = Files.writeString(folder.resolve("spec.yaml"), """
                datasets:
                  - {type: files, name: mine, associations: pairs.csv, disease-similarities: {semantic: {type: semantic, ontology: tree.txt}}}
                predictors: [{type: scmfmda, name: gentle, l2: 0.1, smoothness: 0.01}]
                """);
        Cli pleurisy = Cli.run("predict", "--spec", spec, "--disease", "pleurisy", "--top", 1, "--format", "tsv");
        assertThat(column(pleurisy.out(), 2)).containsExactly("hsa-mir-9001");
        assertThat(pleurisy.err()).contains("by gentle on mine", "those most like it: Lung Neoplasms");
        Cli pseudogout = Cli.run("predict", "--spec", spec, "--disease", "Pseudogout", "--top", 3, "--format", "tsv");
        assertThat(column(pseudogout.out(), 2))
                .containsExactlyInAnyOrder("hsa-mir-9001", "hsa-mir-9002", "hsa-mir-9003");
        Cli alone = Cli.run("predict", "--spec", spec, "--disease", "Alone");
        assertThat(alone.status()).isEqualTo(2);
        assertThat(alone.err()).contains("Nothing is known of 'Alone'");
    }

    @Test
    void setReachesTheDatasetAndThePredictor() {
        String plain =
                predict("--all", "--predictor", "scmfmda", "--format", "tsv").out();
        String bare = predict(
                        "--all",
                        "--predictor",
                        "scmfmda",
                        "--format",
                        "tsv",
                        "--set",
                        "l2=0.1",
                        "--set",
                        "disease-label=drug")
                .out();
        assertThat(bare).startsWith("rank\tdrug\t");
        assertThat(column(bare, 3)).isNotEqualTo(column(plain, 3));
        assertThat(predict(
                                "--all",
                                "--predictor",
                                "scmfmda",
                                "--format",
                                "tsv",
                                "--set",
                                "predictors.0.l2=0.1",
                                "--set",
                                "datasets.0.disease-label=drug")
                        .out())
                .isEqualTo(bare);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --top 5                          | exactly one of
            --all --disease gout             | exactly one of
            --disease gaut                   | Gout
            --all --top 0                    | at least 1
            --all --novel --keep-synonyms    | contradict
            --all --dataset hmdd-2.0         | cannot go with
            --all --predictor scmfmdb        | 'scmfmda'
            --all --set spilts=3             | Did you mean 'splits'?
            --all --set splits=5.7           | --set splits=5.7
            --all --set splits               | KEY=VALUE
            --all --evidence dbdemk          | Did you mean 'dbdemc'?
            --all --out hits.xls             | .csv or .tsv
            """)
    void aMistakeIsExplained(String args, String message) {
        Cli result = predict((Object[]) args.split(" "));
        assertThat(result.err()).contains(message);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
    }
}
