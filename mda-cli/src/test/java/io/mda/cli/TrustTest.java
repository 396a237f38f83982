package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Pair;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.run.RunOptions;
import io.mda.report.RunText;
import io.mda.tables.Row;
import io.mda.tables.stored.Tsv;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a run and a question say of results that cannot be taken at face value. The pairs lie mostly within three clusters. */
class TrustTest {
    private static final int SIZE = 36;

    @TempDir
    Path folder;

    private final List<Pair> pairs = new ArrayList<>();

    /** Scores by a formula, or fails. */
    private record Given(String id, Function<Training, Matrix.Cells> scores) implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of(id, "A test's predictor.");
        }

        @Override
        public Prediction predict(Training training, NoParameters none) {
            return Prediction.of(Matrix.of(SIZE, SIZE, scores.apply(training)));
        }
    }

    @BeforeEach
    void write() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder known = new StringBuilder("disease,mirna,study\n");
        StringBuilder alike = new StringBuilder("a,b,value\n");
        for (int i = 0; i < SIZE; i++) {
            for (int j = 0; j < SIZE; j++) {
                if (random.nextDouble() < (i % 3 == j % 3 ? 0.6 : 0.03)) {
                    pairs.add(new Pair(i, j));
                    known.append("d" + (100 + i) + ",m" + (100 + j) + ",s" + random.nextInt(90) + "\n");
                }
                alike.append(i < j && i % 3 == j % 3 ? "d" + (100 + i) + ",d" + (100 + j) + ",0.8\n" : "");
            }
        }
        Files.writeString(folder.resolve("pairs.csv"), known);
        Files.writeString(folder.resolve("alike.csv"), alike);
    }

    private Path spec(String declaration, String rest) throws IOException {
        return Files.writeString(
                folder.resolve("spec.yaml"),
                "datasets: {type: files, associations: pairs.csv, disease-similarities: {semantic: {path: alike.csv"
                        + declaration + "}}}\nprotocols: k-fold\n" + rest);
    }

    /** Returns what the terminal shows, as one line. */
    private String run(String declaration, String rest) throws IOException {
        Mda mda = Mda.builder()
                .plugin(new Given(
                        "neighbours",
                        training -> training.algebra()
                                .multiply(
                                        training.similarity(Side.DISEASE, "semantic")
                                                .values(),
                                        training.associations().toMatrix())::get))
                .plugin(new Given("cluster", training -> (d, m) -> d % 3 == m % 3 ? 0.9 : 0.1))
                .plugin(new Given("oracle", training -> (d, m) -> pairs.contains(new Pair(d, m)) ? 1 : 0))
                .plugin(new Given("broken", training -> (d, m) -> Double.NaN))
                .build();
        StringWriter out = new StringWriter();
        RunText.print(
                mda.run(
                                mda.read(spec(declaration, rest)),
                                RunOptions.into(folder.resolve("out")).auditing())
                        .folder(),
                new PrintWriter(out));
        return out.toString().replaceAll("\\s+", " ");
    }

    private String report() throws IOException {
        return Files.readString(folder.resolve("out/report.html"));
    }

    @Test
    void aFileThatIsVouchedForCanWinButCannotBeAudited() throws IOException {
        assertThat(run(", from-associations: false", "predictors: neighbours\nmetrics: auc"))
                .contains(
                        "Beats degree: neighbours (auc).",
                        "neighbours is not audited: its scores rest only on fixed matrices")
                .doesNotContain("unverified");
        assertThat(folder.resolve("out/leakage.tsv"))
                .content()
                .contains("degree")
                .doesNotContain("neighbours");
    }

    @Test
    void anUndeclaredFileIsUnverifiedAndTheMessageGivesTheLineToAdd() throws IOException {
        assertThat(run("", "predictors: [neighbours, cluster]\nmetrics: auc"))
                .contains(
                        "neighbours ?",
                        "The result of neighbours is unverified",
                        "Beats degree: cluster (auc).",
                        "Was alike.csv computed from the associations?",
                        "MISIM",
                        "semantic: {path: alike.csv, from-associations: false}");
        assertThat(report())
                .contains("The result of neighbours is unverified")
                .doesNotContain("Beats degree: neighbours");
    }

    @Test
    void anInflatedResultSaysSoInItsHeadline() throws IOException {
        assertThat(run(", from-associations: true", "predictors: neighbours\nmetrics: auc"))
                .contains("The result of neighbours may be inflated", "neighbours is not audited")
                .doesNotContain("Beats degree");
        assertThat(report()).contains("The result of neighbours may be inflated");
    }

    @Test
    void aLongNameKeepsItsMarkInEveryFigure() throws IOException {
        String form = "{type: neighbours, name: neighbours-on-published-%s-semantic-similarity-and-gaussian-kernels}";
        run(
                ", from-associations: true",
                "predictors: [" + form.formatted("k10") + ", " + form.formatted("k20") + "]\nmetrics: auc");

        assertThat(Jsoup.parse(folder.resolve("out/report.html"))
                        .select("svg text")
                        .eachText())
                .filteredOn(label -> label.contains("…"))
                .isNotEmpty()
                .allMatch(label -> label.endsWith("†"));
    }

    @Test
    void aPerfectScoreIsCalledOutAndEarnsNoWin() throws IOException {
        assertThat(run("", "predictors: oracle\nmetrics: auc"))
                .contains("oracle ! 1.0000", "too good to be true", "oracle is not audited")
                .doesNotContain("Beats degree");
    }

    @Test
    void aThresholdThatIsNotOnAPredictorsScaleGivesNoComparison() throws IOException {
        assertThat(run("", "predictors: cluster\nmetrics: [auc, {type: f1, threshold: 0.5}]"))
                .contains("Beats degree: cluster (auc).", "f1@0.5 gives no comparison with degree");
        assertThat(folder.resolve("out/comparisons.tsv")).content().doesNotContain("f1@0.5");
    }

    @Test
    void theMethodsTextClaimsNoComparisonWithAPredictorThatFailed() throws IOException {
        run("", "predictors: [cluster, broken]\nmetrics: auc");

        assertThat(report()).contains("We compared cluster with degree");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        , from-associations: false | Track record
        , from-associations: true  | No track record
        ''                         | No track record: the predictor uses an unverified file. Was alike.csv
        """)
    void onlyAFileThatIsVouchedForGivesATrackRecord(String declaration, String words) throws IOException {
        Cli answer = Cli.run("predict", "--spec", spec(declaration, "predictors: wbsmda"), "--all", "--per-disease");

        assertThat(answer.out().replaceAll("\\s+", " ")).contains(words);
    }

    @Test
    void anAblationIsAdjustedWithinItsOwnFamily() throws IOException {
        List<Double> adjusted = new ArrayList<>();
        for (String more : List.of("", ", wbsmda, rlsmda, attention")) {
            run(
                    ", from-associations: false",
                    "metrics: auc\nagainst: cluster\npredictors: [cluster, neighbours" + more + "]");
            Tsv table = Tsv.read(folder.resolve("out/comparisons.tsv"));
            Row row = table.rows().stream()
                    .filter(it -> it.cells().containsAll(List.of("cluster", "neighbours")))
                    .findAny()
                    .orElseThrow();
            adjusted.add(row.number(table.column("p-holm")) / row.number(table.column("p")));
        }
        // Its family grows from one comparison to four, and not from three to fifteen.
        assertThat(adjusted.get(0)).isEqualTo(1);
        assertThat(adjusted.get(1)).isLessThanOrEqualTo(4.0001);
        assertThat(Files.readAllLines(folder.resolve("out/comparisons.tsv")))
                .as("some p is adjusted")
                .anyMatch(line -> !line.matches(".*\\t([^\\t]+)\\t\\1") && !line.endsWith("p-holm"));
    }
}
