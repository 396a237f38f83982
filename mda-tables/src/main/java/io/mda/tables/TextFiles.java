package io.mda.tables;

import io.mda.api.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.ObjLongConsumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Opens users' text files, gzipped or not, of at most 1 GiB unpacked. The encoding is the one that a byte-order mark
 * states, else the one given, else UTF-8. Bytes that do not fit it are an {@link InputException} with their line, as is
 * every other failure, even in the middle of a read.
 */
public final class TextFiles {
    /** The most characters in a line: enough for a row of the widest matrix. */
    static final int LINE_LIMIT = 2_000_000;

    private TextFiles() {}

    /** Opens a file whose encoding was not given. */
    public static BufferedReader open(Path file) {
        return open(file, StandardCharsets.UTF_8);
    }

    public static BufferedReader open(Path file, Charset encoding) {
        return decoded(file, bytes(file), encoding);
    }

    static BufferedReader decoded(Path file, InputStream source, Charset encoding) {
        try {
            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(source)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            Charset charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding;
            return new BufferedReader(new CheckedText(file, new InputStreamReader(bytes, charset), charset));
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    /** Gives each line of a file whose encoding was not given, with its number from 1. */
    public static void forEachLine(Path file, ObjLongConsumer<String> action) {
        try (BufferedReader text = open(file)) {
            long number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                action.accept(line, ++number);
            }
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    /** Opens the unpacked bytes, for a format that states its own encoding, as XML does. */
    public static InputStream bytes(Path file) {
        try {
            Packing.check(file);
            return Packing.open(file);
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    /** Looks up an encoding by the name that a user gave. */
    public static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "Unknown encoding '" + name + "'. Usual ones are utf-8, windows-1252, gbk and utf-16le.", e);
        }
    }
}
