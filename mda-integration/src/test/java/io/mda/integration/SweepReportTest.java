package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.report.RunText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepReportTest {
    @TempDir
    Path folder;

    /** Scores as degree does at 3, upside down below that, and fails at 4. */
    public static final class Dial implements Predictor<Dial.Parameters> {
        public record Parameters(
                @Parameter(doc = "The setting.", defaults = "3")
                int at,

                @Parameter(doc = "Unused.", defaults = "0") int other) {}

        @Override
        public About about() {
            return About.of("dial", "Works at one setting.");
        }

        @Override
        public Prediction predict(Training training, Parameters parameters) {
            training.note("The dial was read.");
            return Prediction.of(training.scores(PredictorSpec.of("degree"))
                    .map(score -> parameters.at() == 4 ? Double.NaN : parameters.at() == 3 ? score : -score));
        }
    }

    private Document run(String predictor) throws IOException {
        return run(predictor, "[k-fold, new-disease]");
    }

    private Document run(String predictor, String protocols) throws IOException {
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"),
                "datasets: {type: synthetic, diseases: 40, mirnas: 40, density: 0.1}\nprotocols: " + protocols
                        + "\nmetrics: auc\npredictors: " + predictor);
        Mda.builder().plugin(new Dial()).build().run(spec, folder.resolve("out"));
        return Jsoup.parse(folder.resolve("out/report.html"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{at: [2, 3, 4]}", "{at: [2, 3, 4], other: [0, 1]}"})
    void aFailedPointHasAMarkAndAKey(String sweep) throws IOException {
        Document page = run("{type: dial, sweep: " + sweep + "}");

        assertThat(page.select("svg text").eachText())
                .contains("×")
                .anyMatch(text -> text.startsWith("× marks a point whose fits failed"));
        assertThat(page.select("td").eachText()).contains("failed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3, 1, 2 | 1, 2, 3 | true", "10, 3, 2 | 2, 3, 10 | false"})
    void tuningShowsWhatWasTriedAndAWinnerAtTheEdge(String written, String shown, boolean atEdge) throws IOException {
        Document page = run("{type: dial, tune: {parameters: {at: [" + written + "]}}}");

        assertThat(page.select("td[data-label=Tried]").eachText()).containsExactly(shown, shown);
        assertThat(page.select("td[data-label=Chosen]").first().text().contains("3 is the highest value tried"))
                .isEqualTo(atEdge);
    }

    @Test
    void eachPartOfALargeSweepExplainsOnlyTheMarksThatItShows() throws IOException {
        Document page = run(
                "{type: dial, sweep: {at: " + IntStream.range(0, 42).boxed().toList() + ", other: "
                        + IntStream.range(0, 12).boxed().toList() + "}}",
                "{type: k-fold, folds: 2}");

        List<Element> parts = page.select("svg:contains(A sensitivity study)");
        assertThat(parts).extracting(part -> part.text().contains("is ringed")).contains(true, false);
        assertThat(parts).allSatisfy(part -> {
            assertThat(part.text().contains("is ringed"))
                    .isEqualTo(!part.select(".best").isEmpty());
            assertThat(part.text().contains("marks a point"))
                    .isEqualTo(part.select("text").eachText().contains("×"));
        });
    }

    @Test
    void aNoteThatHoldsUnderEveryProtocolIsGivenOnce() throws IOException {
        Document page = run("dial");
        StringWriter terminal = new StringWriter();
        RunText.print(folder.resolve("out"), new PrintWriter(terminal));

        assertThat(terminal.toString())
                .containsOnlyOnce("The dial was read.")
                .contains("Note: dial: The dial was read.");
        assertThat(page.text()).containsOnlyOnce("The dial was read.");
    }
}
