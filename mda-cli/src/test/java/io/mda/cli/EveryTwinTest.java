package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.DatasetSpec;
import io.mda.api.Entities;
import io.mda.api.NoParameters;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.spec.plugin.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crosses twins, which are one pair under synonyms, with every installed protocol and every question. */
class EveryTwinTest {
    /** Each of the first six diseases, and the first miRNA, is in the file under two names. */
    private static final List<List<String>> DISEASES = List.of(
            List.of("Lung Neoplasms", "Neoplasms, Lung"),
            List.of("Brain Injuries", "Brain Injury"),
            List.of("Carcinoma, Hepatocellular", "HCC"),
            List.of("Breast Neoplasms", "breast cancer"),
            List.of("Acute Gout", "Gout, Acute"),
            List.of("Crohn Disease", "Crohn's Disease"),
            List.of("Asthma"),
            List.of("Mumps"),
            List.of("Sepsis"),
            List.of("Stroke"));

    private static final int MIRNAS = 12;

    /** What a protocol needs, beside its id. */
    private static final Map<String, String> PARAMETERS = Map.of(
            "by-date",
            ", before: 2015",
            "given-folds",
            ", file: folds.tsv",
            "later-release",
            ", source: {type: files, associations: later.tsv}",
            "new-both",
            ", folds: 2",
            "new-disease",
            ", folds: 3",
            "new-mirna",
            ", folds: 3");

    @TempDir
    Path folder;

    private static String mirna(int number, SplittableRandom random) {
        return (number == 0 && random.nextBoolean() ? "miR-" : "hsa-mir-") + (9000 + number);
    }

    /** Gives all names of a disease, or of a miRNA, one text. */
    private static String meaning(String name) {
        return DISEASES.stream()
                .filter(names -> names.contains(name))
                .map(names -> names.get(0))
                .findAny()
                .orElse(name.replace("miR-", "hsa-mir-"));
    }

    private static String meaning(Associations known, Pair pair) {
        return meaning(known.entities(Side.DISEASE).name(pair.disease())) + "+"
                + meaning(known.entities(Side.MIRNA).name(pair.mirna()));
    }

