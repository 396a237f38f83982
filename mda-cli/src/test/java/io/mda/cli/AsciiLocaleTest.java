package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java started under {@code LC_ALL=C} with no launcher. The commands are in a script, to need no locale of the test. */
@EnabledOnOs(OS.LINUX)
class AsciiLocaleTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mda predict --dataset synthetic --disease Sjögren       | Sj??gren
            mda inspect données.tsv                                 | donn??es.tsv
            mkdir été; cd été; mda run ../named.yaml                | ??t??
            mda run named.yaml                                      | étude
            mda run reads.yaml                                      | reads.yaml:2
            export MDA_DATA_DIR=données; mda inspect hmdd-2.0       | es' cannot be a path
            """)
    void lettersThatJavaCannotHoldAreRefusedWithTheRemedy(String command, String culprit)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("named.yaml"), "name: étude\ndatasets: [synthetic]\npredictors: [degree]\n");
        Files.writeString(
                folder.resolve("reads.yaml"),
                "predictors: [degree]\ndatasets: [{type: files, associations: données.tsv}]\n");
        Files.writeString(
                folder.resolve("script"),
                "mda() { \"$JAVA\" -XX:TieredStopAtLevel=1 io.mda.cli.Main \"$@\"; }\n" + command);
        ProcessBuilder shell =
                new ProcessBuilder("sh", "script").directory(folder.toFile()).redirectErrorStream(true);
        shell.environment().put("LC_ALL", "C");
        shell.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = shell.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(culprit, "LC_ALL=C.UTF-8")
                .doesNotContain("Exception");
        assertThat(process.waitFor()).isEqualTo(Main.BAD_INPUT);
    }
}
