package io.mda.names;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads the lists, templates and styles that come inside mda's own jars. */
public final class BundledText {
    private BundledText() {}

    /** Returns the lines of a list that lies beside a class, without its comments and empty lines. */
    public static Stream<String> lines(Class<?> neighbour, String name) {
        return of(neighbour, name).lines().filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    /** Returns a resource that lies beside a class. */
    public static String of(Class<?> neighbour, String name) {
        try (InputStream text = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
