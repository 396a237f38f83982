package io.mda.tables;

import io.mda.api.InputException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BoundedInputStream;

/** Opens a file's bytes, gzipped or not, within the size limit, and puts a failure to read into the user's terms. */
public final class Packing {
    static final long LIMIT = 1L << 30;
    private static final int BUFFER = 1 << 16;

    /** Deflate packs at best this many bytes into one. */
    private static final int BEST_RATIO = 1032;

    private Packing() {}

    static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "this is a folder, not a file.");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw InputException.in(file, "a pipe or device cannot be read twice. Save the data in a file.");
        }
        checkSize(file, Files.size(file));
        if (!isGzipped(file)) {
            return new BufferedInputStream(Files.newInputStream(file), BUFFER);
        }
        return new BufferedInputStream(new GZIPInputStream(Files.newInputStream(file), BUFFER), BUFFER);
    }

    /** Refuses an archive that unpacks past the limit, before anything is parsed: its own size field wraps at 4 GiB. */
    static void check(Path file) throws IOException {
        try (InputStream bytes = open(file)) {
            if (Files.size(file) > LIMIT / BEST_RATIO && isGzipped(file)) {
                checkSize(file, count(bytes));
            }
        }
    }

    /** Reads to the end, or to just past the limit, and returns the number of bytes. */
    static long count(InputStream bytes) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(bytes)
                .setMaxCount(LIMIT + 1)
                .get()
                .transferTo(OutputStream.nullOutputStream());
    }

    static void checkSize(Path file, long unpacked) {
        if (unpacked > LIMIT) {
            throw InputException.in(file, "the file holds more than the limit of 1 GiB, unpacked.");
        }
    }

    static boolean isGzipped(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return (bytes.read() | bytes.read() << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
        }
    }

    /** Does work on the file itself or, if it is gzipped, on a temporary copy that is not. */
    static <T> T unpacked(Path file, IOFunction<Path, T> work) throws IOException {
        if (!isGzipped(file)) {
            return work.apply(file);
        }
        Path copy = Files.createTempFile("mda-", ".unpacked");
        try (InputStream bytes = open(file)) {
            try (OutputStream target = Files.newOutputStream(copy)) {
                bytes.transferTo(target);
            }
            return work.apply(copy);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Puts a failure to read a file into the user's terms. */
    public static InputException fault(Path file, IOException cause) {
        String message;
        if (cause instanceof NoSuchFileException) {
            message = "no such file.";
        } else if (cause instanceof AccessDeniedException) {
            message = "no permission to read the file.";
        } else if (cause instanceof EOFException || cause instanceof ZipException) {
            message = "the file is truncated or damaged. Download or save it again.";
        } else {
            message = "cannot be read: " + cause.getMessage();
        }
        return new InputException(file + ": " + message, cause);
    }

    /** Libraries report a damaged file with whatever exception its bytes happen to cause. */
    static InputException damaged(Path file, String kind, Exception cause) {
        return cause instanceof InputException fault
                ? fault
                : new InputException(
                        file + ": the " + kind + " is truncated or damaged. Download or save it again.", cause);
    }
}
