package io.mda.data.catalogue;

import io.mda.api.InputException;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import org.apache.logging.log4j.LogManager;

/** Fetches one catalogue file. It is held in memory until it has passed its checksum, so a broken one leaves nothing. */
final class Download {
    private static final int TIMEOUT_MILLIS = 30_000;

    private Download() {}

    static void into(Path file, Catalogue.Entry entry) {
        LogManager.getLogger(Download.class).info("Downloading {} ({} kB)", entry.name(), entry.bytes() / 1000 + 1);
        byte[] content;
        try {
            content = fetch(entry);
        } catch (IOException e) {
            String cause = e instanceof java.net.UnknownHostException ? "no network" : String.valueOf(e.getMessage());
            throw new InputException(
                    "Could not download " + entry.name() + " (" + cause + "). Try again, or fetch\n  " + entry.url()
                            + "\nand save it as\n  " + file + "\nMDA_DATA_DIR sets the folder.",
                    e);
        }
        try {
            store(file, content);
        } catch (IOException e) {
            throw new InputException(
                    file + ": cannot be written (" + e.getMessage() + "). Set MDA_DATA_DIR to a writable folder.", e);
        }
    }

    private static byte[] fetch(Catalogue.Entry entry) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) entry.url().toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        try {
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("HTTP status " + connection.getResponseCode());
            }
            byte[] content = connection.getInputStream().readNBytes(entry.bytes() + 1);
            if (content.length < entry.bytes()) {
                throw new IOException("it ended after " + content.length + " of " + entry.bytes() + " bytes");
            }
            if (!entry.matches(content)) {
                throw new IOException("what arrived fails its SHA-256 check");
            }
            return content;
        } finally {
            connection.disconnect();
        }
    }

    /** Two processes may store one file at once: each renames a part of its own, and both have the same bytes. */
    private static void store(Path file, byte[] content) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Path part = file.resolveSibling("." + UUID.randomUUID() + ".part");
        part.toFile().deleteOnExit();
        try {
            Files.write(part, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }
}
