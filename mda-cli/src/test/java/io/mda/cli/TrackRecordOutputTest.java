package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TrackRecordOutputTest {
    /**
     * Before 2020, each of 4 diseases has 3 miRNAs of its own, and so 9 candidates: a top ten is the whole list. 3 of the 36
     * are found in 2020, so every ranking has a share of 1 in 12.
     */
    private static final double SHARE = 1.0 / 12;

    @TempDir
    Path folder;

    private Cli predict(String header, String options) throws IOException {
        StringBuilder rows = new StringBuilder("disease,mirna," + header + "\n");
        for (int m = 0; m < 12; m++) {
            rows.append("d" + m / 3 + ",m" + m + "," + (2000 + m) + "\n");
        }
        rows.append("d0,m3,2020\nd0,m6,2020\nd1,m9,2020\n");
        Path pairs = Files.writeString(folder.resolve("pairs.csv"), rows);
        Cli result = Cli.run(Stream.concat(Stream.of("predict", "--associations", pairs), Stream.of(options.split(" ")))
                .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    private static String unwrapped(String text) {
        return text.replace("\n  ", " ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --disease d2        | 8.3% of each top ten was reported later, against 8.3% by degree
            --disease d2        | 4 diseases that were about as well studied as this one is now (3 known pairs)
            --mirna m0          | 12 miRNAs that were about as well studied as this one is now (1 known pair)
            --all               | of the top ten of all pairs was reported later
            --all --per-disease | all 4 diseases with a known pair
            """)
    void everyKindOfAnswerStatesItsRecord(String question, String words) throws IOException {
        assertThat(unwrapped(predict("year", question).out()))
                .contains("Track record: trained on the reports before 2020,", "8.3% by chance", words);
    }

    @Test
    void besideRowsItGoesToStandardError() throws IOException {
        Cli result = predict("year", "--disease d2 --format tsv");
        assertThat(result.err()).contains("Track record:");
        assertThat(result.out()).doesNotContain("Track record");
    }

    @Test
    void jsonHoldsItsFigures() throws IOException {
        JsonNode record = JsonMapper.shared()
                .readTree(predict("year", "--disease d2 --format json").out())
                .get("track-record");
        assertThat(record.get("protocol").asString()).isEqualTo("by-date");
        assertThat(record.get("cut-off").asDouble()).isEqualTo(2020);
        assertThat(List.of("found", "degree", "chance"))
                .allSatisfy(key -> assertThat(record.get(key).asDouble()).isCloseTo(SHARE, within(1e-7)));
    }

    @Test
    void withoutDatesStudiesAreHidden() throws IOException {
        assertThat(unwrapped(predict("study", "--all").out()))
                .contains("trained without the studies that gave a fifth of the pairs");
    }

    @Test
    void aSkippedBacktestIsSaidToBe() throws IOException {
        assertThat(predict("year", "--all --no-backtest").out()).contains("No track record: the backtest was skipped.");
    }

    @Test
    void theDefaultDatasetIsHmddAndItsBacktestHidesTheLastRelease() {
        Cli.assumeTheData();
        assertThat(Cli.run("predict", "--disease", "lung neoplasms", "--predictor", "degree")
                        .out())
                .contains("by degree on hmdd.", "Track record: trained on the reports before 2019,");
    }
}