    @BeforeEach
    void write() throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        StringBuilder pairs = new StringBuilder("disease\tmirna\tstudy\tyear\n");
        StringBuilder later = new StringBuilder("disease\tmirna\n");
        StringBuilder folds = new StringBuilder("disease\tmirna\tfold\n");
        for (List<String> names : DISEASES) {
            for (int number = 0; number < MIRNAS; number++) {
                for (String name : names) {
                    String pair = name + "\t" + mirna(number, random);
                    if (random.nextDouble() < 0.45) {
                        pairs.append(pair + "\ts" + random.nextInt(40) + "\t" + random.nextInt(2008, 2019) + "\n");
                        folds.append(name.equals(names.get(0)) && number % 3 == 1 ? pair + "\t1\n" : "");
                    } else if (random.nextBoolean()) {
                        later.append(pair + "\n");
                    }
                }
            }
        }
        Files.writeString(folder.resolve("pairs.tsv"), pairs);
        Files.writeString(folder.resolve("later.tsv"), later);
        Files.writeString(folder.resolve("folds.tsv"), folds);
    }

    /** A user's files come with no split, so {@code published-split} has a test of its own. */
    static Stream<String> protocols() {
        return Mda.create().registry().ids(Kind.PROTOCOL).stream().filter(id -> !id.equals("published-split"));
    }

    private record WithSplit(Dataset dataset) implements DatasetSource<NoParameters> {
        @Override
        public About about() {
            return About.of("with-split", "Holds out every third pair.");
        }

        @Override
        public Dataset load(NoParameters parameters, long seed) {
            List<Pair> pairs = dataset.associations().pairs();
            return dataset.splitAs(new Split(
                    1,
                    1,
                    IntStream.range(0, pairs.size() / 3)
                            .mapToObj(i -> pairs.get(3 * i))
                            .toList()));
        }
    }

    @Test
    void aPublishedSplitHidesItsTwinsToo() throws IOException {
        Mda mda = Mda.builder()
                .plugin(new WithSplit(plan("k-fold").datasets().get(0)))
                .build();
        Path spec = Files.writeString(
                folder.resolve("published.yaml"),
                "predictors: degree\ndatasets: with-split\nprotocols: published-split");
        assertThat(leaks(mda.plan(mda.read(spec)))).isZero();
    }

    private Plan plan(String protocol) throws IOException {
        Mda mda = Mda.create();
        return mda.plan(mda.read(Files.writeString(
                folder.resolve("spec.yaml"),
                "predictors: degree\ndatasets: {type: files, associations: pairs.tsv}\nprotocols: " + protocol)));
    }

    /** Counts the test pairs whose meaning training has too. */
    private static long leaks(Plan plan) {
        Associations all = plan.datasets().get(0).associations();
        return plan.tasks(plan.trials().get(0), false).stream()
                .mapToLong(task -> {
                    Associations training = plan.job().training(task).associations();
                    Set<String> seen = training.pairs().stream()
                            .map(pair -> meaning(training, pair))
                            .collect(Collectors.toSet());
                    return task.split().heldOut().stream()
                            .filter(pair -> seen.contains(meaning(all, pair)))
                            .count();
                })
                .sum();
    }

    @ParameterizedTest
    @MethodSource("protocols")
    void noProtocolTrainsOnATwinOfATestPair(String id) throws IOException {
        assertThat(leaks(plan("{type: " + id + PARAMETERS.getOrDefault(id, "") + "}")))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"new-disease, DISEASE", "new-mirna, MIRNA", "new-both, DISEASE", "new-both, MIRNA"})
    void aNewEntityIsNewUnderAllItsNames(String id, Side side) throws IOException {
        Plan plan = plan("{type: " + id + PARAMETERS.get(id) + "}");
        Entities names = plan.datasets().get(0).entities(side);
        for (Task task : plan.tasks(plan.trials().get(0), false)) {
            Function<Pair, String> entity = pair -> meaning(names.name(pair.on(side)));
            assertThat(plan.job().training(task).associations().pairs())
                    .map(entity)
                    .doesNotContainAnyElementsOf(
                            task.split().heldOut().stream().map(entity).toList());
        }
    }

    @Test
    void aTableThatPlacesItsTwinsIsAppliedAsGivenAndSaysSo() throws IOException {
        List<String> rows = Files.readAllLines(folder.resolve("pairs.tsv"));
        Files.write(
                folder.resolve("all.tsv"),
                IntStream.range(0, rows.size())
                        .mapToObj(i ->
                                rows.get(i).replaceFirst("\t[^\t]*\t[^\t]*$", i == 0 ? "\tfold" : "\t" + (1 + i % 3)))
                        .toList());

        Plan asGiven = plan("{type: given-folds, file: all.tsv}");

        assertThat(leaks(asGiven)).isPositive();
        assertThat(asGiven.trials().get(0).notes()).anyMatch(note -> note.contains("'hide-twins: all'"));
        assertThat(leaks(plan("{type: given-folds, file: all.tsv, hide-twins: all}")))
                .isZero();
    }

    @Test
    void aRunsOwnSplitsKeepTheTwinsThatItTrainedOn() throws IOException {
        long trainedOn = leaks(plan("{type: given-folds, file: folds.tsv, hide-twins: none}"));
        Mda.create().run(folder.resolve("spec.yaml"), folder.resolve("out"));

        try (Stream<Path> written = Files.list(folder.resolve("out/splits"))) {
            assertThat(leaks(plan(
                            "{type: given-folds, file: '" + written.findAny().orElseThrow() + "'}")))
                    .isPositive()
                    .isEqualTo(trainedOn);
        }
    }

    @Test
    void aFilesRowServesAllNamesOfItsDisease() throws IOException {
        Path alike = Files.writeString(
                folder.resolve("alike.tsv"), "a\tb\tvalue\nLung Neoplasms\tMumps\t0.5\nHCC\tMumps\t0.25\n");
        Mda mda = Mda.create();
        Training training = mda.training(mda.dataset(DatasetSpec.of("files")
                .with("associations", folder.resolve("pairs.tsv"))
                .with("disease-similarities.own", alike)));
        Entities diseases = training.entities(Side.DISEASE);

        assertThat(Stream.of(
                                "Lung Neoplasms",
                                "Neoplasms, Lung",
                                "HCC",
                                "Carcinoma, Hepatocellular",
                                "Breast Neoplasms")
                        .map(name -> training.similarity(Side.DISEASE, "own")
                                .get(diseases.index(name), diseases.index("Mumps"))))
                .containsExactly(0.5, 0.5, 0.25, 0.25, 0.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lung Neoplasms", "Neoplasms, Lung", "HCC", "breast cancer", "Crohn's Disease"})
    void aQuestionKnowsWhatIsKnownUnderEveryName(String disease) throws IOException {
        Set<String> known = Files.readAllLines(folder.resolve("pairs.tsv")).stream()
                .map(row -> row.split("\t"))
                .filter(cells -> meaning(cells[0]).equals(meaning(disease)))
                .map(cells -> meaning(cells[1]))
                .collect(Collectors.toSet());

        Path alike = Files.write(
                folder.resolve("alike.tsv"),
                DISEASES.stream()
                        .flatMap(List::stream)
                        .filter(name -> !name.equals("Mumps"))
                        .map(name -> name + "\tMumps\t0.5")
                        .toList());

        assertThat(mirnas("known", "--disease", disease)).hasSameElementsAs(known);
        assertThat(mirnas("predict", "--disease", disease, "--predictor", "degree"))
                .isNotEmpty()
                .doesNotContainAnyElementsOf(known);
        assertThat(mirnas(
                        "predict",
                        "--disease",
                        disease,
                        "--predictor",
                        "degree",
                        "--hide-known",
                        "--disease-similarity",
                        "semantic=" + alike))
                .containsAll(known);
    }

    private List<String> mirnas(Object... words) {
        Cli result = Cli.run(Stream.concat(
                        Stream.of(words), Stream.of("--associations", folder.resolve("pairs.tsv"), "--format", "tsv"))
                .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        int column = List.of(result.out().lines().findFirst().orElseThrow().split("\t"))
                .indexOf("mirna");
        return result.out()
                .lines()
                .skip(1)
                .map(row -> meaning(row.split("\t")[column]))
                .toList();
    }
}
