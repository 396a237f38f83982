package io.mda.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.InputException;
import io.mda.linalg.Backend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    static final Path SAMPLE = Path.of("mda-cli/src/test/resources/released-0.1.0/baseline.json");

    @TempDir
    Path scratch;

    @Test
    void aBaselineOfTheFirstFormatStillOpensAndRoundTrips() throws IOException {
        Baseline baseline = Baseline.read(SAMPLE);
        Measurement stored =
                baseline.find(new Case("qimcmda", "20x30", Backend.OJALGO)).orElseThrow();

        assertThat(stored.steady()).containsEntry("iterations", 100.0);
        assertThat(Timing.relative(stored.forks()).value()).isCloseTo(3.68, within(0.005));
        baseline.write(scratch.resolve("copy.json"));
        assertThat(Baseline.read(scratch.resolve("copy.json"))).isEqualTo(baseline);
    }

    @Test
    void aBaselineSavedByAWindowsEditorIsTheSame() throws IOException {
        Path file = Files.writeString(
                scratch.resolve("b.json"), "\uFEFF" + Files.readString(SAMPLE).replace("\n", "\r\n"));
        assertThat(Baseline.read(file)).isEqualTo(Baseline.read(SAMPLE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"mdaBaseline\" : 1|\"mdaBaseline\" : 3|has format 3",
                "mdaBaseline|other|not a baseline",
                "[ ],|[ ]|b.json:6",
                "\"steady\"|\"other\"|damaged",
                "23896.0|null|damaged",
                "0.007636,|-0.007636,|positive time"
            })
    void aDamagedBaselineIsRefused(String from, String to, String message) throws IOException {
        Path file = Files.writeString(
                scratch.resolve("b.json"), Files.readString(SAMPLE).replace(from, to));
        assertThatThrownBy(() -> Baseline.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("b.json", message);
    }

    @Test
    void savingNeverReplacesAnotherKindOfFile() throws IOException {
        Path spec = Files.writeString(scratch.resolve("study.yaml"), "datasets: [synthetic]");
        assertThatThrownBy(() -> Baseline.checkTarget(spec)).hasMessageContaining("will not replace");
        assertThat(spec).hasContent("datasets: [synthetic]");
    }

    @Test
    void aHistoryIsOnlyAddedToAndRefusesAnyOtherFile() throws IOException {
        Baseline run = Baseline.read(SAMPLE);
        BenchHistory history = new BenchHistory(scratch.resolve("new/history.jsonl"));
        assertThat(history.runs()).isEmpty();
        history.add(run);
        // An editor may drop the last line's end.
        Files.writeString(history.file(), Files.readString(history.file()).strip());
        history.add(run);

        assertThat(history.runs()).containsExactly(run, run);
        assertThatThrownBy(() -> new BenchHistory(SAMPLE).runs())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("baseline.json:1: this is not a history");
    }
}
