package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Algebra;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Entities;
import io.mda.api.FeatureTable;
import io.mda.api.LeakRisk;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeatureTablesTest {
    private static final Mda MDA = Mda.builder().threads(1).build();

    private static final Dataset SYNTHETIC = MDA.dataset(
            DatasetSpec.of("synthetic").with("diseases", 90).with("mirnas", 110).with("density", 0.08));
    private static final String PAIRS = "disease,miRNA\nGout,hsa-mir-1\nGout,hsa-mir-2\nFlu,hsa-mir-3\nFlu,hsa-mir-4\n";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Training training(String features) throws IOException {
        return MDA.training(MDA.dataset(DatasetSpec.of("files")
                .with("associations", write("pairs.csv", PAIRS))
                .with("mirna-features", Map.of("x", write("x.csv", features)))));
    }

    @Test
    void rowsAreAlignedByNameAndKernelsAreTakenOfThem() throws IOException {
        Training training = training("name,x,y\nhsa-miR-3-5p,-3,0\nmiR-1,3,4\nhsa-mir-9,1,1\nhsa-mir-2,0,5\n");
        assertThat(training.requireFeatures(Side.MIRNA, "x"))
                .isEqualTo(new FeatureTable(
                        List.of("x", "y"),
                        Matrix.ofColumns(4, new double[] {3, 0, -3, 0}, new double[] {4, 5, 0, 0}),
                        LeakRisk.UNVERIFIED,
                        "x.csv"));
        Similarity cosine =
                training.similarity(Side.MIRNA, SimilaritySpec.of("cosine").with("features", "x"));
        assertThat(cosine.get(0, 1)).isCloseTo(0.8, within(1e-12));
        assertThat(cosine.get(0, 2)).isZero();
        assertThat(cosine.covers(3)).isFalse();
        // The squared distance is 10, and the squared norms are 25, 25 and 9.
        assertThat(training.similarity(Side.MIRNA, SimilaritySpec.of("gip").with("features", "x"))
                        .get(0, 1))
                .isCloseTo(Math.exp(-10 / (59 / 3.0)), within(1e-12));
        assertThatThrownBy(() -> training.requireFeatures(Side.MIRNA, "y")).hasMessageContaining("It has: x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        name,0 / hsa-mir-1,5.120 / hsa-mir-2,7                  | 5.12  | 7
            name;x / hsa-mir-1;1.000 / hsa-mir-2;0                  | 1     | 0
            name;x / hsa-mir-1;1,234 / hsa-mir-2;950.5              | 1234  | 950.5
        name;x / hsa-mir-1;1,234 / hsa-mir-2;950,5              | 1.234 | 950.5
        name;x / hsa-mir-1;1.234 / hsa-mir-2;12.500,25          | 1234  | 12500.25
        name;x / hsa-mir-1;1,234 / hsa-mir-2;1,250,000          | 1234  | 1250000
        x,name / 1.5,hsa-mir-1 / 2.5,hsa-mir-2                  | 1.5   | 2.5
        name,x,note / hsa-mir-1,1.5,seen / hsa-mir-2,2.5,unseen | 1.5   | 2.5
        """)
    void aColumnHasOneDecimalMarkAndNamesMayStandAnywhere(String lines, double first, double second)
            throws IOException {
        assertThat(training(lines.replace(" / ", "\n"))
                        .requireFeatures(Side.MIRNA, "x")
                        .values()
                        .toColumns())
                .isDeepEqualTo(new double[][] {{first, second, 0, 0}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        name;x / hsa-mir-1;1,234 / hsa-mir-2;950                      | 1234 or 1.234
        name;x / hsa-mir-1;1.234 / hsa-mir-2;950                      | 1234 or 1.234
        name;x;p / hsa-mir-1;1,234;1.2E-05 / hsa-mir-2;3,512;3.4E-08  | 1234 or 1.234
        name,gene,id / hsa-mir-1,PTEN,5728 / hsa-mir-2,MYC,4609       | layout: pairs
        """)
    void aTableThatCanBeReadTwoWaysIsAskedAbout(String lines, String question) {
        assertThatThrownBy(() -> training(lines.replace(" / ", "\n")).requireFeatures(Side.MIRNA, "x"))
                .hasMessageContainingAll("x.csv:", question);
    }

    @Test
    void idsBesideAListOfTargetsAreNoFeature() throws IOException {
        assertThat(training("miRNA,gene,id\nhsa-mir-1,PTEN,5728\nhsa-mir-1,PDCD4,27250\nhsa-mir-2,MYC,4609\n")
                        .requireFeatures(Side.MIRNA, "x")
                        .columns())
                .containsExactly("MYC", "PDCD4", "PTEN");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hsa-mir-2,XIST\nhsa-mir-1,H19\nhsa-mir-2,H19\n",
                "lncRNA\tmiRNA\r\nH19\thsa-miR-2-3p\r\nH19\thsa-mir-1\r\nXIST\thsa-mir-2\r\n"
            })
    void aListOfPairsGivesAColumnForEachPartner(String text) throws IOException {
        assertThat(training(text).requireFeatures(Side.MIRNA, "x"))
                .isEqualTo(new FeatureTable(
                        List.of("H19", "XIST"),
                        Matrix.ofColumns(4, new double[] {1, 1, 0, 0}, new double[] {0, 1, 0, 0}),
                        LeakRisk.UNVERIFIED,
                        "x.csv"));
    }

    @Test
    void aBareTableFollowsABareMatrixAndIsNoSimilarity() throws IOException {
        Path matrix = write("matrix.csv", "1,0,0,1,0\n0,1,0,1,0\n0,0,1,0,1\n");
        Path table = write("table.csv", "0.1,-0.1,0.6,0.1,-0.5\n0.3,1.3,0.9,-0.7,-1.2\n-0.6,0.04,-2.3,-0.2,-1.25\n");
        assertThat(Cli.run("inspect", matrix, "--first", "disease", "--set", "disease-features.x=" + table)
                        .out())
                .contains("3 x 5");
        assertThat(Cli.run("inspect", matrix, "--first", "disease", "--disease-similarity", "x=" + table)
                        .err())
                .contains("disease-features");
        assertThatThrownBy(() -> training("1.5,2\n3,4.5\n")).hasMessageContaining("its rows have no names");
        assertThatThrownBy(() -> training("miRNA,a,b\nmiR-1,1,NA\nmiR-2,1,2\n"))
                .hasMessageContainingAll("x.csv:2", "must be a number");
    }

    private Path specWith(Matrix values, String more) throws IOException {
        Entities mirnas = SYNTHETIC.entities(Side.MIRNA);
        write(
                "x.tsv",
                IntStream.range(0, values.rows())
                        .mapToObj(i -> IntStream.range(0, values.columns())
                                .mapToObj(j -> "\t" + (float) values.get(i, values.columns() - 1 - j))
                                .collect(Collectors.joining("", mirnas.name(i), "\n")))
                        .collect(Collectors.joining()));
        return write(
                "spec.yaml",
                "{datasets: {type: synthetic, diseases: 90, mirnas: 110, density: 0.08, mirna-features: {x: {path: x.tsv"
                        + more + "}}}, protocols: k-fold,"
                        + " predictors: {type: rlsmda, mirna-similarity: {type: cosine, features: x}}}");
    }

    @Test
    void featuresThatAreTheAssociationsInDisguiseAreRefusedOrMarked() throws IOException {
        Training all = MDA.training(SYNTHETIC);
        Matrix profiles = all.associations().toMatrix().transpose();
        Algebra.Svd svd = all.algebra().svd(profiles);
        for (Matrix leak : List.of(
                profiles.map(value -> 3 * value - 1),
                all.similarity(Side.MIRNA, "gip").values(),
                svd.left().scaleColumns(svd.values()))) {
            assertThat(Cli.run("check", specWith(leak, "")).err()).contains("would leak", "features 'x'");
        }
        assertThat(Cli.run("run", specWith(profiles, ", from-associations: true"), "--out", folder.resolve("run"))
                        .out())
                .contains("rlsmda *");
    }

    @Test
    void anyDatasetTakesFeaturesAndAChangeInThemRefits() throws IOException {
        int size = SYNTHETIC.entities(Side.MIRNA).size();
        ToDoubleFunction<Path> auc = spec -> MDA.run(spec, folder.resolve("run"))
                .boards()
                .get(0)
                .score("rlsmda", "auc")
                .orElseThrow()
                .mean();
        SplittableRandom random = new SplittableRandom(1);
        double first = auc.applyAsDouble(specWith(Matrix.of(size, 8, (i, j) -> random.nextGaussian()), ""));
        assertThat(auc.applyAsDouble(specWith(Matrix.of(size, 8, (i, j) -> random.nextGaussian()), "")))
                .isNotEqualTo(first);
    }
}
