package io.mda.names;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the lists, templates and styles that come inside mda's own jars. */
public final class BundledText {
    private BundledText() {}

    /** Returns a resource that lies beside a class. */
    public static String of(Class<?> neighbour, String name) {
        try (InputStream text = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
