package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Matrix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ojalgo.matrix.decomposition.SingularValue;

/** The kernels here are written from their formulas, on pairs that are noise. */
class LeakedKernelTest {
    private static final int SIZE = 60;
    private static final boolean[][] KNOWN = new boolean[SIZE][80];
    private static final double[][] BIOLOGY = new double[SIZE][SIZE];

    static {
        SplittableRandom random = new SplittableRandom(1);
        for (int d = 0; d < SIZE; d++) {
            double density = random.nextDouble(0.05, 0.4);
            for (int m = 0; m < KNOWN[d].length; m++) {
                KNOWN[d][m] = random.nextDouble() < density;
            }
            for (int e = 0; e < d; e++) {
                BIOLOGY[d][e] = random.nextDouble() < 0.6 ? 0 : random.nextDouble();
                BIOLOGY[e][d] = BIOLOGY[d][e];
            }
        }
    }

    @TempDir
    Path folder;

    private static double shared(int i, int j) {
        int count = 0;
        for (int m = 0; m < KNOWN[i].length; m++) {
            count += KNOWN[i][m] && KNOWN[j][m] ? 1 : 0;
        }
        return count;
    }

    private static double gip(int i, int j) {
        double meanDegree = IntStream.range(0, SIZE)
                .mapToDouble(d -> shared(d, d))
                .average()
                .orElseThrow();
        return Math.exp(-(shared(i, i) + shared(j, j) - 2 * shared(i, j)) / meanDegree);
    }

    private static Arguments leak(String name, int decimals, String kernel, Matrix.Cells values) {
        return Arguments.of(name, decimals, kernel, values);
    }

    static Stream<Arguments> leaks() {
        return Stream.of(
                leak("gip", 6, "gip", LeakedKernelTest::gip),
                leak("rounded gip", 2, "gip", LeakedKernelTest::gip),
                leak("logistic of gip", 9, "gip", (i, j) -> 1 / (1 + Math.exp(-15 * gip(i, j) + Math.log(9999)))),
                leak("cosine", 4, "cosine", (i, j) -> shared(i, j) / Math.sqrt(shared(i, i) * shared(j, j))),
                leak(
                        "Jaccard",
                        4,
                        "Jaccard index",
                        (i, j) -> shared(i, j) / (shared(i, i) + shared(j, j) - shared(i, j))),
                leak("zeros filled", 4, "gip", (i, j) -> BIOLOGY[i][j] > 0 ? BIOLOGY[i][j] : gip(i, j)),
                leak(
                        "zeros filled at another bandwidth",
                        6,
                        "gip",
                        (i, j) -> BIOLOGY[i][j] > 0 ? BIOLOGY[i][j] : Math.sqrt(gip(i, j))),
                leak("two rows filled", 6, "gip", (i, j) -> Math.min(i, j) < 2 ? gip(i, j) : BIOLOGY[i][j]),
                leak("two rounded rows filled", 2, "gip", (i, j) -> Math.min(i, j) < 2 ? gip(i, j) : BIOLOGY[i][j]),
                leak("blend", 6, "gip", (i, j) -> (BIOLOGY[i][j] + gip(i, j)) / 2));
    }

    private Path spec(int decimals, Matrix.Cells values, String options) throws IOException {
        write("pairs.csv", KNOWN[0].length, 0, (d, m) -> KNOWN[d][m] ? 1 : 0);
        write("file.csv", SIZE, decimals, (i, j) -> i == j ? 1 : values.at(i, j));
        return spec("disease-similarities: {semantic: {path: file.csv" + options + "}}");
    }

    private Path spec(String similarities) throws IOException {
        return Files.writeString(
                folder.resolve("study.yaml"),
                "predictors: icfmda\ndatasets: {type: files, associations: {path: pairs.csv, first: disease}, "
                        + similarities + "}");
    }

