package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import io.mda.eval.run.RunOptions;
import io.mda.tables.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Takes splits out of mda, scores them with no code of mda's, and brings the scores back. */
class ExportTest {
    private static final String PROTOCOLS = """
            protocols:
              - {type: k-fold, folds: 3}
              - {type: k-fold, name: balanced, folds: 3, negatives: 1}
              - {type: by-study, folds: 2}
              - {type: by-date, before: 2014, until: 2018}
            """;
    private static final String SCORES = "{type: scores, name: outside, folder: exported}";

    @TempDir
    Path folder;

    @BeforeEach
    void writeData() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder rows = new StringBuilder("disease,mirna,study,year\n\"=late, odd\",late-mirna,late-study,2019\n");
        for (int row = 0; row < 300; row++) {
            rows.append("d" + random.nextInt(20) + ",m" + random.nextInt(20 + row / 10) + ",s" + row / 2 + ","
                    + (2005 + row / 20) + "\n");
        }
        Files.writeString(file("pairs.csv"), rows);
        spec(SCORES);
    }

    private Path file(String name) {
        return folder.resolve(name);
    }

    private Path fold(String name) {
        return file("exported/files/" + name);
    }

    private void spec(String predictors) throws IOException {
        Files.writeString(
                file("study.yaml"),
                "datasets: [{type: files, associations: pairs.csv}]\npredictors: [" + predictors + "]\n" + PROTOCOLS);
    }

    private Cli mda(String command, String out, String... more) {
        return Cli.run(Stream.concat(Stream.of(command, file("study.yaml"), "--out", file(out)), Stream.of(more))
                .toArray());
    }

    private static Cli succeeds(Cli result) {
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    private static void refused(Cli result, String... words) {
        assertThat(result.err()).contains(words);
        assertThat(result.status()).isEqualTo(2);
    }

    private void exportAndScore() throws IOException {
        succeeds(mda("export", "exported"));
        for (Path pairs : find("exported", "associations.csv")) {
            scoreByDegree(pairs, 1);
        }
    }

    private List<Path> find(String under, String name) throws IOException {
        try (Stream<Path> tree = Files.walk(file(under))) {
            return tree.filter(path -> path.endsWith(name)).sorted().toList();
        }
    }

    private static void scoreByDegree(Path pairs, int sign) throws IOException {
        List<int[]> known = Files.readAllLines(pairs).stream()
                .map(line ->
                        Stream.of(line.split(",")).mapToInt(Integer::parseInt).toArray())
                .toList();
        Files.write(
                pairs.resolveSibling("scores.csv"),
                known.stream()
                        .map(row -> IntStream.range(0, row.length)
                                .mapToObj(m -> ""
                                        + sign
                                                * (IntStream.of(row).sum() + 1)
                                                * (known.stream()
                                                                .mapToInt(other -> other[m])
                                                                .sum()
                                                        + 1))
                                .collect(Collectors.joining(",")))
                        .toList());
    }

    private List<String> summary(String run, String predictor) throws IOException {
        List<String> rows = Files.readAllLines(file(run + "/summary.tsv")).stream()
                .filter(line -> line.contains("\t" + predictor + "\t"))
                .map(line -> line.replace("\t" + predictor + "\t", "\t"))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.list(from)) {
            for (Path one : files.toList()) {
                Files.copy(one, to.resolve(one.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    @Test
    void scoringOutsideAsDegreeDoesGivesItsSummaryUntilAFileChanges() throws IOException {
        exportAndScore();
        Files.delete(fold("balanced/1-2/scores.csv"));

        succeeds(mda("run", "run", "--audit-leakage"));

        assertThat(summary("run", "outside")).isEqualTo(summary("run", "degree"));
        assertThat(String.join("\n", summary("run", "outside"))).contains("k-fold", "balanced", "by-study", "by-date");
        assertThat(file("run/leakage.tsv")).content().contains("degree").doesNotContain("outside");

        scoreByDegree(fold("by-date/1-1/associations.csv"), -1);
        Results again = Mda.create().run(file("study.yaml"), file("run"));

        assertThat(again.computed()).isOne();
        assertThat(summary("run", "outside")).isNotEqualTo(summary("run", "degree"));
    }

    @Test
    void noFolderHoldsAHeldOutPairOrAnythingOfALaterDate() throws IOException {
        succeeds(mda("export", "exported"));

        long pairs = Files.readAllLines(file("pairs.csv")).stream()
                .skip(1)
                .map(line -> line.replaceFirst(",[^,]*,[^,]*$", ""))
                .distinct()
                .count();
        Map<Integer, Integer> foldsByCell = new HashMap<>();
        for (Path matrix : find("exported/files/k-fold", "associations.csv")) {
            String cells = Files.readString(matrix);
            IntStream.range(0, cells.length())
                    .filter(i -> cells.charAt(i) == '1')
                    .forEach(i -> foldsByCell.merge(i, 1, Integer::sum));
        }
        assertThat(foldsByCell.values())
                .as("each pair is in all folds but one")
                .hasSize((int) pairs)
                .containsOnly(2);

        assertThat(fold("k-fold/1-1/mirnas.txt")).content().contains("late-mirna");
        try (Stream<Path> files = Files.list(fold("by-date/1-1"))) {
            assertThat(files)
                    .hasSize(7)
                    .allSatisfy(one -> assertThat(one).content().doesNotContain("late-", "late,", ",2014.5", ",2015"));
        }
    }

    @Test
    void allThatIsMissingOrOfAnotherSplitIsNamedBeforeAnyFit() throws IOException {
        refused(mda("run", "run"), "study.yaml:2: outside: there is no folder", "mda export");
        exportAndScore();
        refused(mda("run", "run", "--set", "seed=2"), "another training set", "files/k-fold/1-1, 1-2, 1-3");

        Files.delete(fold("by-date/1-1/scores.csv"));
        Files.copy(fold("k-fold/1-1/scores.csv"), fold("k-fold/1-2/scores.csv"), StandardCopyOption.REPLACE_EXISTING);
        copy(fold("by-study/1-1"), fold("by-study/1-2"));

        refused(
                mda("run", "run"),
                "None of scores.csv, scores.npy, scores.mat:\n    files/by-date/1-1",
                "The same scores as files/k-fold/1-1",
                "copied over another",
                "files/by-study/1-2");
        assertThat(file("run")).doesNotExist();
    }

    @Test
    void scoresOfAnEarlierExportAreNeitherOverwrittenNorRead() throws IOException {
        exportAndScore();
        String scores = Files.readString(fold("k-fold/1-1/scores.csv"));
        succeeds(mda("export", "exported", "--similarities", "gip"));
        assertThat(fold("k-fold/1-1/mirna-gip.csv")).exists();
        Files.writeString(fold("k-fold/1-1/mirna-gip.csv"), "mine");
        refused(mda("export", "exported", "--similarities", "gip"), "mirna-gip.csv: this differs");
        refused(mda("export", "exported", "--similarities", "gip", "--matrices", "npy"), "exported in another format");
        assertThat(fold("k-fold/1-1/mirna-gip.csv")).hasContent("mine");

        Files.writeString(file("pairs.csv"), "d1,m2,one-more,2006\n", StandardOpenOption.APPEND);
        refused(mda("export", "exported"), "nothing was written", "files/by-date/1-1");
        refused(mda("run", "run"), "another training set");
        succeeds(mda("export", "fresh"));
        copy(file("fresh/files/by-date/1-1"), fold("by-date/1-1"));

        refused(mda("run", "run"), "copied over another");
        assertThat(fold("k-fold/1-1/scores.csv")).hasContent(scores);
    }

    @Test
    void aBadScoreFileIsNamedWithItsLine() throws IOException {
        exportAndScore();
        Path scores = fold("by-date/1-1/scores.csv");
        Files.writeString(scores, Files.readString(scores).replaceFirst("\n\\d+", "\nnan"));

        refused(mda("run", "run"), scores + ":2: column 1");
    }

    @Test
    void whatNeedsOtherTrainingSetsIsRefused() throws IOException {
        spec("{type: scores, folder: exported, tune: {parameters: {file: [a, b]}}}");
        refused(mda("run", "run"), "study.yaml:2", "cannot be tuned");
        spec("{type: stack, predictors: [degree, " + SCORES + "]}");
        refused(mda("run", "run"), "study.yaml:2", "inside another predictor");
        refused(
                Cli.run(
                        "predict",
                        "--associations",
                        file("pairs.csv"),
                        "--disease",
                        "d1",
                        "--predictor",
                        "scores",
                        "--set",
                        "folder=exported"),
                "predict from all pairs");
    }

    @Test
    void leaveOneOutIsRefusedWithItsSize() {
        refused(
                mda(
                        "export",
                        "exported",
                        "--set",
                        "datasets=[synthetic]",
                        "--set",
                        "protocols=[leave-one-out]",
                        "--similarities",
                        ""),
                "This would write 5,4",
                " GB once copied elsewhere, past the limit");
        assertThat(file("exported")).doesNotExist();
    }

    @Test
    void whatTheDatasetOffersIsWrittenUnlessItCameFromAssociations() throws IOException {
        Files.writeString(file("vectors.csv"), "name,first,second\nm0,0.5,2\nm1,3,4\nm10,5,7\n");
        Files.writeString(file("kernel.csv"), ",m0,m1,m2\nm0,1,0.5,0.1\nm1,0.5,1,0.2\nm2,0.1,0.2,1\n");
        Files.writeString(file("study.yaml"), """
                datasets:
                  - type: files
                    associations: pairs.csv
                    mirna-features: {embedding: vectors.csv}
                    mirna-similarities: {sequence: kernel.csv, functional: {path: kernel.csv, from-associations: true}}
                  - {type: synthetic, diseases: 12, mirnas: 15, density: 0.2}
                predictors: [{type: command, run: [never-run]}]
                protocols: [{type: k-fold, folds: 2}]
                """);

        assertThat(succeeds(mda("export", "exported")).err()).contains("'functional' was computed from associations");

        assertThat(fold("k-fold/1-1/mirna-sequence.csv")).exists();
        assertThat(fold("k-fold/1-1/mirna-functional.csv")).doesNotExist();
        assertThat(fold("k-fold/1-1/mirna-features-embedding.txt")).hasContent("first\nsecond");
        int row = Files.readAllLines(fold("k-fold/1-1/mirnas.txt")).indexOf("m1");
        assertThat(Files.readAllLines(fold("k-fold/1-1/mirna-features-embedding.csv"))
                        .get(row))
                .isEqualTo("3,4");
        assertThat(file("exported/synthetic/k-fold/1-1/disease-semantic.csv")).exists();
        refused(mda("export", "other", "--mirna-similarities", "functional"), "computed from associations");
        refused(mda("export", "other", "--mirna-features", "embeding"), "It has: embedding");
    }

    @Test
    void keptScoresHaveNamesFollowTheFitsAndCanBeReadBack() throws IOException {
        spec("attention");
        succeeds(mda("run", "run"));
        List<String> before = summary("run", "attention");

        succeeds(mda("run", "run", "--keep-scores"));

        assertThat(find("run/scores", "scores.tsv")).hasSize(2 * 9);
        assertThat(file("run/scores/degree/files/k-fold/1-1/scores.tsv"))
                .content()
                .startsWith("disease\tlate-mirna\tm0\t")
                .contains("'=late, odd");
        spec("{type: scores, name: back, folder: run/scores/attention}");
        refused(mda("run", "run"), "this input is in the run folder");
        succeeds(mda("run", "second"));
        assertThat(summary("second", "back")).isEqualTo(before);

        spec("{type: attention, half-life: 1}");
        succeeds(mda("run", "run"));
        assertThat(find("run/scores/attention", "scores.tsv")).isEmpty();
        spec("attention");
        assertThat(Mda.create()
                        .run(
                                Mda.create().read(file("study.yaml")),
                                RunOptions.into(file("run")).keepingScores())
                        .computed())
                .isZero();
        assertThat(find("run/scores/attention", "scores.tsv")).hasSize(9);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProgramsOutputIsKeptWhetherItEndsWellOrNot() throws IOException {
        spec(
                "{type: command, name: good, run: [sh, -c, 'expr 6 + 7; expr 7 + 8 >&2; cp $0/associations.csv $0/scores.csv', '{fold}']},"
                        + " {type: command, name: bad, run: [sh, -c, 'expr 8 + 9; exit 3']}");

        assertThat(mda("run", "run", "--allow-commands").status()).isOne();

        assertThat(file("run/logs/good/files/k-fold/1-2.log"))
                .content()
                .endsWith("--- standard output\n13\n--- standard error\n15\n");
        assertThat(file("run/logs/bad/files/by-date/1-1.log"))
                .content()
                .endsWith("--- standard output\n17\n")
                .doesNotContain("13");
    }

    @Test
    void theWalkThroughGivesEveryTable() throws IOException, InterruptedException {
        Path python = Path.of("/usr/bin/python3");
        assumeTrue(
                Files.isExecutable(python)
                        && new ProcessBuilder(python.toString(), "-c", "import numpy")
                                        .start()
                                        .waitFor()
                                == 0,
                "needs Python with NumPy");
        String study = Files.readString(Path.of("examples/study.yaml"));
        assertThat(Path.of("docs/test-your-method.md")).content().contains(study.replaceAll("(?m)^#.*\n", ""));
        Files.writeString(
                file("study.yaml"),
                study.replace(
                        "hmdd-3.2",
                        "{type: files, associations: pairs.csv, disease-similarities: {semantic: {type: cosine}},"
                                + " mirna-similarities: {functional: {type: gip}}}"));

        succeeds(mda("export", "exported", "--similarities", "semantic,functional", "--matrices", "npy"));
        Process notebook = new ProcessBuilder(
                        python.toString(),
                        "examples/notebook.py",
                        file("exported").toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(notebook.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(notebook.waitFor()).as(printed).isZero();
        succeeds(mda("run", "run"));

        assertThat(summary("run", "mine")).isNotEqualTo(summary("run", "no-mirnas"));
        assertThat(String.join("\n", summary("run", "mine")))
                .contains("k-fold", "balanced", "new-disease", "new-mirna", "new-both", "by-date");
        assertThat(file("run/comparisons.tsv")).content().containsPattern("no-mirnas\tmine|mine\tno-mirnas");
    }

    @Test
    void binaryMatricesHoldWhatTheTextDoesAndWhatRepeatsIsStoredOnce() throws IOException {
        spec(SCORES);
        succeeds(mda("export", "text", "--similarities", "cosine,name-parts"));
        succeeds(mda("export", "exported", "--similarities", "cosine,name-parts", "--matrices", "npy"));

        for (String split : List.of("k-fold/1-1", "k-fold/1-2", "balanced/1-2", "by-date/1-1")) {
            for (String matrix : List.of("associations", "disease-cosine", "mirna-name-parts")) {
                assertThat(cells(fold(split).resolve(matrix + ".npy")))
                        .containsExactly(cells(file("text/files/" + split + "/" + matrix + ".csv")), within(1e-7));
            }
        }
        assertThat(Files.isSameFile(fold("k-fold/1-1/mirna-name-parts.npy"), fold("k-fold/1-3/mirna-name-parts.npy")))
                .isTrue();
        assertThat(Files.isSameFile(fold("k-fold/1-2/disease-cosine.npy"), fold("balanced/1-2/disease-cosine.npy")))
                .isTrue();
        assertThat(find("exported", "reports.csv")).isEmpty();
        succeeds(mda("export", "exported", "--similarities", "cosine,name-parts", "--matrices", "npy", "--reports"));
        assertThat(fold("k-fold/1-2/reports.csv")).hasSameBinaryContentAs(file("text/files/k-fold/1-2/reports.csv"));
    }

    private static double[] cells(Path matrix) {
        return Table.open(matrix).rows().stream()
                .flatMapToDouble(row -> IntStream.range(0, row.size()).mapToDouble(row::number))
                .toArray();
    }
}
