package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.report.RunText;
import io.mda.tables.stored.Tsv;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The expected values are NumPy's and SciPy's, from the same formulas for the pairs, the folds and the scores. There, each entity's
 * influence is a numerical derivative of scikit-learn's metric by the {@code sample_weight} of its cells.
 */
class InferenceOfARunTest {
    private static final Mda MDA = Mda.builder()
            .plugin(new Formula("cluster", (d, m) -> d % 3 == m % 3 ? 1 : 0))
            .plugin(new Formula("contrary", (d, m) -> (d % 3 == m % 3 ? -1 : 0) + d * m % 5 / 4.0))
            .build();

    @TempDir
    Path folder;

    private String metric = "auc";

    private record Formula(String id, Matrix.Cells scores) implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of(id, "Scores from a formula.")
                    .withPublished("files", "4-fold", "auc", 0.9876, "the made-up paper");
        }

        @Override
        public Prediction predict(Training training, NoParameters none) {
            return Prediction.of(Matrix.of(
                    training.associations().diseases(), training.associations().mirnas(), scores));
        }
    }

    @BeforeEach
    void writeTheData() throws IOException {
        StringBuilder known = new StringBuilder("disease,mirna,fold\n");
        StringBuilder later = new StringBuilder("disease,mirna\n");
        for (int d = 0; d < 24; d++) {
            for (int m = 0; m < 30; m++) {
                String pair = "d" + (100 + d) + ",m" + (100 + m);
                if ((7 * d * d + 3 * m * m + d * m) % 11 < (d % 3 == m % 3 ? 7 : 1)) {
                    known.append(pair + "," + (1 + (d + 2 * m + d * m) % 4) + "\n");
                    later.append(pair + "\n");
                } else if ((5 * d + m * m) % 7 < (d % 3 == m % 3 ? 3 : 1)) {
                    later.append(pair + "\n");
                }
            }
        }
        Files.writeString(folder.resolve("folds.csv"), known);
        Files.writeString(folder.resolve("known.csv"), known.toString().replaceAll("(?m),\\w+$", ""));
        Files.writeString(folder.resolve("later.csv"), later);
    }

    /** Returns what the terminal shows. */
    private String run(String dataset, String protocol) throws IOException {
        Path spec = Files.writeString(
                folder.resolve("study.yaml"),
                "predictors: [cluster, contrary]\nmetrics: " + metric + "\ndatasets: " + dataset + "\nprotocols: "
                        + protocol);
        StringWriter out = new StringWriter();
        RunText.print(MDA.run(spec, folder.resolve("out")).folder(), new PrintWriter(out));
        return out.toString();
    }

    private String run(String protocol) throws IOException {
        return run("{type: files, associations: known.csv}", protocol);
    }

    private double[] column(String table, String name) {
        Tsv rows = Tsv.read(folder.resolve("out").resolve(table));
        return rows.rows().stream()
                .mapToDouble(row -> row.number(rows.column(name)))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        folds | auc               | 0.701300 0.205424 0.169769 | 0.786264 0.319999 0.269141 | 1.2211e-9 7.37251e-13 0.250134
        folds | average-precision | 0.114992 0.029985 0.027203 | 0.374590 0.119453 0.116368 | 0.000609894 0.000494503 0.247054
        one   | auc               | 0.581094 0.326936 0.389856 | 0.699049 0.486444 0.538206 | 0.00163813 0.00291845 0.236999
        one   | average-precision | 0.228937 0.123951 0.128948 | 0.394615 0.236301 0.255033 | 0.00432942 0.00445966 0.521389
        """)
    void intervalsAndTestsAreSciPys(String splits, String id, String low, String high, String p) throws IOException {
        metric = id;
        String shown = run(
                splits.equals("folds")
                        ? "{type: given-folds, file: folds.csv}"
                        : "{type: later-release, source: {type: files, associations: later.csv}}");
        double[] unadjusted = numbers(p);

        assertThat(column("summary.tsv", "low")).containsExactly(numbers(low), within(2e-6));
        assertThat(column("summary.tsv", "high")).containsExactly(numbers(high), within(2e-6));
        assertThat(column("comparisons.tsv", "p")).containsExactly(unadjusted, within(2e-6));
        // The two comparisons with degree are one family. The third stands alone.
        assertThat(column("comparisons.tsv", "p-holm"))
                .containsExactly(new double[] {unadjusted[0], 2 * unadjusted[1], unadjusted[2]}, within(4e-6));
        assertThat(shown).contains("Beats degree: cluster (" + id + ").").doesNotContain("Worse");
    }

    private static double[] numbers(String cells) {
        return Stream.of(cells.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    @Test
    void theVerdictSaysWhoIsWorseAndWhenThereIsTooLittleToTest() throws IOException {
        assertThat(run("{type: synthetic, diseases: 100, mirnas: 100, density: 0.1}", "k-fold"))
                .contains("No predictor is shown to beat degree.")
                .containsPattern("Worse than degree: \\w+, \\w+ \\(auc\\)");
        assertThat(run("{type: synthetic, diseases: 4, mirnas: 20, density: 0.4}", "leave-one-out"))
                .contains("Too little to test: ")
                .doesNotContain("beat degree", " to 0.");
    }

    @Test
    void aPublishedFigureStandsOnlyBesideItsOwnProtocol() throws IOException {
        assertThat(run("{type: k-fold, folds: 4}")).contains("0.9876", "the made-up paper");
        assertThat(folder.resolve("out/report.html")).content().contains("0.9876", "the made-up paper");
        assertThat(run("{type: given-folds, file: folds.csv}")).doesNotContain("0.9876");
        assertThat(folder.resolve("out/report.html")).content().doesNotContain("0.9876");
    }
}
