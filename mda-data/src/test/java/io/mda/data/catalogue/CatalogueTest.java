package io.mda.data.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.mda.api.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    /** The SHA-256 of "abc", from FIPS 180-2. */
    static final String ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    @TempDir
    Path folder;

    private HttpServer server;
    private final List<String> requests = Collections.synchronizedList(new ArrayList<>());

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            String body = exchange.getRequestURI().getPath().substring(1);
            requests.add(body);
            exchange.sendResponseHeaders(body.equals("absent") ? 404 : 200, Math.max(3, body.length()));
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
            exchange.getResponseBody().flush();
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private Catalogue serving(String body) {
        URI url = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + body);
        return new Catalogue(folder, List.of(new Catalogue.PinnedFile("set/file.txt", 3, ABC, url)), Map.of());
    }

    @Test
    void aFileIsDownloadedOnce() {
        Catalogue catalogue = serving("abc");
        assertThat(catalogue.places()).noneMatch(Files::exists);
        assertThat(catalogue.file("set/file.txt")).hasContent("abc");
        assertThat(catalogue.file("set/file.txt")).isEqualTo(folder.resolve("set/file.txt"));
        assertThat(requests).hasSize(1);
        assertThat(folder.resolve("set").toFile().list()).containsExactly("file.txt");
    }

    @ParameterizedTest
    @CsvSource({"abd, SHA-256", "abcd, SHA-256", "ab, Could not download", "absent, 404"})
    void aBrokenDownloadLeavesNothingAndSaysWhereTheFileGoes(String body, String cause) {
        assertThatThrownBy(() -> serving(body).file("set/file.txt"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(
                        cause,
                        "http://127.0.0.1:",
                        folder.resolve("set/file.txt").toString());
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aChangedFileIsNeitherUsedNorOverwritten() throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("set")).resolve("file.txt"), "xyz");
        assertThatThrownBy(() -> serving("abc").file("set/file.txt")).hasMessageContaining("has changed");
        assertThat(file).hasContent("xyz");
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() throws IOException {
        Files.writeString(folder.resolve("set"), "in the way");
        assertThatThrownBy(() -> serving("abc").file("set/file.txt")).hasMessageContaining("Set MDA_DATA_DIR");
    }

    @Test
    void theFolderFollowsTheSystemsCustom() {
        assertThat(Catalogue.folder(Map.of("MDA_DATA_DIR", ""), "Linux", folder))
                .isEqualTo(folder.resolve(".cache/mda"));
        assertThat(Catalogue.folder(Map.of(), "Mac OS X", folder)).isEqualTo(folder.resolve("Library/Caches/mda"));
        assertThat(Catalogue.folder(Map.of("MDA_DATA_DIR", folder.toString()), "Windows 11", Path.of("home")))
                .isEqualTo(folder);
    }

    @Test
    void everyBuiltInAddressIsPinnedToACommit() {
        assertThat(Catalogue.BUILT_IN).isNotEmpty().allSatisfy(entry -> {
            assertThat(entry.url().toString()).matches("https://.*/[0-9a-f]{40}/.*");
            assertThat(entry.sha256()).matches("[0-9a-f]{64}");
        });
    }
}
