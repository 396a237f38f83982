package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Plugin;
import io.mda.cli.scaffold.Installation;
import io.mda.eval.Mda;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses a mock checkout. The script {@code mda-dist/src/test/new-user} builds a project with the real Maven. */
class NewPluginCommandTest {
    private static final String JAR = "repository/io/mda/mda-api/%1$s/mda-api-%1$s.jar";

    @TempDir
    Path folder;

    private Path home;
    private Path project;
    private String version;

    @BeforeEach
    void mockACheckout() throws IOException {
        home = folder.resolve("home");
        project = folder.resolve("my project");
        System.setProperty("mda.home", home.toString());
        version = Installation.current().version();
        for (String module : List.of("mda-api", "mda-testkit", "mda-cli", "mda-spark")) {
            put(home.resolve(module + "/pom.xml"));
            put(home.resolve(module + "/target/" + module + (module.equals("mda-cli") ? "" : "-" + version) + ".jar"));
        }
        put(home.resolve("mda-api/target/mda-api-" + version + "-sources.jar"));
        for (String file : List.of("pom.xml", "mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties")) {
            put(home.resolve(file));
        }
    }

    @AfterEach
    void forgetIt() {
        System.clearProperty("mda.home");
    }

    private static void put(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "abc");
    }

    @ParameterizedTest
    @CsvSource({"my-method, MyMethodPredictor", "predictor, PredictorPredictor", "v1.2-predictor, V12Predictor"})
    void theProjectCompilesAndPassesItsTests(String id, String name) throws Exception {
        assertThat(Cli.run("new-plugin", id, "--out", project).out()).contains(name + ".java");
        try (URLClassLoader loader = Compiled.from(project.resolve("src"), project.resolve("src/main/resources"))) {
            assertThat(Compiled.runTests(loader.loadClass("org.example." + name + "Test")))
                    .contains("isListedInItsServiceFile", "theUnknownPairGetsItsNeighboursVotes");
            Plugin<?> plugin = (Plugin<?>)
                    loader.loadClass("org.example." + name).getConstructor().newInstance();
            assertThat(Mda.builder().plugin(plugin).build().read(project.resolve("experiment.yaml")))
                    .isNotNull();
        }
    }

    @Test
    void theProjectCarriesAWrapperAndMdasArtifacts() {
        assertThat(Cli.run("new-plugin", "mine", "--out", project).status()).isZero();
        assertThat(project.resolve("mvnw")).isExecutable();
        assertThat(project.resolve("pom.xml")).content().contains(version).doesNotContain("{{");
        // The SHA-1 of "abc" is the standard's own example.
        assertThat(project.resolve(JAR.formatted(version) + ".sha1"))
                .hasContent("a9993e364706816aba3e25717850c26c9cd0d89d");
        assertThat(project.resolve("repository/io/mda").toFile().list())
                .containsExactlyInAnyOrder("mda-parent", "mda-api", "mda-testkit", "mda-cli");
    }

    @Test
    void aMissingJarIsNamedBeforeAnythingIsWritten() throws IOException {
        Files.delete(home.resolve("mda-testkit/target/mda-testkit-" + version + ".jar"));
        Cli result = Cli.run("new-plugin", "mine", "--out", project);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("mda-testkit", "./mvnw package");
        assertThat(project).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"My Method, my-method", "MyGnn_2, my-gnn-2", "../up, --out", "2fast, a letter", "gip, built-in"})
    void aNameThatCannotBeAnIdIsRefused(String name, String advice) {
        Cli result = Cli.run("new-plugin", name, "--out", project);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(advice);
        assertThat(project).doesNotExist();
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        Path own = project.resolve("pom.xml");
        put(own);
        for (Path out : List.of(project, own)) {
            Cli result = Cli.run("new-plugin", "mine", "--out", out);
            assertThat(result.status()).isEqualTo(2);
            assertThat(result.err()).contains(out + ": exists");
        }
        assertThat(own).hasContent("abc");
    }
}
