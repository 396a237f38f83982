package io.mda.tables;

import io.mda.api.InputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Counts lines as they pass, so that undecodable bytes and endless lines are reported where they are. */
final class CheckedText extends Reader {
    /** What the decoder gives for bytes that fit no character; in a file it marks text garbled earlier. */
    private static final char REPLACEMENT = '\uFFFD';

    private final Path file;
    private final Reader decoded;
    private final Charset charset;
    private long line = 1;
    private int column;
    private char previous;

    CheckedText(Path file, Reader decoded, Charset charset) {
        this.file = file;
        this.decoded = decoded;
        this.charset = charset;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        try {
            int count = decoded.read(buffer, offset, length);
            for (int i = offset; i < offset + count; i++) {
                check(buffer[i]);
            }
            return count;
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    private void check(char letter) {
        if (letter == '\r' || letter == '\n') {
            line += letter == '\n' && previous == '\r' ? 0 : 1;
            column = 0;
        } else if (letter == REPLACEMENT || letter == 0) {
            throw InputException.at(
                    file,
                    line,
                    "character " + (column + 1) + " is not " + charset.name()
                            + " text. Save the file as UTF-8, or give its encoding (--encoding, or 'encoding' in a"
                            + " spec), such as " + (letter == 0 ? "utf-16le." : "windows-1252 or gbk."));
        } else if (++column > TextFiles.LINE_LIMIT) {
            throw InputException.at(file, line, "the line is longer than the limit of 2,000,000 characters.");
        }
        previous = letter;
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}
