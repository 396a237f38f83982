package io.mda.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.linalg.Backend;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BenchResultTest {
    private static final String NAME = "<b>my|solver\"</b>";

    private static Measurement measured(String data, long cells, double millis) {
        Timing.Fork fork = new Timing.Fork(List.of(millis, millis, millis), List.of(1.0, 1.0, 1.0));
        return new Measurement(
                new Case(NAME, data, Backend.OJALGO),
                "my.jar",
                "digest",
                cells,
                Map.of("iterations", 3.0),
                List.of(9.0, 4.0, 3.0),
                List.of(fork, fork));
    }

    private static Map<Case, Measurement> cases(double slowdown) {
        Map<Case, Measurement> cases = new LinkedHashMap<>();
        Stream.of(measured("10x10", 100, 2 * slowdown), measured("100x100", 10_000, 2000 * slowdown))
                .forEach(row -> cases.put(row.of(), row));
        return cases;
    }

    private static BenchResult result() {
        BenchInputs inputs = new BenchInputs(List.of(), Optional.empty(), List.of(), false);
        List<Baseline> history = Stream.of(1.0, 1.5)
                .map(slowdown -> Baseline.of(
                        inputs, Profile.QUICK, List.copyOf(cases(slowdown).values())))
                .toList();
        Request.Yardstick versus =
                new Request.Yardstick(Optional.empty(), Optional.of(Path.of("old.jar")), Optional.empty());
        return new BenchResult(
                new BeforeAndAfter(cases(1), cases(1.5), versus),
                Optional.empty(),
                history,
                List.of(),
                List.of(NAME + ": 1.50 times as slow."),
                List.of(),
                any -> {
                    throw new AssertionError("Nothing is profiled");
                });
    }

    @Test
    void thePageHasEveryFigureAndKeepsANameAsText() {
        Document page = Jsoup.parse(result().page());

        assertThat(page.select("h2").eachText())
                .containsSubsequence("Before and after", "Convergence", "Growth with size", "History");
        // A thousand times the time for a hundred times the cells.
        assertThat(page.text()).contains(NAME, "to the power 1.50", "1.50 (1.50-1.50)");
        assertThat(page.select("b")).isEmpty();
        assertThat(page.select("svg .series > title").eachText()).contains("old", "new");
    }

    @Test
    void markdownLeadsWithTheVerdict() {
        assertThat(result().markdown()).startsWith("Regressions in 1 case.").contains("my\\|solver", "| REGRESSION |");
    }

    @Test
    void jmhsFormatScoresOneCall() {
        JsonNode first = Baseline.MAPPER.readTree(result().jmhJson()).get(0);

        assertThat(first.at("/primaryMetric/score").asDouble()).isEqualTo(3.0);
        assertThat(first.at("/primaryMetric/scoreUnit").asString()).isEqualTo("ms/op");
        assertThat(first.at("/params/data").asString()).isEqualTo("10x10");
        assertThat(first.at("/primaryMetric/rawData").size()).isEqualTo(2);
    }
}
