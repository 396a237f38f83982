package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    @TempDir
    Path folder;

    private final boolean[][] known = new boolean[30][40];
    private final List<int[]> pairs = new ArrayList<>();

    /** A bare matrix of random pairs, whose lists of names are not in alphabetical order. */
    @BeforeEach
    void writeAPapersFiles() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int d = 0; d < 30; d++) {
            for (int m = 0; m < 40; m++) {
                known[d][m] = random.nextDouble() < 0.2;
                if (known[d][m]) {
                    pairs.add(new int[] {d, m});
                }
            }
        }
        matrix("a.txt", 40, (d, m) -> known[d][m] ? 1.0 : 0.0);
        matrix("shared.txt", 30, (i, j) -> shared(i, j) / Math.sqrt(shared(i, i) * shared(j, j)));
        matrix("other.txt", 30, (i, j) -> 1.0 / (1 + Math.abs(i - j)));
        Files.write(
                folder.resolve("diseases.txt"),
                IntStream.range(0, 30).mapToObj(d -> "illness" + (99 - d)).toList());
        Files.write(
                folder.resolve("mirnas.txt"),
                IntStream.range(0, 40).mapToObj(m -> "hsa-mir-" + (999 - m)).toList());
    }

    private double shared(int i, int j) {
        return IntStream.range(0, 40).filter(m -> known[i][m] && known[j][m]).count();
    }

    private void matrix(String name, int columns, BiFunction<Integer, Integer, Double> cell) throws IOException {
        Files.write(
                folder.resolve(name),
                IntStream.range(0, 30)
                        .mapToObj(i -> IntStream.range(0, columns)
                                .mapToObj(j -> "" + cell.apply(i, j))
                                .collect(Collectors.joining(" ")))
                        .toList());
    }

    private Path listed(String name, List<int[]> some, Function<int[], String> line) throws IOException {
        return Files.write(folder.resolve(name), some.stream().map(line).toList());
    }

    private Cli audit(Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "audit",
                                folder.resolve("a.txt"),
                                "--first",
                                "disease",
                                "--out",
                                folder.resolve("audit.html")),
                        Stream.of(more))
                .toArray());
    }

    private static String words(Cli audit) {
        return audit.out().replaceAll("\\s+", " ");
    }

    @Test
    void aKernelOfAllPairsIsNamedAndAnyOtherMatrixIsLeftOpen() {
        Cli audit = audit(
                "--disease-similarity",
                "cosine=" + folder.resolve("shared.txt"),
                "--disease-similarity",
                "other=" + folder.resolve("other.txt"),
                "--claim",
                "auc=0.9",
                "--claim",
                "hit-rate=0.01");
        assertThat(audit.status()).as(audit.err()).isEqualTo(3);
        assertThat(words(audit))
                .containsPattern("shared.txt \\(disease cosine\\) [^()]* cosine of all pairs")
                .contains(
                        "other.txt (disease other) matches none",
                        "claims 0.9, which is above that interval",
                        "claims 0.01, which is no higher")
                // The pairs are random, so only the leak can find them.
                .containsPattern("disease cosine auc 0\\.[789]\\d+ 0\\.[45]\\d+");
        assertThat(folder.resolve("audit.html")).content().contains("cosine of all pairs");
    }

    @Test
    void foldsGiveTheSameFigureByNameAndByAnyNumbering() throws IOException {
        List<Path> files = List.of(
                listed(
                        "names.tsv",
                        pairs.subList(0, 50),
                        pair -> "illness" + (99 - pair[0]) + "\thsa-mir-" + (999 - pair[1])),
                listed("one.txt", pairs.subList(0, 50), pair -> (pair[0] + 1) + " " + (pair[1] + 1) + " 1"),
                listed(
                        "numpy.txt",
                        pairs.subList(0, 50),
                        pair -> String.format(Locale.ROOT, "%.18e %.18e", (double) pair[1], (double) pair[0])));
        List<Cli> audits = new ArrayList<>(files.stream()
                .map(file -> audit(
                        "--folds",
                        file,
                        "--disease-names",
                        folder.resolve("diseases.txt"),
                        "--mirna-names",
                        folder.resolve("mirnas.txt")))
                .toList());
        audits.add(audit("--folds", files.get(2)));
        assertThat(audits)
                .allSatisfy(audit -> assertThat(audit.status()).as(audit.err()).isZero());
        assertThat(audits.stream()
                        .map(audit -> words(audit).replaceFirst(".*gets auc (\\S+).*", "$1"))
                        .distinct())
                .singleElement()
                .asString()
                .startsWith("0.");
    }

    @Test
    void aTestPairInItsTrainingFileIsALeakButOneInTwoFoldsIsOnlyReported() throws IOException {
        Function<int[], String> line = pair -> pair[0] + "," + pair[1];
        Path test = listed("test.csv", pairs.subList(0, 50), line);
        Cli leaky = audit("--folds", test, "--training", listed("train.csv", pairs.subList(47, pairs.size()), line));
        assertThat(leaky.status()).as(leaky.err()).isEqualTo(3);
        assertThat(words(leaky)).contains("lists 3 of its fold's 50 test pairs");
        Cli twice = audit("--folds", test, "--folds", listed("second.csv", pairs.subList(48, 100), line));
        assertThat(twice.status()).as(twice.err()).isZero();
        assertThat(words(twice)).contains("an earlier fold tests too: 2.");
    }

    @Test
    void cleanFoldsAreNeverAccused() throws IOException {
        List<Object> arguments = new ArrayList<>();
        for (int fold : List.of(2, 0, 1)) {
            List<String> test = new ArrayList<>(List.of("disease,mirna,fold,label"));
            List<String> train = new ArrayList<>(test);
            for (int cell = 0; cell < 30 * 40; cell++) {
                String pair = (cell / 40 + 1) + "," + (cell % 40 + 1) + ",";
                boolean positive = known[cell / 40][cell % 40];
                if (cell % 3 == fold || !positive) {
                    test.add(pair + fold + (positive ? ",1" : ",0"));
                }
                // To the paper's training, a test pair is one more zero.
                train.add(pair
                        + (cell % 3 == fold ? (fold + 1) % 3 : cell % 3)
                        + (positive && cell % 3 != fold ? ",1" : ",0"));
            }
            arguments.addAll(List.of(
                    "--folds",
                    Files.write(folder.resolve("test" + fold + ".csv"), test),
                    "--training",
                    Files.write(folder.resolve("train" + fold + ".csv"), train)));
        }
        Cli clean = audit(arguments.toArray());
        assertThat(clean.status()).as(clean.err()).isZero();
        Collections.swap(arguments, 3, 7);
        assertThat(audit(arguments.toArray()).err()).contains("in the same order");
    }

    @ParameterizedTest
    @CsvSource({
        "--claim=aupr=0.5,average-precision",
        "--claim=auc=95,takes a share",
        "--training=x.txt,Give --folds",
        "--set=protocol.fold=3,folds"
    })
    void aFaultyRequestGivesStatusTwo(String argument, String message) {
        Cli audit = audit(argument);
        assertThat(audit.status()).isEqualTo(2);
        assertThat(audit.err()).contains(message).doesNotContain("audit.yaml");
    }

    @Test
    void repeatedPairsAreCountedAndThePageAsksTheReviewerNothing() throws IOException {
        Function<int[], String> line = pair -> "illness" + pair[0] + ",hsa-mir-" + (100 + pair[1]);
        Path once = listed("once.csv", pairs, line);
        Path twice = listed(
                "twice.csv",
                Stream.concat(pairs.stream(), pairs.stream().limit(3)).toList(),
                line);

        assertThat(words(Cli.run("audit", once, "--out", folder.resolve("once.html"))))
                .contains("No pair is listed twice");
        assertThat(words(Cli.run("audit", twice, "--out", folder.resolve("twice.html"))))
                .contains("3 repeated pairs")
                .doesNotContain("No pair is listed twice");
        assertThat(audit("--disease-similarity", "other=" + folder.resolve("other.txt"))
                        .status())
                .isZero();
        assertThat(folder.resolve("audit.html"))
                .content()
                .contains("other.txt")
                .doesNotContain("from-associations", "file-other");
    }

    @Test
    void aPageThatWouldReplaceAnInputIsRefusedBeforeAnyFit() throws IOException {
        Path folds = listed("audit.html", pairs.subList(0, 50), pair -> pair[0] + "," + pair[1]);

        Cli audit = audit("--folds", folds);

        assertThat(audit.err()).contains("would overwrite this input");
        assertThat(audit.out()).isEmpty();
    }

    @Test
    void aKernelOfAFoldsTrainingPairsIsNotAccusedButOneOfAllPairsIs() throws IOException {
        List<int[]> tested = pairs.subList(0, 3);
        Path test = listed("test.csv", tested, pair -> pair[0] + "," + pair[1]);
        tested.forEach(pair -> known[pair[0]][pair[1]] = false);
        matrix("fair.txt", 30, (i, j) -> shared(i, j) / Math.sqrt(shared(i, i) * shared(j, j)));
        Function<String, Cli> withFolds = file -> audit(
                "--disease-similarity",
                "k=" + folder.resolve(file),
                "--folds",
                test,
                "--set",
                "protocol.first=disease",
                "--set",
                "protocol.index-base=0");

        Cli fair = withFolds.apply("fair.txt");
        Cli leaky = withFolds.apply("shared.txt");

        assertThat(fair.status()).as(fair.err()).isZero();
        assertThat(words(fair))
                .contains("matches a kernel of the training pairs that go with test.csv", "No leak was shown");
        assertThat(leaky.status()).isEqualTo(3);

        // With those three pairs set aside for validation, the same kernel holds the test pairs.
        Function<int[], String> line = pair -> pair[0] + "," + pair[1];
        Cli withTheTest = audit(
                "--disease-similarity",
                "k=" + folder.resolve("fair.txt"),
                "--folds",
                listed("others.csv", pairs.subList(3, 23), line),
                "--training",
                listed("train.csv", pairs.subList(23, pairs.size()), line));
        assertThat(words(withTheTest))
                .as(withTheTest.err())
                .contains("These files leak", "the training and the test pairs");

        // With those three tested and others set aside, it does not.
        Cli withValidation = audit(
                "--disease-similarity",
                "k=" + folder.resolve("fair.txt"),
                "--folds",
                test,
                "--training",
                folder.resolve("train.csv"),
                "--set",
                "protocol.first=disease",
                "--set",
                "protocol.index-base=0");
        assertThat(words(withValidation))
                .as(withValidation.err())
                .contains("No leak was shown", "all pairs but those of test.csv");
    }

    @ParameterizedTest
    @CsvSource({"split,test,train", "is_test,1,0", "train_mask,0,1", "role,test,train", "subset,test_data,train_data"})
    void oneTableWithAColumnOfTrainAndTestIsItsTestRows(String header, String test, String train) throws IOException {
        Function<int[], String> line = pair -> pair[0] + "," + pair[1];
        List<String> rows = new ArrayList<>(List.of("disease,mirna," + header));
        pairs.subList(48, pairs.size()).forEach(pair -> rows.add(line.apply(pair) + "," + train));
        pairs.subList(0, 50).forEach(pair -> rows.add(line.apply(pair) + "," + test));

        Cli marked = audit("--folds", Files.write(folder.resolve("both.csv"), rows));

        assertThat(auc(marked)).isEqualTo(auc(audit("--folds", listed("test.csv", pairs.subList(0, 50), line))));
        assertThat(words(marked))
                .contains("lists 2 of its fold's 50 test pairs", "on line " + (rows.size() - 1) + " of both.csv");
    }

    private static String auc(Cli audit) {
        assertThat(words(audit)).as(audit.err()).contains("gets auc");
        return words(audit).replaceFirst(".*gets auc (\\S+).*", "$1");
    }

    @Test
    void aNameThatIsListedTwiceMakesTwinsAndNoLeak() throws IOException {
        Path names = Files.write(
                folder.resolve("twice.txt"),
                IntStream.range(0, 30).mapToObj(d -> "illness" + d % 25).toList());
        Function<int[], String> line = pair -> pair[0] + "," + pair[1];
        List<int[]> first = pairs.stream().filter(pair -> pair[0] < 5).toList();
        List<int[]> second = pairs.subList(first.size(), pairs.size());
        long twins = first.stream().filter(pair -> known[pair[0] + 25][pair[1]]).count();
        Path one = listed("one.csv", first, line);
        Path two = listed("two.csv", second, line);

        Cli audit = audit("--disease-names", names, "--folds", one, two, "--training", two, one);

        assertThat(twins).isPositive();
        assertThat(audit.status()).as(audit.err()).isZero();
        assertThat(words(audit))
                .contains("No pair is tested in two folds", "given-folds", "training file: " + 2 * twins + ".");
    }

    @Test
    void testRowsOfUnknownPairsThatTrainingListsTooAreCounted() throws IOException {
        List<String> rows = new ArrayList<>();
        IntStream.range(0, 40).forEach(m -> rows.add("3," + m + (known[3][m] ? ",1" : ",-1")));
        Path test = Files.write(folder.resolve("test.csv"), rows);
        rows.removeIf(row -> row.endsWith(",1"));
        int negatives = rows.size();
        pairs.stream().filter(pair -> pair[0] != 3).forEach(pair -> rows.add(pair[0] + "," + pair[1] + ",1"));

        Cli audit = audit("--folds", test, "--training", Files.write(folder.resolve("train.csv"), rows));

        assertThat(words(audit)).as(audit.err()).contains("training file lists too: " + negatives + ".");
    }

    @Test
    void aMatrixsFaultIsMendedByTheOptionThatItsMessageGives() throws IOException {
        matrix("lopsided.txt", 30, (i, j) -> i.equals(j) ? 1.0 : (i < j ? 0.6 : 0.1) + 1.0 / (4 + i + 2 * j));
        String matrix = "gip=" + folder.resolve("lopsided.txt");

        String option = audit("--disease-similarity", matrix).err().replaceFirst("(?s).*--set\\s+(\\S+=true).*", "$1");

        Cli mended = audit("--disease-similarity", matrix, "--set", option);
        assertThat(mended.status()).as(mended.err()).isZero();
    }
}
