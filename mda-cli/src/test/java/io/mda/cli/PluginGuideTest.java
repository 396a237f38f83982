package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Side;
import io.mda.eval.Mda;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles every Java block of the plugin guide, as it is printed, and runs it. */
class PluginGuideTest {
    private static final Pattern BLOCK = Pattern.compile("```java\n(.*?class (\\w+).*?)```", Pattern.DOTALL);

    private static URLClassLoader loader;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        Matcher blocks = BLOCK.matcher(Files.readString(Path.of("docs/plugins.md")));
        while (blocks.find()) {
            Files.writeString(folder.resolve(blocks.group(2) + ".java"), blocks.group(1));
        }
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve("io.mda.api.Predictor"), "Vote");
        loader = Compiled.from(folder, folder);
    }

    @AfterAll
    static void unload() throws IOException {
        loader.close();
    }

    @Test
    void itsPredictorPassesItsTest() throws ReflectiveOperationException {
        assertThat(Compiled.runTests(loader.loadClass("VoteTest"))).contains("isDeterministic");
    }

    @Test
    void itsProgramPrintsTenCandidates() throws ReflectiveOperationException {
        String disease =
                Mda.create().dataset("synthetic").entities(Side.DISEASE).name(0);
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            loader.loadClass("Top").getMethod("main", String[].class).invoke(null, (Object)
                    new String[] {"synthetic", disease});
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8).lines())
                .hasSize(10)
                .doesNotHaveDuplicates()
                .allMatch(line -> line.matches("\\S+\t-?\\d.*"));
    }
}
