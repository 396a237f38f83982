package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.DatasetSpec;
import io.mda.api.History;
import io.mda.api.InputException;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.Ranker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crosses every guard of a dataset with every way to a fit. A new guard, or a new command, adds a row. */
class EveryGuardTest {
    /** Each guard has a dataset that it must stop. They come from a jar, since {@code bench} takes datasets by id alone. */
    private static final String SOURCE = """
        import io.mda.api.*;
        import java.util.*;
        import java.util.stream.*;
        public class Guarded implements DatasetSource<NoParameters> {
            public About about() { return About.of("guarded", "Has the fault that a file names."); }
            static Entities named(String label, int size) {
                return Entities.named(label, IntStream.range(0, size).mapToObj(i -> label + (100000 + i)).toList());
            }
            public Dataset load(NoParameters none, long seed) {
                String fault;
                try {
                    fault = java.nio.file.Files.readString(java.nio.file.Path.of("FAULT"));
                } catch (java.io.IOException e) {
                    throw new IllegalStateException(e);
                }
                int size = fault.equals("past-the-limit") ? 20001 : 30;
                Random random = new Random(1);
                List<Pair> pairs = IntStream.range(0, 900).filter(cell -> random.nextInt(4) == 0)
                        .mapToObj(cell -> new Pair(cell / 30, cell % 30)).toList();
                Associations known = Associations.of(named("disease", size), named("miRNA", 30), pairs);
                Matrix a = known.toMatrix();
                Matrix.Cells shared = (i, j) -> IntStream.range(0, 30).mapToDouble(m -> a.get(i, m) * a.get(j, m)).sum();
                Matrix.Cells cosine = (i, j) -> shared.at(i, j) / Math.sqrt(shared.at(i, i) * shared.at(j, j));
                Dataset data = Dataset.of(known);
                return switch (fault) {
                    case "kernel" -> data.offering(Side.DISEASE, "semantic", Offer.of(Similarity.of(Matrix.of(30, 30, cosine))));
                    case "features" -> data.featuring(Side.DISEASE, "profile", new FeatureTable(named("c", 30).names(), a));
                    default -> data;
                };
            }
        }""";

    private static final Map<String, String> GUARDS = Map.of(
            "kernel",
            "the cosine of all pairs",
            "features",
            "hold the associations themselves",
            "past-the-limit",
            "20,000");

    @TempDir
    static Path folder;

    private static Path jar;
    private static Path spec;

    @BeforeAll
    static void install() throws IOException {
        jar = PluginJar.of(
                folder,
                "Guarded",
                DatasetSource.class,
                SOURCE.replace("FAULT", folder.resolve("fault").toString().replace('\\', '/')));
        spec = Files.writeString(folder.resolve("spec.yaml"), "datasets: guarded\npredictors: degree");
    }

    private static Cli command(Object... words) {
        return Cli.run(
                Stream.concat(Stream.of(words), Stream.of("--plugins", jar)).toArray());
    }

    private static Cli program(BiConsumer<Mda, Dataset> use) {
        Mda mda = Mda.builder().plugins(jar).build();
        try {
            use.accept(mda, mda.dataset("guarded"));
            return new Cli(0, "", "");
        } catch (InputException refused) {
            return new Cli(2, "", refused.getMessage());
        }
    }

    private static Map<String, Supplier<Cli>> callers() {
        Map<String, Supplier<Cli>> callers = new TreeMap<>();
        callers.put("run", () -> command("run", spec, "--out", folder.resolve("run")));
        callers.put("check", () -> command("check", spec));
        callers.put("export", () -> command("export", spec, "--out", folder.resolve("export")));
        callers.put("predict", () -> command("predict", "--spec", spec, "--all"));
        callers.put("serve", () -> command("serve", "--spec", spec, "--port", 0));
        callers.put(
                "bench", () -> command("bench", "degree", "--steady", "--dataset", "guarded", "--backend", "ojalgo"));
        callers.put("Mda.fit", () -> program((mda, data) -> mda.fit(data, "degree")));
        callers.put("Mda.training", () -> program(Mda::training));
        callers.put(
                "Mda.fold",
                () -> program((mda, data) -> mda.fold(
                        data, new Split(1, 1, data.associations().pairs().subList(0, 9)))));
        callers.put(
                "Ranker",
                () -> program((mda, data) -> new Ranker(mda, data, PredictorSpec.of("degree")).rank(Query.all())));
        return callers;
    }

    static Stream<Arguments> crossings() {
        return GUARDS.keySet().stream()
                .sorted()
                .flatMap(guard -> callers().keySet().stream().map(caller -> Arguments.of(guard, caller)));
    }

    /** A server that is not stopped runs on, so the time is limited. */
    @ParameterizedTest(name = "{0} x {1}")
    @MethodSource("crossings")
    @Timeout(120)
    void aGuardStopsEveryCaller(String guard, String caller) throws IOException {
        Files.writeString(folder.resolve("fault"), guard);

        Cli result = callers().get(caller).get();

        assertThat(result.status()).as(result.err()).isEqualTo(2);
        assertThat(result.err()).contains(GUARDS.get(guard));
    }

    @Test
    void theSameDatasetWithNoFaultPasses() throws IOException {
        Files.writeString(folder.resolve("fault"), "none");

        callers().forEach((name, caller) -> {
            if (!name.equals("serve")) {
                Cli result = caller.get();
                assertThat(result.status()).as("%s: %s", name, result.err()).isZero();
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "check", "predict"})
    void dataThatIsTooLargeIsRefusedBeforeItIsMade(String name) throws IOException {
        Path huge = Files.writeString(
                folder.resolve("huge.yaml"),
                "datasets: {type: synthetic, diseases: 20000, mirnas: 20000, density: 0.002}\npredictors: scmfmda");
        Map<String, Object[]> words = Map.of(
                "run",
                new Object[] {"run", huge, "--out", folder.resolve("huge")},
                "check",
                new Object[] {"check", huge},
                "predict",
                new Object[] {"predict", "--spec", huge, "--all"});

        assertThat(Cli.run(words.get(name)).err()).contains("This needs about", "MDA_JAVA_OPTS");
    }

    @Test
    void aFoldByDateSeesNoLaterReportAndNoLaterEntity() throws IOException {
        Path pairs = Files.writeString(
                folder.resolve("dated.csv"),
                "disease,mirna,year\nA,m1,2010\nB,m2,2010\nA,m1,2018\nA,m2,2018\nLate,m1,2018\n");
        Mda mda = Mda.create();
        Dataset dataset = mda.dataset(DatasetSpec.of("files").with("associations", pairs));

        Training training = mda.fold(
                        dataset, new History(dataset.associations()).byDate(2015, Double.POSITIVE_INFINITY, 1))
                .training();

        assertThat(training.entities(Side.DISEASE).names()).containsExactly("A", "B");
        assertThat(training.associations().reports())
                .hasSize(2)
                .allMatch(report -> report.period().before(2015));
    }
}