    private void write(String name, int columns, int decimals, Matrix.Cells values) throws IOException {
        Files.write(
                folder.resolve(name),
                IntStream.range(0, SIZE)
                        .mapToObj(i -> IntStream.range(0, columns)
                                .mapToObj(j -> String.format(Locale.ROOT, "%." + decimals + "f", values.at(i, j)))
                                .collect(Collectors.joining(",")))
                        .toList());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("leaks")
    void aKernelOfAllPairsStopsTheRun(String name, int decimals, String kernel, Matrix.Cells values)
            throws IOException {
        Cli run = Cli.run("run", spec(decimals, values, ""), "--out", folder.resolve("out"));

        assertThat(run.status()).as(name).isEqualTo(2);
        assertThat(run.err())
                .contains(
                        "study.yaml:2",
                        "'semantic'",
                        "the " + kernel + " of all pairs",
                        "{type: ",
                        "from-associations: true");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gip", "cosine", "q-kernel", "misim"})
    void mdasOwnExportIsRecognised(String kernel) throws IOException {
        spec(6, LeakedKernelTest::gip, "");
        Cli.run(
                "similarity",
                kernel,
                "--associations",
                folder.resolve("pairs.csv"),
                "--first",
                "disease",
                "--side",
                "mirna",
                "--out",
                folder.resolve("m.tsv"));

        assertThat(Cli.run("check", spec("mirna-similarities: {" + kernel + ": m.tsv}"))
                        .err())
                .contains("miRNA similarity", " of all pairs");
    }

    @Test
    void bothWaysOutRun() throws IOException {
        Cli declared = Cli.run(
                "run", spec(6, LeakedKernelTest::gip, ", from-associations: true"), "--out", folder.resolve("out"));
        Cli rebuilt =
                Cli.run("run", spec("disease-similarities: {semantic: {type: gip}}"), "--out", folder.resolve("out"));

        assertThat(declared.out()).contains("icfmda *", "Possibly inflated");
        assertThat(rebuilt.out()).contains("icfmda").doesNotContain("inflated", "Beats degree");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 0.8})
    void aMixtureWithAnotherMatrixIsStoppedEvenIfItIsVouchedFor(double weight) throws IOException {
        Matrix.Cells dense = (i, j) ->
                i == j ? 1 : 0.1 + 0.8 * new SplittableRandom(Math.min(i, j) * SIZE + Math.max(i, j)).nextDouble();
        spec(6, (i, j) -> weight * gip(i, j) + (1 - weight) * dense.at(i, j), "");
        write("dense.csv", SIZE, 6, dense);

        Cli check = Cli.run(
                "check",
                spec(
                        "disease-similarities: {semantic: {path: dense.csv, from-associations: false}, fused: {path: file.csv, from-associations: false}}"));

        assertThat(check.err())
                .contains("'fused' is a mixture", "gip of all pairs")
                .doesNotContain("'semantic'");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKernelIsStoppedIfItIsNormalisedOrHasAnotherDiagonal(boolean normalised) throws IOException {
        spec(6, LeakedKernelTest::gip, "");
        double[] sums = Matrix.of(SIZE, SIZE, LeakedKernelTest::gip).rowSums();
        write(
                "file.csv",
                SIZE,
                9,
                (i, j) ->
                        normalised ? gip(i, j) / Math.sqrt(sums[i] * sums[j]) : i == j ? (1.0 + i) / SIZE : gip(i, j));

        assertThat(Cli.run("check", folder.resolve("study.yaml")).err())
                .contains("correlates 1.000 with the gip of all pairs");
    }

    @Test
    void principalComponentsOfThePairsAreStopped() throws IOException {
        spec(6, LeakedKernelTest::gip, "");
        Matrix known = Matrix.of(SIZE, KNOWN[0].length, (d, m) -> KNOWN[d][m] ? 1 : 0);
        double[] sums = known.columnSums();
        Matrix centred = Matrix.of(SIZE, sums.length, (d, m) -> known.get(d, m) - sums[m] / SIZE);
        SingularValue<Double> svd = SingularValue.R064.make();
        svd.decompose(centred.view());
        write(
                "pca.csv",
                8,
                4,
                (d, k) -> svd.getU().doubleValue(d, k) * svd.getSingularValues().doubleValue(k));

        assertThat(Cli.run("check", spec("disease-features: {pca: {path: pca.csv, from-associations: false}}"))
                        .err())
                .contains("'pca'", "principal components");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 9})
    void biologyPassesThoughItAgreesWithThePairsAndTheReportDoesNotVouchForIt(int decimals) throws IOException {
        Matrix.Cells agreeing = (i, j) -> BIOLOGY[i][j] * Math.min(1, shared(i, j) / 10);
        Cli run = Cli.run("run", spec(decimals, agreeing, ""), "--out", folder.resolve("out"));

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(folder.resolve("out/report.html"))
                .content()
                .contains("The disease semantic matrices came with the data. mda did not compute them", "file.csv")
                .doesNotContain(folder.toString());
    }
}
