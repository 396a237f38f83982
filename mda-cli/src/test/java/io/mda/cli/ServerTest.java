package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.NoParameters;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Training;
import io.mda.cli.serve.Questions;
import io.mda.cli.serve.WebServer;
import io.mda.eval.Mda;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.Ranker;
import io.mda.report.answer.Answers;
import io.mda.report.browser.Chromium;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
    private static final AtomicInteger FITS = new AtomicInteger();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String CLIPPED = """
            [...document.querySelectorAll('body *')].filter(it => it.checkVisibility()
                && (it.getBoundingClientRect().right > innerWidth || it.getBoundingClientRect().left < 0
                    || (it.matches('td, div') && it.scrollWidth > it.clientWidth + 1))).map(it => it.outerHTML).join()""";

    @TempDir
    static Path folder;

    private static WebServer server;

    /** Scores as degree does, and counts its fits. */
    public static final class Counted implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of("counted", "Counts its fits.");
        }

        @Override
        public Prediction predict(Training training, NoParameters parameters) {
            FITS.incrementAndGet();
            return Prediction.of(training.scores(PredictorSpec.of("degree")));
        }
    }

    @BeforeAll
    static void start() throws Exception {
        Mda mda = Mda.builder().plugin(new Counted()).build();
        Path pairs = Files.writeString(
                Ward.pairs(folder), "Chronic Gout\thsa-mir-9004\t22050004\n", StandardOpenOption.APPEND);
        Dataset dataset = mda.dataset(DatasetSpec.of("files").with("associations", pairs));
        Ranker ranker = new Ranker(mda, dataset, PredictorSpec.of("counted"));
        ranker.prepare();
        server = new WebServer("127.0.0.1", 0, List.of("lab.test", "proxy.test:8443"));
        server.start(new Questions(ranker, new Answers(dataset, "pairs.tsv", "counted", List.of("made up"))));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static CompletableFuture<HttpResponse<String>> post(String path, String form) {
        return CLIENT.sendAsync(
                HttpRequest.newBuilder(URI.create(server.address() + path))
                        .POST(HttpRequest.BodyPublishers.ofString(form))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static String status(String request) throws IOException {
        try (Socket socket =
                new Socket("127.0.0.1", URI.create(server.address()).getPort())) {
            socket.getOutputStream().write((request + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9);
        }
    }

    @Test
    void twentyClientsAtOnceGetTheCommandLinesAnswersWithNoFurtherFit() throws IOException {
        Path list = Files.writeString(folder.resolve("list.tsv"), Ward.LIST);
        String pasted = "&mirnas=" + URLEncoder.encode(Ward.LIST, StandardCharsets.UTF_8);
        Map<String, List<Object>> commands = Map.of(
                "predict?disease=gout", List.of("predict", "--disease", "gout", "--predictor", "degree"),
                "predict?mirna=miR-9004", List.of("predict", "--mirna", "miR-9004", "--predictor", "degree"),
                "known?disease=gout", List.of("known", "--disease", "gout"),
                "list?disease=gout", List.of("predict", "--disease", "gout", "--mirnas", list, "--predictor", "degree"),
                "enrich", List.of("enrich", "--mirnas", list));
        int fits = FITS.get();
        Map<String, List<CompletableFuture<HttpResponse<String>>>> replies = commands.keySet().stream()
                .collect(Collectors.toMap(
                        path -> path,
                        path -> Stream.generate(() -> post(path, "format=tsv" + pasted))
                                .limit(4)
                                .toList()));
        commands.forEach((path, command) -> {
            String expected = Cli.run(Stream.concat(
                                    command.stream(),
                                    Stream.of("--format", "tsv", "--associations", folder.resolve("pairs.tsv")))
                            .toArray())
                    .out();
            assertThat(expected.lines()).hasSizeGreaterThan(1);
            assertThat(replies.get(path))
                    .extracting(reply -> reply.join().body())
                    .containsOnly(expected);
        });
        assertThat(FITS).hasValue(fits);
    }

    @Test
    void otherHostsPathsAndOversizedListsAreRefused() throws IOException {
        assertThat(status("GET / HTTP/1.1\r\nHost: localhost")).isEqualTo("200");
        assertThat(status("GET / HTTP/1.1\r\nHost: lab.test:80")).isEqualTo("200");
        assertThat(status("GET / HTTP/1.1\r\nHost: proxy.test:8443")).isEqualTo("200");
        assertThat(status("GET / HTTP/1.1\r\nHost: localhost.other.test")).isEqualTo("403");
        assertThat(status("GET /pom.xml HTTP/1.1\r\nHost: localhost")).isEqualTo("404");
        // No body follows, so the refusal cannot have waited for one.
        assertThat(status("POST /list HTTP/1.1\r\nHost: localhost\r\nContent-Length: 30000000"))
                .isEqualTo("413");
        assertThat(post("enrich", "mirnas=" + "miR-1%0A".repeat(100_001)).join().body())
                .contains("100,000 rows");
        assertThat(post("enrich", "mirnas=%zz").join().statusCode()).isEqualTo(400);
        assertThat(post("enrich", "mirnas=" + folder.resolve("pairs.tsv"))
                        .join()
                        .body())
                .contains("none of its names");
    }

    @Test
    void novelIsReadAsAYesOrANo() {
        assertThat(post("predict", "disease=gout&format=tsv").join().body()).doesNotContain("hsa-mir-9004");
        String asked = "disease=gout&format=tsv&exact-name=true";
        String all = post("predict", asked).join().body();
        String novel = post("predict", asked + "&novel=on").join().body();
        assertThat(all).contains("hsa-mir-9004");
        assertThat(novel)
                .doesNotContain("hsa-mir-9004")
                .isEqualTo(post("predict", asked + "&novel=true").join().body());
        for (String no : List.of("false", "False", "0", "no")) {
            assertThat(post("predict", asked + "&novel=" + no).join().body()).isEqualTo(all);
        }
        assertThat(post("predict", "disease=gout&novel=false").join().body()).doesNotContain(" checked");
        assertThat(post("predict", asked + "&novel=perhaps").join().statusCode())
                .isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"predict", "known", "list", "enrich"})
    void topCutsTheAnswerOfEveryPath(String path) {
        String asked = "disease=gout&exact-name=true&format=tsv&mirnas="
                + URLEncoder.encode(Ward.LIST, StandardCharsets.UTF_8);
        List<String> all = post(path, asked).join().body().lines().toList();
        assertThat(all).hasSizeGreaterThan(2);
        assertThat(post(path, asked + "&top=1").join().body().lines()).isEqualTo(all.subList(0, 2));
        assertThat(post(path, asked + "&top=0").join().statusCode()).isEqualTo(400);
    }

    @Test
    void uploadsThatNeverEndKeepNobodyWaiting() throws Exception {
        List<Socket> slow = new ArrayList<>();
        try {
            for (int i = 0; i < 40; i++) {
                slow.add(new Socket("127.0.0.1", URI.create(server.address()).getPort()));
                slow.get(i)
                        .getOutputStream()
                        .write("POST /list HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\nmirnas="
                                .getBytes(StandardCharsets.UTF_8));
            }
            // The server gives up on a silent client only after 30 seconds.
            assertThat(post("known", "disease=gout").get(20, TimeUnit.SECONDS).statusCode())
                    .isEqualTo(200);
        } finally {
            for (Socket socket : slow) {
                socket.close();
            }
        }
    }

    @Test
    void anOversizedListOfUnstatedLengthIsRefusedToo() throws IOException {
        int length = MirnaList.MOST_BYTES + 1;
        assertThat(status("POST /list HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
                        + Integer.toHexString(length) + "\r\n" + "x".repeat(length) + "\r\n0"))
                .isEqualTo("413");
    }

    @Test
    void aBusyPortIsNamed() {
        Cli refused = Cli.run("serve", "--port", URI.create(server.address()).getPort(), "--dataset", "synthetic");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--port");
    }

    private static String upload(byte[] file, String... fields) throws Exception {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        String part = "--edge\r\nContent-Disposition: form-data; name=";
        for (int i = 0; i < fields.length; i += 2) {
            body.writeBytes((part + fields[i] + "\r\n\r\n" + fields[i + 1] + "\r\n").getBytes(StandardCharsets.UTF_8));
        }
        body.writeBytes((part + "upload; filename=de\r\n\r\n").getBytes(StandardCharsets.UTF_8));
        body.writeBytes(file);
        body.writeBytes("\r\n--edge--\r\n".getBytes(StandardCharsets.UTF_8));
        return CLIENT.send(
                        HttpRequest.newBuilder(URI.create(server.address() + "list"))
                                .header("Content-Type", "multipart/form-data; boundary=edge")
                                .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray()))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();
    }

    @Test
    void anUploadedWorkbookGivesTheCommandLinesAnswerAndFaultsNameThePagesControls() throws Exception {
        Path book = folder.resolve("de.xlsx");
        try (OutputStream out = Files.newOutputStream(book);
                Workbook workbook = new Workbook(out, "test", null)) {
            workbook.newWorksheet("about").value(0, 0, "Made up");
            Worksheet sheet = workbook.newWorksheet("results");
            List<String> rows =
                    List.of("miRNA;logFC.a;logFC.b;FDR;note", "miR-9001;-2;1;0.08;=1+1", "miR-9003;3;-1;0.5");
            for (int row = 0; row < rows.size(); row++) {
                String[] cells = rows.get(row).split(";", -1);
                for (int column = 0; column < cells.length; column++) {
                    sheet.value(row, column, cells[column]);
                }
            }
        }
        byte[] bytes = Files.readAllBytes(book);

        assertThat(upload(bytes, "disease", "gout", "format", "tsv", "fold-change-column", "logFC.b", "alpha", "0,1"))
                .contains("\tup")
                .isEqualTo(Cli.run(
                                "predict",
                                "--disease",
                                "gout",
                                "--mirnas",
                                book,
                                "--fold-change-column",
                                "logFC.b",
                                "--alpha",
                                "0.1",
                                "--predictor",
                                "degree",
                                "--format",
                                "tsv",
                                "--associations",
                                folder.resolve("pairs.tsv"))
                        .out());
        assertThat(upload(bytes, "disease", "gout")).contains("Choose one with the option 'column of fold changes'");
        assertThat(upload(Arrays.copyOf(bytes, bytes.length / 2), "disease", "gout"))
                .contains("truncated or damaged");
        assertThat(upload("miR-9001\n".getBytes(StandardCharsets.UTF_16), "disease", "gout"))
                .contains("Your 1 row for Gout", "The option 'exact name' leaves them out")
                .doesNotContain("--exact-name");
    }

    @Test
    void aKeyboardReachesEverythingOnAPhoneAndADesktop() throws Exception {
        assumeTrue(Chromium.find().isPresent(), "chromium is not on the PATH");
        Path profile = Files.createDirectory(folder.resolve("profile"));
        Chromium browser = new Chromium(Chromium.find().orElseThrow(), profile);
        try {
            browser.connect(profile);
            for (int width : List.of(390, 1300)) {
                browser.resize(width);
                walk(browser, Files.createDirectory(folder.resolve("downloads-" + width)));
            }
        } finally {
            browser.close();
        }
    }

    private static void walk(Chromium browser, Path downloads) throws Exception {
        browser.open(URI.create(server.address()));
        assertThat(browser.evaluate(
                                "[...document.querySelector('[name=disease]').list.options].map(it => it.value).join()")
                        .asString())
                .contains("Gout", "<b>x</b>");
        browser.tabTo("[name=disease]");
        browser.type("gouty");
        browser.enterAndLoad();
        browser.tabTo("main button[value=Gout]");
        browser.enterAndLoad();
        assertShown(browser, "candidates for Gout", "hsa-mir-9003 with <b>x</b>");

        browser.tabTo("[name=mirna]");
        browser.type("miR-9004");
        browser.enterAndLoad();
        assertShown(browser, "candidates for hsa-mir-9004");

        browser.open(URI.create(server.address()));
        Path table = Files.writeString(
                downloads.resolve("de.csv"),
                "miRNA,logFC,FDR,note\nmiR-9001,-2,0.01,=1+1\nmiR-9002,1,0.5,\nmiR-9003,3,0.001,<b>x</b>\n");
        String input = browser.call("Runtime.evaluate", Map.of("expression", "document.querySelector('[type=file]')"))
                .at("/result/objectId")
                .asString();
        browser.call("DOM.setFileInputFiles", Map.of("objectId", input, "files", List.of(table.toString())));
        browser.tabTo("[name=disease]");
        browser.type("=1+1");
        browser.enterAndLoad();
        assertShown(browser, "Your 3 rows for =1+1");
        browser.tabTo("[name=disease]");
        browser.type("gout");
        browser.enterAndLoad();
        assertShown(browser, "Your 3 rows for Gout", "<b>x</b>", "=1+1");
        assertThat(browser.evaluate("document.querySelector('tbody tr').innerText")
                        .asString())
                .contains("miR-9003", "candidate");
        assertThat(browser.evaluate(
                                "document.querySelector('tbody strong').getBoundingClientRect().bottom < innerHeight")
                        .asBoolean())
                .isTrue();
        assertThat(browser.evaluate("document.querySelectorAll('.volcano circle').length")
                        .asInt())
                .isEqualTo(3);
        assertThat(browser.evaluate(
                                "document.querySelector('th button').click(); document.querySelector('tbody td').innerText")
                        .asString())
                .isEqualTo("miR-9001");
        browser.tabTo("[type=search]");
        browser.type("KNOWN");
        assertThat(browser.evaluate("document.querySelectorAll('tbody tr:not([hidden])').length")
                        .asInt())
                .isEqualTo(2);

        browser.tabTo("[value=xlsx]");
        browser.enterAndDownload(downloads);
        assertThat(Ward.cells(downloads.resolve("mda-list-gout.xlsx")).get(3)).contains("<b>x</b>", "candidate");

        browser.tabTo("a[href^=known]");
        browser.enterAndLoad();
        assertShown(browser, "2 reports of hsa-mir-9001 with Gout", "29200000");
    }

    private static void assertShown(Chromium browser, String... texts) throws InterruptedException {
        assertThat(browser.evaluate("document.querySelector('main').innerText").asString())
                .contains(texts);
        assertThat(browser.evaluate(CLIPPED).asString()).isEmpty();
        assertThat(browser.console()).isEmpty();
        // A form with no list is sent on to the question's own address.
        assertThat(browser.requests()).hasSizeBetween(1, 2).allMatch(url -> url.startsWith(server.address()));
    }
}
