package io.mda.cache;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * All that a kept result depends on.
 *
 * @param text a hash of it all, which an entry must repeat
 * @param files the inputs that it names, with the checksums that they had
 */
public record CacheKey(String text, Map<Path, String> files) {
    /** A process runs the code that it started with. */
    private static final Map<Path, String> CODE = new ConcurrentHashMap<>();

    /** Starts with the jars, or folders, of some code, and the Java that runs it. */
    public static CacheKey ofCode(Collection<Path> jars) {
        return new CacheKey("", Map.of())
                .with(Runtime.version().version())
                .with(System.getProperty("os.arch"))
                .with(jars.stream()
                        .distinct()
                        .map(CacheKey::checksumOfCode)
                        .sorted()
                        .toList());
    }

    /** Returns the checksum that a jar, or a folder of classes, had when it was first asked for. */
    public static String checksumOfCode(Path jar) {
        return CODE.computeIfAbsent(jar, Checksums::of);
    }

    /** Returns the jar, or folder, that a class came from. */
    public static Path jarOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("Cannot tell where " + type.getName() + " was loaded from", e);
        }
    }

    /** Adds a value, {@linkplain Digest#addValue by its content}. */
    public CacheKey with(Object value) {
        return new CacheKey(new Digest().add(text).addValue(value).hex(), files);
    }

    /** Names files whose checksums are already in the key, so that nothing is kept if one of them changes during the work. */
    public CacheKey watching(Map<Path, String> inputs) {
        Map<Path, String> all = new LinkedHashMap<>(files);
        all.putAll(inputs);
        return new CacheKey(text, all);
    }

    boolean stillHolds() {
        return files.entrySet().stream()
                .allMatch(file -> Checksums.of(file.getKey()).equals(file.getValue()));
    }
}
