package io.mda.data.catalogue;

import io.mda.api.InputException;
import io.mda.cache.Cache;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The public files that mda knows, each pinned by address and SHA-256, and the folder that caches them. A file is
 * downloaded when first asked for, and checked every time. A folder that has all it needs may be read-only.
 */
public final class Catalogue {
    private final Path folder;
    private final Map<String, String> environment;
    private final Map<String, PinnedFile> entries = new TreeMap<>();

    /**
     * One public file.
     *
     * @param name its path within the cache, such as {@code hmdd-2.0/pairs.txt}
     * @param bytes its size
     * @param sha256 its checksum, in lower-case hexadecimal
     * @param url where it is downloaded from
     */
    public record PinnedFile(String name, int bytes, String sha256, URI url) {
        boolean matches(byte[] content) {
            try {
                return HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(content))
                        .equals(sha256);
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Caches these files in a folder. */
    public Catalogue(Path folder, Collection<PinnedFile> entries) {
        this(folder, entries, System.getenv());
    }

    Catalogue(Path folder, Collection<PinnedFile> entries, Map<String, String> environment) {
        this.folder = folder;
        this.environment = environment;
        entries.forEach(entry -> this.entries.put(entry.name(), entry));
    }

    /** Returns the built-in catalogue, cached in {@code MDA_DATA_DIR} or else the user's cache folder. */
    public static Catalogue standard() {
        return new Catalogue(
                folder(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home"))),
                builtIn());
    }

    static Path folder(Map<String, String> environment, String system, Path home) {
        return Optional.ofNullable(environment.get("MDA_DATA_DIR"))
                .filter(name -> !name.isBlank())
                .map(Path::of)
                .orElse(Cache.userCaches(environment, system, home).resolve("mda"))
                .toAbsolutePath()
                .normalize();
    }

    private static List<PinnedFile> builtIn() {
        try (InputStream list = Objects.requireNonNull(Catalogue.class.getResourceAsStream("files.tsv"))) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .map(cells -> new PinnedFile(cells[0], Integer.parseInt(cells[1]), cells[2], URI.create(cells[3])))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns every file, by name. */
    public List<PinnedFile> entries() {
        return List.copyOf(entries.values());
    }

    /** Returns where each file is cached, or would be. */
    public List<Path> places() {
        return entries.keySet().stream().map(folder::resolve).toList();
    }

    /** Tells whether files are in the cache, so that asking for them would download nothing. */
    public boolean has(String... names) {
        return Arrays.stream(names)
                .allMatch(name -> Files.exists(folder.resolve(entry(name).name())));
    }

    /** Returns a checked file, such as {@code mesh/mtrees2021.bin}, downloading it if need be. */
    public Path file(String name) {
        PinnedFile entry = entry(name);
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            Download.into(file, entry, environment);
            return file;
        }
        try {
            if (Files.size(file) == entry.bytes() && entry.matches(Files.readAllBytes(file))) {
                return file;
            }
        } catch (IOException e) {
            throw TextFiles.fault(file, e);
        }
        throw InputException.in(
                file,
                "the cached file has changed: its SHA-256 should be " + entry.sha256()
                        + ". Move it away, and it will be downloaded again from " + entry.url());
    }

    private PinnedFile entry(String name) {
        PinnedFile entry = entries.get(name);
        if (entry == null) {
            throw new IllegalArgumentException("The catalogue has no file '" + name + "'");
        }
        return entry;
    }
}
