package io.mda.data.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.mda.api.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every server and proxy here is the test's own, on the loopback address. */
class DownloadTest {
    /** RFC 7617's example: Aladdin, with the password "open sesame". */
    private static final String LOGIN = "Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ==";

    @TempDir
    Path folder;

    private final List<HttpServer> servers = new ArrayList<>();
    private final List<String> asked = new CopyOnWriteArrayList<>();

    @AfterEach
    void stop() {
        servers.forEach(server -> server.stop(0));
    }

    private String start(String name, HttpHandler handler) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            asked.add(name);
            try (exchange) {
                handler.handle(exchange);
            }
        });
        server.start();
        servers.add(server);
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    private static void give(HttpExchange exchange) throws IOException {
        exchange.sendResponseHeaders(200, 3);
        exchange.getResponseBody().write("abc".getBytes(StandardCharsets.UTF_8));
    }

    private static void answer(HttpExchange exchange, int status, String header, String value) throws IOException {
        exchange.getResponseHeaders().add(header, value);
        exchange.sendResponseHeaders(status, -1);
    }

    private Path fetch(String url, Map<String, String> environment) {
        Catalogue.PinnedFile entry = new Catalogue.PinnedFile("file", 3, CatalogueTest.ABC, URI.create(url + "/file"));
        return new Catalogue(folder, List.of(entry), environment).file("file");
    }

    @ParameterizedTest
    @CsvSource({
        "429, Retry-After, 1",
        "500, Retry-After, 1",
        "502, Retry-After, 1",
        "503, Retry-After, 1",
        "504, Retry-After, 1",
        "308, Location, /moved",
        "302, Location, /moved"
    })
    void aBusyServerIsAskedAgainAndAMovedFileFollowed(int status, String header, String value) throws IOException {
        String server = start("server", exchange -> {
            if (asked.size() == 1) {
                answer(exchange, status, header, value);
            } else {
                give(exchange);
            }
        });
        assertThat(fetch("http://" + server, Map.of())).hasContent("abc");
        assertThat(asked).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|6", "3600|1", "Fri, 31 Dec 2100 23:59:59 GMT|1"})
    void waitingIsBounded(String retryAfter, int requests) throws IOException {
        String server = start("server", exchange -> answer(exchange, 429, "Retry-After", retryAfter));
        assertThatThrownBy(() -> fetch("http://" + server, Map.of())).hasMessageContaining("HTTP status 429");
        assertThat(asked).hasSize(requests);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 0})
    void aBodyThatIsCutOffIsAskedForAgain(int statedLength) throws IOException {
        String server = start("server", exchange -> {
            if (asked.size() == 1) {
                exchange.sendResponseHeaders(200, statedLength);
                exchange.getResponseBody().write('a');
                exchange.getResponseBody().flush();
            } else {
                give(exchange);
            }
        });
        assertThat(fetch("http://" + server, Map.of())).hasContent("abc");
        assertThat(asked).hasSize(2);
    }

    @Test
    void anEndlessAnswerIsCutOff() throws IOException {
        String server = start("server", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1000]);
            }
        });
        assertThatThrownBy(() -> fetch("http://" + server, Map.of())).hasMessageContaining("SHA-256");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HTTP_PROXY  | http://%s/ | ''                  | proxy
            http_proxy  | %s         | 7.0.0.1,127.0.0.1:1 | proxy
            HTTPS_PROXY | http://%s  | ''                  | server
            HTTP_PROXY  | http://%s  | other, 127.0.0.1    | server
            HTTP_PROXY  | http://%s  | *                   | server
            """)
    void theEnvironmentChoosesTheRoute(String variable, String form, String exempt, String expected)
            throws IOException {
        String server = start("server", DownloadTest::give);
        String proxy = form.replace("%s", start("proxy", DownloadTest::give));
        assertThat(fetch("http://" + server, Map.of(variable, proxy, "NO_PROXY", exempt)))
                .hasContent("abc");
        assertThat(asked).containsExactly(expected);
    }

    @Test
    void javasOwnSettingsWin() throws IOException {
        String server = start("server", DownloadTest::give);
        Map<String, String> settings = Map.of(
                "http.proxyHost", "127.0.0.1",
                "http.proxyPort", start("java's", DownloadTest::give).replace("127.0.0.1:", ""),
                "http.nonProxyHosts", "");
        settings.forEach(System::setProperty);
        try {
            fetch("http://" + server, Map.of("HTTP_PROXY", start("environment's", DownloadTest::give)));
        } finally {
            settings.keySet().forEach(System::clearProperty);
        }
        assertThat(asked).containsExactly("java's");
    }

    @Test
    void aProxyGetsItsPasswordAndNoMessageShowsIt() throws IOException {
        String url = "http://" + start("server", DownloadTest::give);
        String proxy = start("proxy", exchange -> {
            if (LOGIN.equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
                give(exchange);
            } else {
                answer(exchange, 407, "Proxy-Authenticate", "Basic realm=\"lab\"");
            }
        });
        assertThatThrownBy(() -> fetch(url, Map.of("HTTP_PROXY", "http://Aladdin:b@rley@" + proxy)))
                .hasMessageContaining("407, through the proxy " + proxy)
                .hasMessageNotContaining("rley");
        assertThat(fetch(url, Map.of("HTTP_PROXY", "http://Aladdin:open%20sesame@" + proxy)))
                .hasContent("abc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"socks5://me:barley@127.0.0.1:1", "http://me:barley%@127.0.0.1:1", "http://me:barley"})
    void aMalformedProxyIsNamedAndNotPassedBy(String address) throws IOException {
        String url = "http://" + start("server", DownloadTest::give);
        assertThatThrownBy(() -> fetch(url, Map.of("HTTP_PROXY", address)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("HTTP_PROXY")
                .hasMessageNotContaining("barley");
        assertThat(asked).isEmpty();
    }

    @Test
    void httpsAsksTheProxyForATunnelWithItsPassword() throws IOException {
        String server = start("server", DownloadTest::give);
        try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"))) {
            new Thread(() -> refuseTunnels(proxy)).start();
            String address = "http://Aladdin:open%20sesame@127.0.0.1:" + proxy.getLocalPort();
            assertThatThrownBy(() -> fetch("https://" + server, Map.of("https_proxy", address)))
                    .hasMessageContainingAll("407", "through the proxy");
        }
        assertThat(asked)
                .contains("CONNECT " + server + " HTTP/1.1", "Proxy-Authorization: " + LOGIN)
                .doesNotContain("server");
    }

    private void refuseTunnels(ServerSocket proxy) {
        while (!proxy.isClosed()) {
            try (Socket client = proxy.accept()) {
                new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8))
                        .lines()
                        .takeWhile(line -> !line.isEmpty())
                        .forEach(asked::add);
                client.getOutputStream()
                        .write("HTTP/1.1 407 No\r\nProxy-Authenticate: Basic realm=\"lab\"\r\nConnection: close\r\n\r\n"
                                .getBytes(StandardCharsets.UTF_8));
            } catch (IOException closed) {
                return;
            }
        }
    }
}
