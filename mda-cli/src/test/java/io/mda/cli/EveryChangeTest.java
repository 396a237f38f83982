package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Crosses each kind of change with both stores of fits: the run folder, and the cache that {@code predict} uses. */
class EveryChangeTest {
    private static final String SOURCE = """
        import io.mda.api.*;
        import java.nio.file.*;
        public class Logged implements Predictor<Logged.Parameters> {
            public record Parameters(@Parameter(doc = "A file.") Path file, @Parameter(doc = "A folder.") Path folder,
                                     @Parameter(doc = "A term.") int shift) {}
            public About about() { return About.of("logged", "Is slow enough to keep, and logs its fits. VERSION"); }
            public Prediction predict(Training training, Parameters given) {
                try {
                    Thread.sleep(45);
                    Files.writeString(Path.of(System.getProperty("logged.fits")), "x", StandardOpenOption.APPEND);
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
                return Prediction.of(training.scores(PredictorSpec.of("degree")));
            }
        }""";

    private static final String SPEC = """
        seed: 1
        datasets: {type: files, name: mine, associations: pairs.csv, disease-similarities: {own: {path: own.csv, from-associations: false}},
                   mirna-features: {own: {path: features.csv, from-associations: false}}}
        predictors: [{type: logged, name: first, file: weights.txt, folder: linked, shift: 1}]
        protocols: {type: k-fold, folds: 2}
        """;

    @TempDir
    static Path jars;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile() throws IOException {
        for (String version : List.of("1", "2")) {
            PluginJar.of(
                    Files.createDirectory(jars.resolve(version)),
                    "Logged",
                    Predictor.class,
                    SOURCE.replace("VERSION", version));
        }
    }

    @BeforeEach
    void write() throws IOException {
        System.setProperty("mda.cache", folder.resolve("cache").toString());
        System.setProperty("logged.fits", folder.resolve("fits").toString());
        Files.copy(jars.resolve("1/Logged.jar"), folder.resolve("Logged.jar"));
        Files.writeString(folder.resolve("spec.yaml"), SPEC);
        Files.writeString(folder.resolve("pairs.csv"), "disease,mirna\nA,m1\nA,m2\nB,m2\nC,m3\n");
        Files.writeString(folder.resolve("own.csv"), ",A,B,C\nA,1,0.25,0\nB,0.25,1,0\nC,0,0,1\n");
        Files.writeString(folder.resolve("features.csv"), "name,x,y\nm1,0.25,1\nm2,2,3\nm3,4,5\n");
        Files.writeString(folder.resolve("weights.txt"), "1");
        Files.writeString(Files.createDirectories(folder.resolve("model/deep")).resolve("a.txt"), "1");
        Files.writeString(Files.createDirectory(folder.resolve("elsewhere")).resolve("b.txt"), "1");
        Files.createSymbolicLink(folder.resolve("linked"), folder.resolve("model"));
        Files.createSymbolicLink(folder.resolve("model/inner-link"), folder.resolve("elsewhere"));
    }

    @AfterEach
    void forget() {
        System.clearProperty("mda.cache");
        System.clearProperty("logged.fits");
    }

    private long fits(String store) throws IOException {
        Files.writeString(folder.resolve("fits"), "");
        Path spec = folder.resolve("spec.yaml");
        Stream<Object> command = store.equals("run folder")
                ? Stream.of("run", spec, "--out", folder.resolve("out"))
                : Stream.of("predict", "--spec", spec, "--all");
        Cli result = Cli.run(Stream.concat(command, Stream.of("--plugins", folder.resolve("Logged.jar")))
                .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return Files.size(folder.resolve("fits"));
    }

    /** A change is a text replaced in a file, or a file that is new. */
    @ParameterizedTest(name = "{0}")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Symbolic links need a privilege there")
    @CsvSource(delimiter = '|', textBlock = """
        a parameter                     | true  | spec.yaml        | shift: 1    | shift: 2
        the seed                        | true  | spec.yaml        | seed: 1     | seed: 2
        what a file is declared to be   | true  | spec.yaml        | false}},    | true}},
        a pair                          | true  | pairs.csv        | B,m2        | B,m1
        a similarity                    | true  | own.csv          | 0.25        | 0.35
        a feature                       | true  | features.csv     | 0.25        | 0.35
        a plugin's file                 | true  | weights.txt      | 1           | 2
        a file in a linked folder       | true  | model/deep/a.txt | 1           | 2
        a file behind a link within it  | true  | elsewhere/b.txt  | 1           | 2
        a new file in it                | true  | model/new.txt    |             | 1
        the plugin's jar                | true  | Logged.jar       |             |
        a file's time                   | false | weights.txt      | 1           | 1
        the order of rows               | false | pairs.csv        | A,m1/A,m2   | A,m2/A,m1
        the path of the same folder     | false | spec.yaml        | linked      | model
        the predictor's name            | false | spec.yaml        | name: first | name: second
        the dataset's name              | false | spec.yaml        | name: mine  | name: ours
        """)
    void aFitIsMadeAgainJustWhenWhatItDependsOnChanges(
            String change, boolean matters, String name, String before, String after) throws IOException {
        List<String> stores = List.of("run folder", "cache");
        for (String store : stores) {
            assertThat(fits(store)).as("at first, %s", store).isPositive();
        }
        Path file = folder.resolve(name);
        if (name.endsWith(".jar")) {
            Files.copy(jars.resolve("2/Logged.jar"), file, StandardCopyOption.REPLACE_EXISTING);
        } else {
            Files.writeString(
                    file,
                    before == null
                            ? after
                            : Files.readString(file).replace(before.replace('/', '\n'), after.replace('/', '\n')));
        }
        for (String store : stores) {
            assertThat(fits(store) > 0)
                    .as("fitted again after a change of %s, %s", change, store)
                    .isEqualTo(matters);
        }
    }
}
