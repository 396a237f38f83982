package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.eval.Fit;
import io.mda.eval.Mda;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crosses the spellings of a name with every file and option that takes one. A new reader adds a row. */
class EverySpellingTest {
    private static final String DISEASE = "Carcinoma, Hepatocellular";
    private static final String MIRNA = "hsa-mir-21";
    private static final List<String> OF_THE_DISEASE = List.of(
            "CARCINOMA HEPATOCELLULAR",
            "hepatocellular carcinoma",
            "Hepatocellular Carcinomas",
            "Carcinoma,\u00a0Hepatocellular",
            "HCC");
    private static final List<String> OF_THE_MIRNA = List.of(
            "HSA-MIR-21", "miR-21", "hsa-miR-21-5p", "hsa_miR_21", "MIR21", "microRNA-21", "hsa\u2011mir\u201121");

    @TempDir
    Path folder;

    /** Gives what a reader makes of a file, or an option, that writes the two names like this. */
    private interface Reader {
        Object read(EverySpellingTest test, String disease, String mirna) throws IOException;
    }

    private static Map<String, Reader> readers() {
        Map<String, Reader> readers = new TreeMap<>();
        readers.put(
                "similarity matrix",
                (test, disease, mirna) -> List.of(
                        test.similarity(Side.DISEASE, test.file("\tGout\t%1$s\nGout\t1\t0.3\n%1$s\t0.3\t1", disease)),
                        test.similarity(
                                Side.MIRNA, test.file("\thsa-mir-17\t%1$s\nhsa-mir-17\t1\t0.3\n%1$s\t0.3\t1", mirna))));
        readers.put(
                "similarity list",
                (test, disease, mirna) -> List.of(
                        test.similarity(
                                Side.DISEASE, test.file("a\tb\tscore\nGout\t%s\t0.3\nGout\tAsthma\t0.2", disease)),
                        test.similarity(
                                Side.MIRNA,
                                test.file("a\tb\tscore\nhsa-mir-17\t%s\t0.3\nhsa-mir-17\thsa-mir-155\t0.2", mirna))));
        readers.put(
                "features",
                (test, disease, mirna) -> List.of(
                        test.features(Side.DISEASE, test.file("name\tx\ty\nGout\t1.5\t2\n%s\t3\t4", disease)),
                        test.features(Side.MIRNA, test.file("name\tx\ty\nhsa-mir-17\t1.5\t2\n%s\t3\t4", mirna))));
        readers.put(
                "ontology",
                (test, disease, mirna) -> test.similarity(
                        Side.DISEASE,
                        Map.of("type", "semantic", "ontology", test.file("All;C01\nGout;C01.1\n%s;C01.2", disease))));
        readers.put(
                "families",
                (test, disease, mirna) -> test.similarity(
                        Side.MIRNA,
                        Map.of(
                                "type",
                                "family",
                                "families",
                                test.file("miRNA\tfamily\nhsa-mir-17\tone\n%s\tone", mirna))));
        readers.put(
                "sequences",
                (test, disease, mirna) -> test.similarity(
                        Side.MIRNA,
                        Map.of("type", "sequence", "sequences", test.file(">hsa-mir-17\nACGU\n>%s\nACGG", mirna))));
        readers.put(
                "folds",
                (test, disease, mirna) -> test.heldOut("{type: given-folds, file: '"
                        + test.file("disease\tmirna\tfold\n%s\t%s\t1", disease, mirna) + "'}"));
        readers.put(
                "later release",
                (test, disease, mirna) -> test.heldOut("{type: later-release, source: {type: files, associations: '"
                        + test.file("disease\tmirna\n%s\thsa-mir-155\nAsthma\t%s", disease, mirna) + "'}}"));
        readers.put(
                "--disease and --mirna",
                (test, disease, mirna) -> List.of(
                        test.ask("predict", "--disease", disease),
                        test.ask("predict", "--mirna", mirna),
                        test.ask("known", "--disease", disease, "--mirna", mirna)));
        readers.put(
                "--evidence",
                (test, disease, mirna) -> test.ask(
                                "predict",
                                "--all",
                                "--evidence",
                                test.file("disease\tmirna\n%s\thsa-mir-155\nAsthma\t%s", disease, mirna))
                        .replaceAll("\\S*input\\d+\\.tsv", "confirmed"));
        readers.put(
                "--mirnas",
                (test, disease, mirna) -> test.ask("enrich", "--mirnas", test.file("%s\nhsa-mir-17", mirna)));
        readers.put("Fit.top", (test, disease, mirna) -> {
            Fit fit = Mda.create().fit(Mda.create().dataset(test.pairs()), "degree");
            return List.of(fit.top(Side.DISEASE, disease, 3), fit.top(Side.MIRNA, mirna, 3));
        });
        return readers;
    }

