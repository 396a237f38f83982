package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Pair;
import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.eval.Mda;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.spec.Spec;
import io.mda.tables.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RobustnessTest {
    private static final String DATA = "datasets: [{type: files, associations: pairs.csv}]\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writePairs() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder rows = new StringBuilder("disease,mirna,pmid,year\n");
        for (int study = 0; study < 300; study++) {
            int disease = random.nextInt(25);
            for (int pair = 0; pair < 2; pair++) {
                rows.append("illness " + disease + ",hsa-mir-" + (9000 + random.nextInt(60)) + ","
                        + (20_000_000 + study) + "," + (2008 + study / 30) + "\n");
            }
        }
        Files.writeString(folder.resolve("pairs.csv"), rows);
    }

    private Path spec(String text) throws IOException {
        return Files.writeString(folder.resolve("study.yaml"), text);
    }

    /** What the last run printed, on one line. */
    private String printed = "";

    private Path run(String text) throws IOException {
        Cli run = Cli.run("run", spec(text), "--out", folder.resolve("run"));
        printed = run.out().replaceAll("\\s+", " ");
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve("run");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: k-fold",
                "type: k-fold, negatives: 2",
                "type: by-study",
                "type: by-date, before: 2015",
                "type: new-disease",
                "type: new-both",
                "type: leave-one-out, sample: 3"
            })
    void levelsAreNestedAndKeepTheTestAndItsCandidates(String protocol) throws IOException {
        Mda mda = Mda.create();
        Plan plan = mda.plan(mda.read(spec(DATA + "predictors: [degree]\nprotocols: [{" + protocol
                + ", name: s, sweep: {train-share: [0.3, 0.6, 1], noise: [0, 0.2, 0.5]}}, {" + protocol + "}, {"
                + protocol + ", name: thin, train-share: 0.3}]")));
        List<Task> tasks = plan.trials().stream()
                .map(trial -> plan.tasks(trial, false).get(0))
                .toList();
        List<Set<Pair>> trained = tasks.stream()
                .map(task -> Set.copyOf(plan.job().training(task).associations().pairs()))
                .toList();
        List<RankedPair> firstRanks = new ArrayList<>();
        tasks.forEach(task -> plan.job()
                .run(
                        task,
                        1,
                        outcome -> firstRanks.add(((FitOutcome.Finished) outcome)
                                .fit()
                                .ranked()
                                .ranks()
                                .get(0))));

        assertThat(trained.get(6)).isEqualTo(trained.get(9)).containsAll(trained.get(3));
        assertThat(trained.get(3)).containsAll(trained.get(0));
        assertThat((double) trained.get(0).size())
                .isCloseTo(0.3 * trained.get(9).size(), within(2.0));
        assertThat(trained.get(8)).containsAll(trained.get(7)).hasSize((int)
                Math.round(1.5 * trained.get(9).size()));
        for (int share = 0; share < 3; share++) {
            assertThat(firstRanks.subList(3 * share, 3 * share + 3).stream()
                            .map(ranked ->
                                    List.of(ranked.pair(), ranked.overall().candidates()))
                            .distinct())
                    .hasSize(1);
        }
        assertThat(List.of(
                        firstRanks.get(10).overall().candidates(),
                        firstRanks.get(10).pair()))
                .isEqualTo(List.of(
                        firstRanks.get(9).overall().candidates(),
                        firstRanks.get(9).pair()));
        for (Side side : Side.values()) {
            assertThat(trained.get(2).stream().map(pair -> pair.on(side)))
                    .as("false pairs follow the kept ones alone")
                    .isSubsetOf(
                            trained.get(0).stream().map(pair -> pair.on(side)).toList());
        }
    }

    @Test
    void aWholeShareAndNoNoiseAreThePlainProtocolAndWrittenSplitsGiveTheSameResults() throws IOException {
        Path run = run(
                DATA
                        + "predictors: [attention]\nmetrics: [auc, mrr]\nprotocols: [k-fold, {type: k-fold, name: same, train-share: 1, noise: 0}, {type: by-study, train-share: 0.5, noise: 0.2}]");
        Function<String, List<String>> rows = protocol -> means(run, protocol);
        List<String> disturbed = rows.apply("by-study");

        assertThat(printed).contains("compare these results only with other levels of noise");
        assertThat(rows.apply("same")).isNotEmpty().isEqualTo(rows.apply("k-fold"));
        Files.copy(run.resolve("splits/files_by-study.tsv"), folder.resolve("folds.tsv"));
        run(DATA + "predictors: [attention]\nmetrics: [auc, mrr]\nprotocols: [{type: given-folds, file: folds.tsv}]");
        assertThat(rows.apply("given-folds")).isEqualTo(disturbed);
    }

    private static List<String> means(Path run, String protocol) {
        return Table.open(run.resolve("summary.tsv")).rows().stream()
                .filter(row -> row.cell(1).equals(protocol))
                .map(row -> row.cell(2) + row.cell(3) + row.cell(4))
                .toList();
    }

    @Test
    void theReportHasTheCurveTheRanksAndBothSidesDegrees() throws IOException {
        String datasets = IntStream.range(0, 3)
                .mapToObj(i -> "{type: synthetic, name: d" + i + ", diseases: " + (30 + i) + ", mirnas: 40}")
                .collect(Collectors.joining(", ", "datasets: [", "]\n"));
        Path run = run(
                datasets
                        + "predictors: [wbsmda, {type: rlsmda, tune: {folds: 2, parameters: {ridge: {from: 0.1, to: 10, log: true, steps: 3}}}}]\nmetrics: [auc]\nprotocols: [{type: k-fold, folds: 2, sweep: {train-share: [0.5, 1]}}]");

        assertThat(Files.readAllLines(run.resolve("ranks.tsv")))
                .hasSize(1 + 2 * 3)
                .first()
                .isEqualTo("protocol\tmetric\tpredictor\tmean-rank\tfriedman-p\tcritical-difference");
        Document page = Jsoup.parse(run.resolve("report.html").toFile());
        assertThat(page.select("h2, h3").eachText())
                .contains("Ranks over datasets", "Robustness", "By disease degree", "By miRNA degree");
        assertThat(page.text()).contains("training on a random share of 0.5 and 1 of the training pairs");
        assertThat(page.select("svg .alike")).isNotEmpty();
        List<String> best = Table.open(run.resolve("ranks.tsv")).rows().stream()
                .skip(1)
                .limit(3)
                .map(row -> String.format(Locale.ROOT, "%s %.2f", row.cell(2), row.number(3)))
                .toList();
        assertThat(printed)
                .contains("k-fold: auc by train-share", "All 3 datasets", "mean rank by auc", "Friedman's test gives")
                .contains(best);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "l2: {from: 0.01, to: 100, log: true}|0.01 0.1 1 10 100",
                "l2: {from: 1, to: 2}|1 1.25 1.5 1.75 2",
                "iterations: {from: 1, to: 3}|1 2 3",
                "rank: {from: 2, to: 9, steps: 3}|2 6 9"
            })
    void aRangeIsSpreadOverWhatTheParameterTakes(String range, String values) throws IOException {
        Spec spec =
                Mda.create().read(spec(DATA + "predictors: [{type: scmfmda, tune: {parameters: {" + range + "}}}]"));

        assertThat(spec.contestants().get(0).tuning().points().stream()
                        .flatMap(point -> point.values().values().stream()))
                .containsExactly(values.split(" "));
    }
}
