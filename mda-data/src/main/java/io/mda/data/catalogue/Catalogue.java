package io.mda.data.catalogue;

import io.mda.api.InputException;
import io.mda.cache.Cache;
import io.mda.cache.Digest;
import io.mda.names.BundledText;
import io.mda.tables.Packing;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The public files that mda knows, each pinned by address and SHA-256, and the folder that caches them. A file is
 * downloaded when first asked for, and checked every time. A folder that has all it needs may be read-only.
 */
public final class Catalogue {
    static final List<PinnedFile> BUILT_IN = BundledText.of(Catalogue.class, "files.tsv")
            .lines()
            .skip(1)
            .map(line -> line.split("\t"))
            .map(cells -> new PinnedFile(cells[0], Integer.parseInt(cells[1]), cells[2], URI.create(cells[3])))
            .toList();

    private final Path folder;
    private final Map<String, String> environment;
    private final Map<String, PinnedFile> entries = new TreeMap<>();

    /**
     * One public file.
     *
     * @param name its path within the cache, such as {@code hmdd-2.0/pairs.txt}
     * @param sha256 its checksum, in lower-case hexadecimal
     * @param url where it is downloaded from
     */
    public record PinnedFile(String name, int bytes, String sha256, URI url) {
        boolean matches(byte[] content) {
            return Digest.of(content).equals(sha256);
        }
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
                BUILT_IN,
                System.getenv());
    }

    static Path folder(Map<String, String> environment, String system, Path home) {
        return Cache.folderIn(environment.get("MDA_DATA_DIR"))
                .orElse(Cache.userCaches(environment, system, home).resolve("mda"))
                .toAbsolutePath()
                .normalize();
    }

    /** Returns where each file is cached, or would be. */
    public List<Path> places() {
        return entries.keySet().stream().map(folder::resolve).toList();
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
            throw Packing.fault(file, e);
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