    static Stream<Arguments> crossings() {
        return readers().keySet().stream()
                .flatMap(reader -> IntStream.range(0, OF_THE_MIRNA.size())
                        .mapToObj(i -> Arguments.of(
                                reader, OF_THE_DISEASE.get(i % OF_THE_DISEASE.size()), OF_THE_MIRNA.get(i))));
    }

    @ParameterizedTest(name = "{0}: {1}, {2}")
    @MethodSource("crossings")
    void aSpellingGivesWhatTheNameItselfDoes(String reader, String disease, String mirna) throws IOException {
        assertThat(readers().get(reader).read(this, disease, mirna))
                .isEqualTo(readers().get(reader).read(this, DISEASE, MIRNA));
    }

    @Test
    void anotherNameGivesSomethingElseInEveryReader() throws IOException {
        for (Map.Entry<String, Reader> reader : readers().entrySet()) {
            Object own = reader.getValue().read(this, DISEASE, MIRNA);
            try {
                assertThat(reader.getValue().read(this, "Carcinoma, Renal Cell", "hsa-mir-210"))
                        .as(reader.getKey())
                        .isNotEqualTo(own);
            } catch (InputException refused) {
                assertThat(refused)
                        .as(reader.getKey())
                        .hasMessageMatching("(?s).*(Renal Cell|hsa-mir-210|adds no pair).*");
            }
        }
    }

    private Path file(String text, Object... names) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "input", ".tsv"), text.formatted(names) + "\n");
    }

    private Path pairsFile() throws IOException {
        return Files.writeString(
                folder.resolve("pairs.tsv"),
                "disease\tmirna\n%s\t%s\nGout\t%2$s\nGout\thsa-mir-17\nAsthma\thsa-mir-155\nAsthma\thsa-mir-17\n"
                        .formatted(DISEASE, MIRNA));
    }

    private DatasetSpec pairs() throws IOException {
        return DatasetSpec.of("files").with("associations", pairsFile());
    }

    private Training training(String key, Object value) throws IOException {
        Mda mda = Mda.create();
        return mda.training(mda.dataset(pairs().with(key, Map.of("own", value))));
    }

    private Matrix similarity(Side side, Object source) throws IOException {
        return training(side.id() + "-similarities", source)
                .similarity(side, "own")
                .values();
    }

    private Matrix features(Side side, Path file) throws IOException {
        return training(side.id() + "-features", file)
                .requireFeatures(side, "own")
                .values();
    }

    private List<Pair> heldOut(String protocol) throws IOException {
        Mda mda = Mda.create();
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"),
                "predictors: degree\ndatasets: {type: files, associations: '" + pairsFile() + "'}\nprotocols: "
                        + protocol);
        return mda.plan(mda.read(spec)).trials().get(0).splits().get(0).heldOut();
    }

    private String ask(Object... words) throws IOException {
        Stream<Object> predictor = words[0].equals("predict") ? Stream.of("--predictor", "degree") : Stream.of();
        return Cli.run(Stream.of(
                                Stream.of(words),
                                predictor,
                                Stream.of("--associations", pairsFile(), "--format", "tsv"))
                        .flatMap(part -> part)
                        .toArray())
                .out();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DB1,DB2,DB3|hsa-mir-21,hsa-mir-155,hsa-mir-17",
                "miR-21,miR-155,miR-17|hsa-mir-17,hsa-mir-21,hsa-mir-155"
            })
    void aListOfNamesReplacesLabelsUnlessItOnlyRespellsThem(String labelsAndList) throws IOException {
        String[] parts = labelsAndList.split("\\|");
        Path matrix =
                file(",%1$s,%2$s,%3$s\n%1$s,1,0.9,0.2\n%2$s,0.9,1,0.4\n%3$s,0.2,0.4,1", (Object[]) parts[0].split(","));

        // The dataset's order is 155, 17, 21.
        assertThat(similarity(Side.MIRNA, Map.of("path", matrix, "names", file(parts[1].replace(',', '\n')))))
                .isEqualTo(Matrix.ofRows(
                        new double[] {1, 0.4, 0.9}, new double[] {0.4, 1, 0.2}, new double[] {0.9, 0.2, 1}));
    }
}
