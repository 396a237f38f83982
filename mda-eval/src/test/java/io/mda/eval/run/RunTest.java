package io.mda.eval.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.folder.Rows;
import io.mda.eval.plan.Plan;
import io.mda.eval.summary.Board;
import io.mda.eval.summary.Comparison;
import io.mda.eval.summary.Curves;
import io.mda.tables.stored.Tsv;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    private static final Mda MDA = Toys.builder().build();

    @TempDir
    Path folder;

    private Results run(Mda mda, String out, String spec) {
        return mda.run(Toys.write(folder.resolve("study.yaml"), spec), folder.resolve(out));
    }

    private String table(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    @Test
    void threadsAndOtherPredictorsChangeNoResult() throws IOException {
        String rest = "\ndatasets: blocks\nprotocols: [{type: k-fold, repeats: 2}, {type: leave-one-out, sample: 9}]";
        run(Toys.builder().threads(1).build(), "one", "predictors: [vote]" + rest);
        run(Toys.builder().threads(3).build(), "three", "predictors: [vote]" + rest);
        run(MDA, "more", "predictors: [{type: vote, name: other, sign: -1}, vote]" + rest);

        assertThat(table("three/summary.tsv"))
                .isEqualTo(table("one/summary.tsv"))
                .doesNotContain("NaN");
        assertThat(table("three/comparisons.tsv")).isEqualTo(table("one/comparisons.tsv"));
        assertThat(table("more/summary.tsv").lines())
                .containsAll(table("one/summary.tsv").lines().toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{type: k-fold, repeats: 2}", "{type: leave-one-out, sample: 9}", "new-disease", "new-mirna"})
    void aRunOnItsOwnExportedSplitsGivesTheSameMetrics(String protocol) throws IOException {
        String rest = "datasets: blocks\npredictors: vote\nprotocols: ";
        Results first = run(MDA, "first", rest + protocol);
        String exported = "first/splits/blocks_" + first.boards().get(0).protocol() + ".tsv";

        Results again = run(MDA, "again", rest + "{type: given-folds, file: " + exported + "}");

        assertThat(again.boards().get(0).scores())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("protocol")
                .isEqualTo(first.boards().get(0).scores())
                .isNotEmpty();
        assertThat(table("again/splits/blocks_given-folds.tsv")).isEqualTo(table(exported));
    }

    @Test
    void theSummaryFollowsFromTheFolds() {
        Results results = run(
                MDA,
                "out",
                "datasets: blocks\npredictors: vote\nprotocols: {type: k-fold, folds: 2, repeats: 2}\nmetrics: auc");
        Tsv folds = Tsv.read(folder.resolve("out/folds.tsv"));
        double[] aucs = folds.rows().stream()
                .mapToDouble(row -> row.number(folds.column("auc")))
                .toArray();
        double mean = Arrays.stream(aucs, 0, 4).average().orElseThrow();

        Rows.Summary score = results.boards().get(0).scores().get(0);
        Comparison comparison = results.boards().get(0).comparisons().get(0);

        assertThat(folds.header())
                .containsExactly("dataset", "protocol", "predictor", "repeat", "fold", "seconds", "auc");
        assertThat(score.n()).isEqualTo(4);
        assertThat(score.mean()).isCloseTo(mean, within(1e-9));
        assertThat(score.sd())
                .hasValueCloseTo(Math.abs(aucs[0] + aucs[1] - aucs[2] - aucs[3]) / 2 / Math.sqrt(2), within(1e-9));

        assertThat(comparison.other()).isEqualTo("degree");
        assertThat(comparison.difference().mean())
                .isCloseTo(mean - Arrays.stream(aucs, 4, 8).average().orElseThrow(), within(1e-9));
    }

    @Test
    void theAreasUnderTheCurvesAreTheMetrics() {
        Results results = run(MDA, "out", "datasets: blocks\npredictors: degree");
        Curves curves = results.boards().get(0).cards().get(0).curves();

        assertThat(area(curves.roc())).isCloseTo(results.mean("degree", "auc"), within(0.002));
        assertThat(area(curves.precisionRecall()))
                .isCloseTo(results.mean("degree", "average-precision"), within(0.005));
    }

    private static double area(List<Curves.Coordinates> curve) {
        double area = 0;
        for (int i = 1; i < curve.size(); i++) {
            area += (curve.get(i).x() - curve.get(i - 1).x())
                    * (curve.get(i).y() + curve.get(i - 1).y())
                    / 2;
        }
        return area;
    }

    @Test
    void anUndefinedMetricIsLeftOutWithANote() {
        List<Board> boards = run(
                        MDA, "out", "datasets: blocks\npredictors: degree\nprotocols: [new-disease, leave-one-out]")
                .boards();

        assertThat(boards.get(0).score("degree", "warm-auc")).isEmpty();
        assertThat(boards.get(0).notes()).singleElement().asString().startsWith("warm-auc is left out");
        assertThat(boards.get(1).score("degree", "average-precision")).isEmpty();
        assertThat(boards.get(1).notes()).anyMatch(note -> note.contains("needs one common ranking"));
    }

    @Test
    void aPredictorThatFailsIsNamedAndTheOthersAreKept() throws IOException {
        Mda mda = Toys.builder(
                        Toys.predictor("thrower", training -> {
                            throw new ArithmeticException("singular");
                        }),
                        Toys.predictor(
                                "nan", training -> Matrix.of(18, 18, (d, m) -> d == 1 && m == 2 ? Double.NaN : 0)),
                        Toys.predictor("small", training -> Matrix.identity(2)))
                .build();

        Results results = run(mda, "out", "datasets: blocks\npredictors: [thrower, nan, vote, small]");

        assertThat(results.failures())
                .extracting(Failure::message)
                .containsExactly(
                        "nan failed on blocks, k-fold, repeat 1, fold 1: nan returned NaN as the score of d101 and m102",
                        "small failed on blocks, k-fold, repeat 1, fold 1: small returned scores of the wrong shape: 2 x 2, not 18 x 18 (disease by miRNA)",
                        "thrower failed on blocks, k-fold, repeat 1, fold 1: java.lang.ArithmeticException: singular");
        run(MDA, "clean", "datasets: blocks\npredictors: vote");
        assertThat(table("out/summary.tsv")).isEqualTo(table("clean/summary.tsv"));
    }

    @Test
    void tuningFindsTheRightSignAndRecordsItForEachFold() {
        Results results = run(
                MDA,
                "out",
                "datasets: blocks\npredictors: [vote, {type: vote, name: tuned, tune: {parameters: {sign: [-1, 1, -0.5]}}}]");
        Tsv choices = Tsv.read(folder.resolve("out/tuning.tsv"));

        assertThat(results.mean("tuned", "auc"))
                .isEqualTo(results.mean("vote", "auc"))
                .isGreaterThan(0.7);
        assertThat(choices.rows())
                .hasSize(5)
                .allMatch(row -> row.cell(choices.column("value")).equals("1"));
    }

    @Test
    void sweepsAndTuningRecomputeNoSimilarityThatTheirParameterDoesNotTouch() {
        AtomicInteger computed = new AtomicInteger();
        Mda mda = Toys.builder(Toys.similarity("counted", (training, side) -> {
                    computed.incrementAndGet();
                    return Similarity.of(Matrix.identity(training.associations().size(Side.DISEASE)));
                }))
                .build();

        run(mda, "out", """
                datasets: blocks
                predictors:
                  - {type: vote, name: swept, disease-similarity: counted, sweep: {sign: [1, 0.5, -1]}}
                  - {type: vote, name: tuned, disease-similarity: counted, tune: {folds: 2, parameters: {sign: [1, 0.5, -1]}}}
                """);

        assertThat(computed).hasValue(5 * (1 + 2));
    }

    @Test
    void aFixedMatrixFromAssociationsMarksOnlyItsUsers() {
        Board board = run(
                        MDA,
                        "out",
                        "datasets: blocks\npredictors: [{type: vote, disease-similarity: {type: sum, of: [tainted]}}]")
                .boards()
                .get(0);

        assertThat(board.cards()).extracting(card -> card.sources().inflated()).containsExactly(true, false);
    }

    @Test
    void dataThatLeavesNothingToRankIsRefused() {
        Mda mda = Toys.builder(
                        Toys.dataset("full", Dataset.of(Toys.associations("11", "11"))),
                        Toys.dataset("one", Dataset.of(Toys.associations("10"))))
                .build();

        assertThatThrownBy(() -> run(mda, "out", "datasets: full\npredictors: degree\nprotocols: leave-one-out"))
                .hasMessageContaining("no candidate");
        assertThatThrownBy(() -> run(mda, "out", "datasets: one\npredictors: degree\nprotocols: leave-one-out"))
                .hasMessageContaining("none to train on");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aSmallHeapRunsFewerTasksAndTooSmallAHeapIsRefusedWithTheNeed() {
        Mda mda = Toys.builder().threads(8).build();
        Path file = Toys.write(folder.resolve("big.yaml"), "datasets: {type: blocks, size: 400}\npredictors: vote");

        // A task is taken to need 12 matrices of 400 x 400 doubles, 15 MB, beside 51 MB that all share.
        assertThat(Plan.of(mda.read(file), mda.settings(), 100L << 20).tasksAtOnce())
                .isEqualTo(2);
        assertThatThrownBy(() -> Plan.of(mda.read(file), mda.settings(), 64L << 20))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("needs about 66 MB")
                .hasMessageContaining("vote on 400 x 400");
    }
}
