package io.mda.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A SHA-256 of a sequence of values, for checksums and for the names of stored fits. */
public final class Digest {
    private final MessageDigest sha;
    private final ByteBuffer pending = ByteBuffer.allocate(4096);

    /** Starts an empty sequence. */
    public Digest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    /** Returns the SHA-256 of a file's bytes, or the {@linkplain #ofFolder checksum of a folder}. */
    public static String of(Path path) {
        if (Files.isDirectory(path)) {
            return ofFolder(path, Digest::of);
        }
        Digest digest = new Digest();
        try (InputStream in = Files.newInputStream(path)) {
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest.sha));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
        return digest.hex();
    }

    /** Returns the SHA-256 of some bytes. */
    public static String of(byte[] bytes) {
        return HexFormat.of().formatHex(new Digest().sha.digest(bytes));
    }

    static String ofFolder(Path folder, Function<Path, String> checksum) {
        Map<Path, String> files = new HashMap<>();
        FileListing.of(folder, List.of(), FileListing.ListingLimit.NONE).forEach((file, attributes) -> {
            if (attributes.isRegularFile()) {
                files.put(file, checksum.apply(file));
            }
        });
        return ofFolder(folder, files);
    }

    /** Returns the checksum of a folder, given that of each file of its {@link FileListing}. Their names in the folder count too. */
    public static String ofFolder(Path folder, Map<Path, String> files) {
        Digest digest = new Digest();
        new TreeMap<>(files)
                .forEach((file, checksum) ->
                        digest.add(folder.relativize(file).toString()).add(checksum));
        return digest.hex();
    }

    public Digest add(long number) {
        if (!pending.hasRemaining()) {
            flush();
        }
        pending.putLong(number);
        return this;
    }

    /** Adds text, with its length, so that no two sequences run together. */
    public Digest add(String text) {
        add(text.length()).flush();
        sha.update(text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    /**
     * Adds a value by its content: text, a number, a flag, a constant, a path, or any list, map, optional or record of these.
     * No {@code toString()} of ours or of a plugin's takes part, since that is written for people and may leave things out.
     */
    public Digest addValue(Object value) {
        if (value instanceof Map<?, ?> map) {
            add("map").add(map.size());
            map.entrySet().stream()
                    .map(entry -> new Digest()
                            .addValue(entry.getKey())
                            .addValue(entry.getValue())
                            .hex())
                    .sorted()
                    .forEach(this::add);
        } else if (value instanceof List<?> items) {
            add("list").add(items.size());
            items.forEach(this::addValue);
        } else if (value instanceof Optional<?> optional) {
            addValue(optional.stream().toList());
        } else if (value instanceof Record parts) {
            add(parts.getClass().getName()).addValue(components(parts));
        } else if (value instanceof Enum<?> constant) {
            add(constant.name());
        } else if (value instanceof Path path) {
            add(path.toAbsolutePath().toString());
        } else if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            add(String.valueOf(value));
        } else {
            throw new IllegalArgumentException("A " + value.getClass().getName() + " cannot be part of a key");
        }
        return this;
    }

    private static List<Object> components(Record parts) {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : parts.getClass().getRecordComponents()) {
            try {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                values.add(accessor.invoke(parts));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot read " + component, e);
            }
        }
        return values;
    }

    /** Ends the sequence. */
    public String hex() {
        flush();
        return HexFormat.of().formatHex(sha.digest());
    }

    private void flush() {
        sha.update(pending.flip());
        pending.clear();
    }
}
