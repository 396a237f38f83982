package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Matrix;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Score files that have the right shape, and still are not what they should be. The entities' names are numbers, and the matrix is square. */
class MisplacedScoresTest {
    private static final int SIZE = 30;

    @TempDir
    Path folder;

    @BeforeEach
    void export() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Files.write(
                folder.resolve("pairs.csv"),
                Stream.concat(
                                Stream.of("disease,mirna"),
                                IntStream.range(0, SIZE * SIZE)
                                        .filter(cell -> cell % 31 == 1 || random.nextInt(4) == 0)
                                        .mapToObj(cell -> (1 + cell / SIZE) + "," + (1 + cell % SIZE)))
                        .toList());
        assertThat(Cli.run("export", spec(""), "--out", folder.resolve("ex")).status())
                .isZero();
    }

    private Path spec(String more) throws IOException {
        return Files.writeString(
                folder.resolve("spec.yaml"),
                "datasets: {type: files, associations: pairs.csv}\nprotocols: {type: k-fold, folds: 3}\nmetrics: auc\npredictors: {type: scores, folder: ex"
                        + more + "}");
    }

    private Path fold(int number) {
        return folder.resolve("ex/files/k-fold/1-" + number);
    }

    /** Scores a fold's training pairs highest, as most methods do, with the same noise in every fold. */
    private Matrix scores(int fold) throws IOException {
        List<String> rows = Files.readAllLines(fold(fold).resolve("associations.csv"));
        return Matrix.of(
                SIZE,
                SIZE,
                (d, m) -> rows.get(d).charAt(2 * m) - '0' + new SplittableRandom(d * SIZE + m).nextDouble());
    }

    /** With a first number, it adds the labels that pandas (0) or R (1) would. */
    private void save(int fold, Matrix.Cells scores, int first) throws IOException {
        List<String> lines = new ArrayList<>();
        if (first >= 0) {
            lines.add(IntStream.range(first, first + SIZE)
                    .mapToObj(m -> (first == 1 ? ",V" : ",") + m)
                    .collect(Collectors.joining()));
        }
        for (int d = 0; d < SIZE; d++) {
            int row = d;
            lines.add((first < 0 ? "" : first + d + ",")
                    + IntStream.range(0, SIZE)
                            .mapToObj(m -> "" + scores.at(row, m))
                            .collect(Collectors.joining(",")));
        }
        Files.write(fold(fold).resolve("scores.csv"), lines);
    }

    private Cli run(String more) throws IOException {
        return Cli.run("run", spec(more), "--out", folder.resolve("out"));
    }

    @Test
    void labelsThatOnlyCountArePositions() throws IOException {
        Set<String> summaries = new HashSet<>();
        for (int first : List.of(-1, 0, 1)) {
            for (int fold = 1; fold <= 3; fold++) {
                save(fold, scores(fold)::get, first);
            }
            assertThat(run("").status()).isZero();
            summaries.add(Files.readString(folder.resolve("out/summary.tsv")));
        }
        assertThat(summaries).hasSize(1);
    }

    @Test
    void aTransposedFileIsAskedAbout() throws IOException {
        for (int fold = 1; fold <= 3; fold++) {
            Matrix scores = scores(fold);
            save(fold, (d, m) -> scores.get(m, d), -1);
        }
        Cli asked = run("");

        assertThat(asked.status()).isEqualTo(2);
        assertThat(asked.err()).contains("scores.csv", "Is it transposed?", "confirmed: true");
        assertThat(run(", confirmed: true").status()).isZero();
    }

    @Test
    void aSiblingsFileIsAskedAbout() throws IOException {
        save(1, scores(2)::get, -1);
        save(2, scores(1)::get, -1);
        save(3, scores(3)::get, -1);
        Cli asked = run("");

        assertThat(asked.status()).isEqualTo(2);
        assertThat(asked.err())
                .contains("looks like the scores of split 1-2", "looks like the scores of split 1-1")
                .doesNotContain("1-3");
    }

    @Test
    void filesThatWereAllMadeFromOneFoldAreAskedAbout() throws IOException {
        Matrix scores = scores(1);
        for (int fold = 1; fold <= 3; fold++) {
            int jitter = fold;
            save(fold, (d, m) -> scores.get(d, m) + 1e-6 * jitter, -1);
        }

        assertThat(run("").err())
                .containsPattern("1-2.scores.csv looks like the scores of split 1-1")
                .containsPattern("1-3.scores.csv looks like the scores of split 1-1");
    }

    @Test
    void aTransposedFileIsAskedAboutEvenWithNamesIfBothSidesHaveTheSame() throws IOException {
        for (int fold = 1; fold <= 3; fold++) {
            Matrix scores = scores(fold);
            List<String> names = Files.readAllLines(fold(fold).resolve("diseases.txt"));
            Files.write(
                    fold(fold).resolve("scores.csv"),
                    Stream.concat(
                                    Stream.of("," + String.join(",", names)),
                                    IntStream.range(0, SIZE)
                                            .mapToObj(m -> names.get(m)
                                                    + IntStream.range(0, SIZE)
                                                            .mapToObj(d -> "," + scores.get(d, m))
                                                            .collect(Collectors.joining())))
                            .toList());
        }

        assertThat(run("").err()).contains("Is it transposed?");
    }

    @Test
    void zerosForANewDiseaseAreNoFault() throws IOException {
        String cold = "protocols={type: new-disease, name: k-fold, folds: 15}";
        Cli.run("export", spec(""), "--set", cold, "--out", folder.resolve("cold"));
        for (int fold = 1; fold <= 15; fold++) {
            Path own = folder.resolve("cold/files/k-fold/1-" + fold);
            Files.write(
                    own.resolve("scores.csv"),
                    Files.readAllLines(own.resolve("associations.csv")).stream()
                            .map(row ->
                                    row.contains("1") ? row.replace('1', '2').replace('0', '1') : row)
                            .toList());
        }

        Cli checked = Cli.run(
                "check",
                spec(""),
                "--set",
                cold,
                "--set",
                "predictors={type: scores, folder: '" + folder.resolve("cold") + "'}");

        assertThat(checked.status()).as(checked.err()).isZero();
    }
}
