package io.mda.command;

import io.mda.api.InputException;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The standard input and output of an mda that the Python package has started. A message is a line of cells, each
 * URL-encoded. mda's messages start with a record separator, which tells them from the leaderboard.
 */
record CallerLine(BufferedReader in, PrintStream out) {

    private static final CallerLine STANDARD = new CallerLine(
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)),
            new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8));

    static CallerLine standard() {
        if (!CallerFunction.hasCaller()) {
            throw new InputException(
                    "The predictor 'function' works only through mda's Python package. In a spec, use 'command'.");
        }
        return STANDARD;
    }

    void send(List<String> cells) {
        out.print(cells.stream()
                .map(cell -> URLEncoder.encode(cell, StandardCharsets.UTF_8))
                .collect(Collectors.joining(" ", "\u001e", "\n")));
        out.flush();
    }

    List<String> receive() throws IOException {
        String line = in.readLine();
        if (line == null) {
            throw new CancellationException("Python has stopped");
        }
        return Stream.of(line.split(" ", -1))
                .map(cell -> URLDecoder.decode(cell, StandardCharsets.UTF_8))
                .toList();
    }
}
