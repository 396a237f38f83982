package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the command of every {@code console} block of the manual, and looks for the lines that the block shows. */
class ManualCommandsTest {
    private static final Pattern BLOCK = Pattern.compile("```console\n\\$ \\./mda (.*?)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    /** Several pages show the same command. */
    private static final Map<String, Cli> RESULTS = new HashMap<>();

    static List<Arguments> blocks() throws IOException {
        List<Arguments> blocks = new ArrayList<>();
        for (Path page : ManualLinksTest.pages()) {
            BLOCK.matcher(Files.readString(page))
                    .results()
                    .forEach(block -> blocks.add(Arguments.of(page, block.group(1), block.group(2))));
        }
        return blocks;
    }

    /** A time differs from run to run, and memory and threads from one machine to the next, so only the words count. */
    private static String words(String text) {
        return text.replaceAll("\\d[\\d,.]*", "0").replaceAll("\\s+", " ").strip();
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("blocks")
    void aCommandPrintsWhatTheManualShows(Path page, String command, String shown, @TempDir Path folder) {
        List<Object> arguments = new ArrayList<>(WORD.matcher(command)
                .results()
                .map(word -> Stream.of(1, 2, 3)
                        .map(word::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .toList());
        if (command.startsWith("run ")) {
            arguments.addAll(List.of("--out", folder));
        }

        Cli result = RESULTS.computeIfAbsent(command, any -> Cli.run(arguments.toArray()));

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(words(result.out()))
                .as("%s", page)
                .containsSubsequence(shown.lines()
                        .filter(line -> !line.isBlank() && !line.strip().equals("..."))
                        .map(ManualCommandsTest::words)
                        .toList());
    }
}
