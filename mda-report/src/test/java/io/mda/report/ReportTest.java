package io.mda.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.InputException;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads a made-up run folder, whose round figures reach every section of the report. */
class ReportTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copyTheSample() throws IOException, URISyntaxException {
        try (Stream<Path> files =
                Files.list(Path.of(getClass().getResource("/format-1").toURI()))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    private Document page() throws IOException {
        return Jsoup.parse(RunReport.write(folder));
    }

    private Element section(String title) throws IOException {
        return page().expectFirst("section:has(> :is(h2, h3):containsOwn(" + title + "))");
    }

    private static List<String> rows(Element section) {
        return section.expectFirst("tbody").select("tr").eachText();
    }

    private Document figure(String kind) throws IOException {
        return Jsoup.parse(Files.readString(folder.resolve("figures/toy_cv_" + kind + ".svg")), Parser.xmlParser());
    }

    private void edit(String file, String from, String to) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(from, to));
    }

    @Test
    void theLeaderboardRanksContendersAndMarksOnlyAdjustedSignificance() throws IOException {
        Element leaderboard = section("Leaderboard");
        assertThat(rows(leaderboard))
                .containsExactly(
                        "alpha tuned 0.9000 ▲ [0.8800, 0.9200] 0.2100",
                        "degree baseline 0.8000 [0.7800, 0.8200] 0.2000 [0.1500, 0.2500]",
                        "beta † 0.7000 ▼ [0.6500, 0.7500] 0.3000 [0.2800, 0.3200]",
                        "broken failed – –");
        assertThat(leaderboard.select("td strong").eachText()).containsExactly("0.9000", "0.3000");
        assertThat(leaderboard.select(".verdict").text())
                .isEqualTo(
                        "Highest AUC outside the sweeps: alpha, 0.9000. Higher in the sweep of study (alpha): 1 of 2 points."
                                + " The settings of a sweep are not ranked: the best was picked on the test pairs, so its score is too optimistic. The result of beta may be inflated, and earns no win"
                                + " over degree: it uses a fixed matrix that was computed from associations, held-out ones included."
                                + " Beats degree: alpha (AUC). Worse than degree: beta (AUC)."
                                + " Too little to test: alpha (average precision).");
    }

    @Test
    void marksLieWhereTheirAxisSays() throws IOException {
        page();
        Document chart = figure("leaderboard");
        Element alpha = chart.expectFirst("g:has(title:containsOwn(alpha: 0.9000))");
        assertThat(alpha.expectFirst("circle").attr("cx"))
                .isEqualTo(chart.expectFirst("text:matchesOwn(^0.90$)").attr("x"));
        assertThat(chart.expectFirst(".baseline").attr("x1"))
                .isEqualTo(chart.expectFirst("text:matchesOwn(^0.80$)").attr("x"));

        String[] roc = figure("curves").expectFirst("polyline").attr("points").split("[ ,]");
        double[] at = Stream.of(roc).mapToDouble(Double::parseDouble).toArray();
        assertThat((at[2] - at[0]) / (at[4] - at[0])).isCloseTo(0.1, within(1e-3));
        assertThat((at[3] - at[1]) / (at[5] - at[1])).isCloseTo(0.9, within(1e-3));
        assertThat(at[5]).isLessThan(at[1]);
    }

    @Test
    void aComparisonReadTheOtherWayRoundChangesSign() throws IOException {
        page();
        assertThat(figure("pairs-auc").select("title").eachText())
                .contains(
                        "alpha minus beta †: +0.2000 [0.1000, 0.3000] p = 0.020",
                        "beta † minus alpha: −0.2000 [−0.3000, −0.1000] p = 0.020");
    }

    @Test
    void onlyThePublishedFigureOfThisDatasetAndProtocolIsShown() throws IOException {
        assertThat(rows(section("Measured and published")))
                .containsExactly("alpha AUC 0.9000 [0.8800, 0.9200] 0.9447 −0.0447 a source not given");
    }

    @Test
    void leakedFiguresAndSweepsStayInTheirOwnSections() throws IOException {
        assertThat(rows(section("Leakage audit"))).containsExactly("alpha tuned +0.0876 0.9000 → 0.9876 –");
        assertThat(section("Parameter sweeps").text()).contains("0.9500", "too optimistic");
        Document rest = page();
        rest.select("section:has(> h3:matchesOwn(Leakage|sweeps))").remove();
        // One group of degrees happens to have the AUC of the best point.
        rest.select("figure:has([download$=by-degree.md])").remove();
        assertThat(rest.text()).doesNotContain("0.9876", "0.9500");
    }

    @Test
    void aSweepNamesItsPredictorAndMarksItsBestPointAsNoEstimate() throws IOException {
        Element sweeps = section("Parameter sweeps");
        assertThat(sweeps.select(".verdict").text())
                .startsWith("Highest AUC of study (alpha): 0.9500, at l2: 4; degree reaches 0.8000.")
                .contains("too optimistic");
        assertThat(sweeps.select("td strong").eachText()).containsExactly("0.9500");
        assertThat(figure("sweep-study-auc").select("g:has(.best) title").eachText())
                .containsExactly("l2 = 4: 0.9500 [0.9300, 0.9700]");
    }

    @Test
    void degreeIsNotCalledHighestAboveASweep() throws IOException {
        Path summary = folder.resolve("summary.tsv");
        Files.write(
                summary,
                Files.readAllLines(summary).stream()
                        .filter(line -> !line.matches(".*(alpha|beta).*"))
                        .toList());
        assertThat(section("Leaderboard").select(".verdict").text())
                .startsWith("AUC of degree: 0.8000. Higher in the sweep of study (alpha): 2 of 2 points.");
    }

    @Test
    void curvesComeWithTheirAreasAndValues() throws IOException {
        // The ROC curve runs straight from (0, 0) to (0.1, 0.9), and from there to (1, 1).
        assertThat(rows(section("Curves")).get(0)).startsWith("alpha 0.090 0.450 0.900 0.911 0.944");
        assertThat(figure("curves").select(".series text").eachText()).contains("AUC 0.9000, AP 0.2100");
    }

    @Test
    void anAblationIsMarkedAndTabledBesideDegree() throws IOException {
        assertThat(page().text()).doesNotContain("△", "▽");
        edit("run.json", "\"spec\": {", "\"spec\": {\"against\": \"alpha\", ");
        assertThat(rows(section("Leaderboard")))
                .anyMatch(row -> row.startsWith("degree baseline 0.8000 ▽ "))
                .anyMatch(row -> row.startsWith("beta † 0.7000 ▼▽ "));
        assertThat(folder.resolve("tables/toy_cv_against-alpha.md"))
                .content()
                .contains("minus alpha", "| beta † | −0.2000 ▽ ");
        assertThat(folder.resolve("tables/toy_cv_leaderboard.tex"))
                .content()
                .contains("0.7000 $\\downarrow$$\\Downarrow$");
        assertThat(folder.resolve("tables/toy_cv_against-degree.md")).exists();
    }

    @Test
    void sampledNegativesAreExplainedWithTheRunsOwnFigures() throws IOException {
        assertThat(page().text()).contains("no sampling of negatives");
        edit("run.json", "\"repeats\": 1", "\"repeats\": 1, \"negatives\": 3");
        edit("run.json", "\"metrics\": [", "\"metrics\": [{\"name\": \"average-precision-all\"},");
        Files.writeString(
                folder.resolve("summary.tsv"),
                "toy\tcv\tdegree\taverage-precision-all\t0.07\t\t1\t\t\n",
                StandardOpenOption.APPEND);
        assertThat(section("Leaderboard").expectFirst("thead").select("th").eachText())
                .containsExactly("Predictor", "AUC", "Average precision", "All-candidates average precision");
        assertThat(page().text())
                .contains(
                        "degree is 0.20 among these negatives and 0.07 among all candidates",
                        "Under cv, the negatives were 3 unknown pairs for each held-out pair")
                .doesNotContain("no sampling of negatives", "sampled away");
    }

    @Test
    void theMethodsStateEachThreshold() throws IOException {
        edit(
                "run.json",
                "\"metrics\": [",
                "\"metrics\": [{\"name\": \"f1\", \"type\": \"f1\"}, {\"name\": \"mcc\", \"type\": \"mcc\"},");
        edit("run.json", "\"spec\": {", "\"spec\": {\"metrics\": [{\"name\": \"f1\", \"threshold\": 0.4}], ");
        assertThat(section("Methods").text())
                .contains("For F1, a pair was called positive at a score of at least 0.4.", "For MCC, the top N pairs");
    }

    @Test
    void tuningAndTimingsAreSummedUp() throws IOException {
        assertThat(rows(section("Tuning"))).containsExactly("alpha l2 4 (2 of 2 fits) auc 0.9200");
        assertThat(rows(section("Timings")))
                .containsExactly("degree 2 2 ms 1 ms 3 ms 4 ms", "alpha 2 2 s 1.5 s 2.5 s 4 s");
    }

    @Test
    void failuresNotesSourcesAndProvenanceAreShown() throws IOException {
        assertThat(page().text())
                .contains(
                        "broken failed on toy, cv, fold 1: returned NaN",
                        "alpha: cosine took the place of semantic.",
                        "toy: Two rows were merged.",
                        "A note of the run.",
                        "30 known pairs between 10 drugs and 12 targets",
                        "We compared alpha [1] and beta with degree",
                        "Reconstructed from its abstract.",
                        "ab".repeat(32));
        assertThat(section("References").select("li").eachText()).first().isEqualTo("A made-up work (2020).");
    }

    @Test
    void anUnfinishedRunIsRefused() throws IOException {
        edit("run.json", "\"complete\": true", "\"complete\": false");

        assertThatThrownBy(this::page).hasMessageContaining("has not finished");
    }

    @Test
    void warningsTravelWithEveryExportedFile() throws IOException {
        List<String> links = page().select("figcaption a[download^=toy_cv]").eachAttr("download");
        assertThat(links).hasSizeGreaterThan(15);
        for (String link : links) {
            String text = Files.readString(
                    folder.resolve(link.endsWith(".svg") ? "figures" : "tables").resolve(link));
            assertThat(text).as(link).contains("Synthetic data");
            if (text.contains("beta")) {
                assertThat(text).as(link).contains("Possibly inflated");
            }
        }
    }

    @Test
    void anEarlierSpecsFilesGoAndTheUsersOwnStay() throws IOException {
        page();
        Path own = Files.copy(folder.resolve("figures/toy_cv_curves.svg"), folder.resolve("figures/final.svg"));
        edit("run.json", "\"cv\"", "\"other\"");
        for (String table : folder.toFile().list((parent, name) -> name.endsWith(".tsv"))) {
            edit(table, "\tcv\t", "\tother\t");
        }
        page();
        assertThat(own).exists();
        assertThat(folder.resolve("figures/toy_other_leaderboard.svg")).exists();
        assertThat(folder.resolve("figures")).isDirectoryNotContaining("glob:**toy_cv*");
        assertThat(folder.resolve("tables")).isDirectoryNotContaining("glob:**toy_cv*");
    }

    @Test
    void thePageIsTheSameInEveryLocale() throws IOException {
        String first = Files.readString(RunReport.write(folder));
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(Files.readString(RunReport.write(folder))).isEqualTo(first);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aRunInWhichEverythingFailedStillHasAReport() throws IOException {
        Files.write(
                folder.resolve("summary.tsv"),
                Files.readAllLines(folder.resolve("summary.tsv")).subList(0, 1));
        assertThat(page().text()).contains("No predictor has results here", "returned NaN");
    }

    @Test
    void aDamagedFolderIsNamedAndTheEarlierReportKept() throws IOException {
        String earlier = Files.readString(RunReport.write(folder));
        edit("summary.tsv", "\tbeta\t", "\tBeta\t");
        assertRefused("summary.tsv:6: run.json knows no 'Beta' for the column 'predictor'");
        edit("summary.tsv", "\t0.9\t", "\tNaN\t");
        assertRefused("summary.tsv:4: 'mean' must be a number, not 'NaN'");
        Files.delete(folder.resolve("summary.tsv"));
        assertRefused("has no summary.tsv");
        edit("run.json", "\"format\": 1", "\"format\": 2");
        assertRefused("run.json: has format 2");
        Files.writeString(folder.resolve("run.json"), "{\n\"format\": 1,\n\"name\": ");
        assertRefused("run.json:3: is damaged");
        Files.writeString(folder.resolve("run.json"), "");
        assertRefused("states no format version");
        Files.delete(folder.resolve("run.json"));
        assertRefused("is not a run folder");
        assertThat(folder.resolve("report.html")).hasContent(earlier);
    }

    private void assertRefused(String message) {
        assertThatThrownBy(() -> RunReport.write(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
