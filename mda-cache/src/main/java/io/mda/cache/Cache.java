package io.mda.cache;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of results, each under a key that names all it depends on. Any number of processes may share it: an entry appears
 * whole, and carries its key and a checksum.
 *
 * @param folder where the entries are
 * @param mostBytes past this, the entries that were used longest ago are deleted
 * @param worthKeeping work that is quicker than this is done again
 */
public record Cache(Path folder, long mostBytes, Duration worthKeeping) {
    private static final String SUFFIX = ".mda-cache";
    private static final Pattern OURS = Pattern.compile("[0-9a-f-]{36}\\.mda-cache|\\.mda-[0-9a-f-]{36}\\.part");
    private static final ObjectInputFilter VALUES =
            ObjectInputFilter.Config.createFilter("io.mda.**;java.lang.*;java.util.*;!*");

    /** Returns the one that the property {@code mda.cache} or {@code MDA_CACHE_DIR} names, or else one in the user's folder of caches. */
    public static Cache standard() {
        Path folder = folderIn(System.getProperty("mda.cache", System.getenv("MDA_CACHE_DIR")))
                .orElseGet(() -> userCaches(
                                System.getenv(),
                                System.getProperty("os.name"),
                                Path.of(System.getProperty("user.home")))
                        .resolve("mda-work"));
        return new Cache(folder, 1L << 30, Duration.ofMillis(20));
    }

    /** Returns the folder in which a system keeps a user's caches. */
    public static Path userCaches(Map<String, String> environment, String system, Path home) {

        if (system.startsWith("Windows")) {
            return folderIn(environment.get("LOCALAPPDATA")).orElse(home.resolve("AppData/Local"));
        }
        return system.startsWith("Mac")
                ? home.resolve("Library/Caches")
                : folderIn(environment.get("XDG_CACHE_HOME")).orElse(home.resolve(".cache"));
    }

    /** Returns the folder that a variable names, unless it is unset or blank. */
    public static Optional<Path> folderIn(@Nullable String variable) {
        return Optional.ofNullable(variable).filter(name -> !name.isBlank()).map(Path::of);
    }

    /** Returns the result that is kept under a key, or else does the work, with word of it if it is slow. */
    public <T extends Serializable> T once(CacheKey key, Class<T> type, String doing, Supplier<T> work) {
        return find(key, type).orElseGet(() -> {
            long start = System.nanoTime();
            T value = Waiting.during(doing, work);
            keep(key, start, () -> value);
            return value;
        });
    }

    /** Returns what is kept under a key, if it is whole. */
    public <T extends Serializable> Optional<T> find(CacheKey key, Class<T> type) {
        Path file = file(key);
        try (FileChannel channel = FileChannel.open(file)) {
            long length = channel.size() - Long.BYTES;
            if (length <= 0
                    || Checksums.of(channel, length)
                            != new DataInputStream(Channels.newInputStream(channel)).readLong()) {
                return Optional.empty();
            }
            ObjectInputStream in = new ObjectInputStream(
                    new BufferedInputStream(Channels.newInputStream(channel.position(0)), 1 << 16));
            in.setObjectInputFilter(VALUES);
            Optional<T> value =
                    key.text().equals(in.readObject()) ? Optional.of(type.cast(in.readObject())) : Optional.empty();
            file.toFile().setLastModified(System.currentTimeMillis());
            return value;
        } catch (IOException | ClassNotFoundException | ClassCastException e) {
            return Optional.empty();
        }
    }

    /** Keeps the result of work that started at this {@link System#nanoTime}, if it was slow and its files held still. */
    public void keep(CacheKey key, long start, Supplier<? extends Serializable> value) {
        if (System.nanoTime() - start < worthKeeping.toNanos() || !key.stillHolds()) {
            return;
        }
        try {
            AtomicFile.write(file(key), out -> {
                CRC32 first = new CRC32();
                CRC32C second = new CRC32C();
                OutputStream summed = new CheckedOutputStream(new CheckedOutputStream(out, first), second);
                ObjectOutputStream objects = new ObjectOutputStream(new BufferedOutputStream(summed, 1 << 16));
                objects.writeObject(key.text());
                objects.writeObject(value.get());
                objects.flush();
                new DataOutputStream(out).writeLong(Checksums.joined(first, second));
            });
            trim();
        } catch (IOException | UncheckedIOException e) {
            Waiting.tellOnce("Cannot keep results in " + folder
                    + ", so each command will start afresh. MDA_CACHE_DIR names another folder.");
        }
    }

    private Path file(CacheKey key) {
        return folder.resolve(UUID.nameUUIDFromBytes(key.text().getBytes(StandardCharsets.UTF_8)) + SUFFIX);
    }

    /** Drafts that a kill left behind count too, and go in their turn. No other file is touched. */
    private void trim() throws IOException {
        record StoredEntry(File file, long used, long bytes) {}
        try (Stream<Path> files = Files.list(folder)) {
            long total = 0;
            for (StoredEntry entry : files.map(Path::toFile)
                    .filter(file -> OURS.matcher(file.getName()).matches())
                    .map(file -> new StoredEntry(file, file.lastModified(), file.length()))
                    .sorted(Comparator.comparing((StoredEntry it) -> it.bytes() > mostBytes)
                            .thenComparingLong(it -> -it.used()))
                    .toList()) {
                total += entry.bytes();
                if (total > mostBytes) {
                    entry.file().delete();
                }
            }
        }
    }
}
