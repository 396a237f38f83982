package io.mda.cli;

import io.mda.api.InputException;
import io.mda.report.layout.Terminal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.stream.Stream;

/**
 * The encoding of arguments and file names, which Java takes from the locale as it starts. Where that would be ASCII the
 * launchers choose UTF-8; a Java that was started otherwise can only say so.
 */
final class SystemEncoding {
    private static final Charset CHARSET = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    /** What Java puts for a byte that it cannot decode. */
    private static final char REPLACEMENT = 0xFFFD;

    private SystemEncoding() {}

    /** Refuses arguments, or a working folder, that lost letters on their way into Java. */
    static void requireIntact(String[] args) {
        if (CHARSET.equals(StandardCharsets.UTF_8)) {
            return;
        }
        Stream.concat(Stream.of(args), Stream.of(System.getProperty("user.dir")))
                .filter(text -> text.indexOf(REPLACEMENT) >= 0)
                .findFirst()
                .ifPresent(text -> {
                    throw new InputException(
                            "Some letters of '" + text.replace(REPLACEMENT, '?') + "' were lost. " + advice());
                });
    }

    /** Says why a text is no path, and what to do if the locale is the cause. */
    static String reason(InvalidPathException invalid) {
        // Windows has one encoding for arguments and another, Unicode, for file names.
        boolean encodable = System.getProperty("os.name").startsWith("Windows")
                || CHARSET.newEncoder().canEncode(invalid.getInput());
        return encodable ? Terminal.printable(invalid.getReason()) + "." : advice();
    }

    private static String advice() {
        return "Under this locale, Java knows only the letters of " + CHARSET
                + ". Set LC_ALL to a UTF-8 locale that 'locale -a' lists, as in LC_ALL=C.UTF-8.";
    }
}
