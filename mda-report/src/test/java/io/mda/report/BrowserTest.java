package io.mda.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.report.browser.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
    private static final String OPEN_ALL = "document.querySelectorAll('details').forEach(it => it.open = true);";
    private static final String CLIPPED_LABELS = OPEN_ALL + """
            [...document.querySelectorAll('svg text')].filter(text => {
              const box = text.getBoundingClientRect(), frame = text.ownerSVGElement.getBoundingClientRect();
              return box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1
                  || box.top < frame.top - 1 || box.bottom > frame.bottom + 1);
            }).map(text => text.textContent).join(' | ')""";

    /** Lists the text that is hidden, cut off by the window or by a box that scrolls, or drawn too small to read. */
    private static final String LOST = """
            [...document.querySelectorAll('main :is(p, li, td, pre, figcaption, [role=img], text)')].filter(it => {
              if (!it.textContent || it.matches('pre') && matchMedia('print').matches || it.matches('text') && !it.ownerSVGElement.checkVisibility()) return false;
              if (it.matches('[role=img]')) return ![...it.children].some(svg => svg.checkVisibility());
              const box = it.getBoundingClientRect(), frame = (it.closest('figure') ?? document.body).getBoundingClientRect();
              return !it.checkVisibility() || box.left < frame.left - 1 || box.right > Math.min(frame.right, innerWidth) + 1
                  || (it.matches('text') ? it.getScreenCTM().a ** 2 + it.getScreenCTM().b ** 2 < 0.6 ** 2 : it.scrollWidth > it.clientWidth + 1);
            }).map(it => it.textContent).join(' | ')""";

    /** A4, less the page's margins of 14 mm, in CSS pixels. */
    private static final int A4 = 688;

    @TempDir
    static Path folder;

    private static Chromium browser;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        assumeTrue(Chromium.find().isPresent(), "chromium is not on the PATH");
        Path profile = Files.createDirectory(folder.resolve("profile"));
        browser = new Chromium(Chromium.find().orElseThrow(), profile);
        browser.connect(profile);
    }

    @BeforeEach
    void onADesktop() throws InterruptedException {
        browser.resize(1300);
        emulate("screen", "light");
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void chartsAreDrawnWholeWithNoErrorAndNoRequest() throws IOException, InterruptedException {
        Path page = RunReport.write(new MadeUpRun("A rather long name, WITH CAPITALS, for a predictor", 11)
                .sweeping("line", 60)
                .sweeping("map", 7, 8)
                .sweeping("maps", 3, 4, 5)
                .write(folder.resolve("full"), List.of("one"), List.of("k-fold"), 5));
        browser.open(page);

        assertThat(browser.evaluate(CLIPPED_LABELS).asString()).isEmpty();
        // Leaderboard, curves, degrees and convergence; then for each of 5 metrics, all pairs and 3 sweeps.
        assertThat(count("svg:not(.narrow)", "it.getBBox().width > 200 && it.getBoundingClientRect().height > 100"))
                .isEqualTo(4 + 5 * 4);
        assertThat(count("svg:not(.narrow) .series polyline", "it.points.length == 201 && it.getTotalLength() > 300"))
                .isEqualTo(13 * 2);
        assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
                        .asBoolean())
                .isTrue();
        assertThat(browser.console()).isEmpty();
        assertThat(browser.requests()).containsExactly(page.toUri().toString());
    }

    @Test
    void aPredictorNamedScriptIsShownAsText() throws IOException, InterruptedException {
        for (String name : List.of("<script>", "\"></title></svg><img src=x.png>")) {
            Path page = RunReport.write(new MadeUpRun(name, 2)
                    .sweeping(name, 2, 2)
                    .write(folder.resolve("names"), List.of(name), List.of(name), 5));
            browser.open(page);

            assertThat(browser.evaluate("document.querySelector('h1').innerText")
                            .asString())
                    .isEqualTo(name);
            assertThat(browser.evaluate("document.querySelector('table').innerText")
                            .asString())
                    .contains(name);
            assertThat(browser.evaluate(
                                    "[...document.querySelectorAll('.series text')].map(it => it.textContent).join()")
                            .asString())
                    .contains(name);
            assertThat(count("script, img", "true")).isZero();
            assertThat(browser.console()).isEmpty();
            assertThat(browser.requests()).hasSize(1);
        }
    }

    @Test
    void theseChecksSeeErrorsRequestsAndClippedLabels() throws IOException, InterruptedException {
        browser.open(Files.writeString(
                folder.resolve("faulty.html"),
                "<img src=absent.png><svg width=20><text y=20>too long</text><circle r=NaN /></svg>"));

        assertThat(browser.evaluate(CLIPPED_LABELS).asString()).isEqualTo("too long");
        assertThat(browser.requests()).anyMatch(url -> url.endsWith("absent.png"));
        assertThat(browser.console()).anyMatch(entry -> entry.contains("NaN"));
    }

    @Test
    void everyLinkOfAReportThatWasCopiedAloneWorks() throws IOException, InterruptedException {
        Path run = new MadeUpRun("naïve #1", 0).write(folder.resolve("linked"), List.of("one"), List.of("k-fold"), 5);
        Path alone = Files.copy(
                RunReport.write(run),
                Files.createDirectory(folder.resolve("mail")).resolve("report.html"));
        Path saved = Files.createDirectory(folder.resolve("saved"));
        browser.open(alone);
        browser.evaluate(OPEN_ALL);
        String dead =
                "it.download ? it.protocol != 'data:' : !document.getElementById(it.getAttribute('href').slice(1))";
        assertThat(count("a", dead)).isZero();

        int downloads = count("a[download]", "true");
        for (int i = 0; i < downloads; i++) {
            browser.evaluate("document.querySelectorAll('a[download]')[" + i + "].focus()");
            browser.enterAndDownload(saved);
            // Chromium drops all downloads but ten a second.
            Thread.sleep(110);
        }
        try (Stream<Path> files =
                Stream.concat(Files.list(run.resolve("figures")), Files.list(run.resolve("tables")))) {
            assertThat(files.filter(file -> !file.endsWith(".written")))
                    .hasSize(downloads)
                    .hasSizeGreaterThan(20)
                    .allSatisfy(file ->
                            assertThat(saved.resolve(file.getFileName())).hasSameBinaryContentAs(file));
        }

        browser.evaluate(
                "document.querySelector('a[download]').href = 'tables/a.md'; document.querySelector('section').id = 'gone'");
        assertThat(count("a", dead)).as("the control").isEqualTo(2);
    }

    @Test
    void nothingIsClippedOnAPhone() throws IOException, InterruptedException {
        browser.resize(390);
        browser.open(eightMetrics());
        assertThat(browser.evaluate(CLIPPED_LABELS).asString()).isEmpty();
        assertThat(browser.evaluate(LOST).asString()).isEmpty();
        assertThat(count("td[data-label=Published]", "true")).isPositive();

        assertThat(lostUnder("svg { display: block !important; max-width: none }"))
                .contains("Precision–recall");
        assertThat(lostUnder("svg { display: block !important; max-width: 100% }"))
                .as("shrunk")
                .contains("Precision–recall");
        assertThat(lostUnder("tr { display: flex } td { flex: none }")).contains("0.9500");
    }

    @Test
    void nothingIsLostOnA4WithEightMetrics() throws IOException, InterruptedException {
        browser.resize(A4);
        emulate("print", "light");
        browser.open(eightMetrics());
        assertThat(browser.evaluate(LOST).asString()).isEmpty();
        assertThat(browser.evaluate(
                                "new Set([...document.querySelector('figure:has([download$=\"leaderboard.md\"])').querySelectorAll('th.number')].map(it => it.textContent)).size")
                        .asInt())
                .isEqualTo(8);

        assertThat(lostUnder("table { font-size: 18px }")).contains("[0.");
        assertThat(lostUnder("::details-content { content-visibility: hidden }"))
                .contains("±");
    }

    @Test
    void theDarkThemeLeavesPaperAndExportedFiguresLight() throws IOException, InterruptedException {
        Path page = eightMetrics();
        String colours =
                "[getComputedStyle(document.querySelector('svg')).fill, getComputedStyle(document.body ?? document.documentElement).backgroundColor].join(' on ')";
        emulate("screen", "dark");
        browser.open(page);
        assertThat(browser.evaluate(colours).asString()).isEqualTo("rgb(227, 231, 235) on rgb(20, 24, 29)");
        emulate("print", "dark");
        assertThat(browser.evaluate(colours).asString()).isEqualTo("rgb(29, 35, 42) on rgb(255, 255, 255)");
        assertThat(page.resolveSibling("figures/one_k-fold_curves.svg"))
                .content()
                .contains(Svg.INK, "width=\"100%\" height=\"100%\" fill=\"#ffffff\"")
                .doesNotContain("var(");
    }

    @Test
    void aNarrowWindowHasContentsAndHeadedComparisons() throws IOException, InterruptedException {
        browser.resize(900);
        browser.open(eightMetrics());

        assertThat(count("nav a", "it.checkVisibility() && it.textContent == 'Leaderboard'"))
                .isEqualTo(2);
        assertThat(count("h4", "it.checkVisibility() && it.textContent == 'Against degree'"))
                .isEqualTo(2);
    }

    @Test
    void aCurveThatTheKeyboardReachesStaysInFront() throws IOException, InterruptedException {
        browser.open(eightMetrics());
        String dimmed = "getComputedStyle(it).opacity < 1";
        assertThat(count(".series", dimmed)).isZero();

        browser.tabTo(".series");

        assertThat(count(".series", dimmed)).as("the six other predictors").isEqualTo(6);
    }

    @Test
    void aLargeSweepOpensTheReportAndPrintsLegiblyWithoutTheSpec() throws IOException, InterruptedException {
        Path page = RunReport.write(new MadeUpRun("degree", 0)
                .sweeping("cube", 10, 10, 9)
                .write(folder.resolve("cube"), List.of("one"), List.of("k-fold"), 5));
        browser.resize(A4);
        emulate("print", "light");
        browser.open(page);

        assertThat(browser.evaluate("document.querySelector('h3').textContent").asString())
                .isEqualTo("Parameter sweeps");
        assertThat(count("svg:not(.narrow) .tile", "true")).isEqualTo(5 * 900);
        assertThat(browser.evaluate(LOST).asString()).isEmpty();
        assertThat(count("pre", "it.checkVisibility()")).isZero();
    }

    private static Path eightMetrics() throws IOException {
        Path page = folder.resolve("eight/report.html");
        return Files.exists(page)
                ? page
                : RunReport.write(new MadeUpRun("my-model-without-attention", 5)
                        .alsoMeasuring("accuracy", "sensitivity", "specificity")
                        .sweeping("line", 12)
                        .sweeping("map", 7, 7)
                        .write(page.getParent(), List.of("one"), List.of("k-fold", "new-disease"), 5));
    }

    /** A control: spoils the layout, and returns what is lost then. */
    private static String lostUnder(String style) throws InterruptedException {
        browser.evaluate("document.head.appendChild(document.createElement('style')).textContent = `" + style + "`");
        String lost = browser.evaluate(LOST).asString();
        browser.evaluate("document.head.lastChild.remove()");
        return lost;
    }

    private static void emulate(String media, String scheme) throws InterruptedException {
        browser.call(
                "Emulation.setEmulatedMedia",
                Map.of("media", media, "features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    private static int count(String selector, String condition) throws InterruptedException {
        return browser.evaluate(
                        "[...document.querySelectorAll('" + selector + "')].filter(it => " + condition + ").length")
                .asInt();
    }
}
