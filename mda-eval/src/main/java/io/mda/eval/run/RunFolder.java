package io.mda.eval.run;

import io.mda.api.InputException;
import io.mda.cache.AtomicFile;
import io.mda.command.ProgramHistory;
import io.mda.eval.folder.Manifest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A run folder, held by one run at a time. Every file appears whole or not at all, so a kill loses nothing finished. */
final class RunFolder implements AutoCloseable {

    private static final String LOCK = ".mda-lock";
    private static final String PARTIAL = ".mda-partial";

    private static final String PROGRAMS = "programs.json";
    /** Closing any channel of a file drops this process's lock on it, so a second run here must not even open it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Path real;
    private final FileChannel lock;

    /** The format of {@link #PROGRAMS}. */
    record StoredPrograms(int format, List<ProgramHistory.ProgramRecord> programs) {}

    private RunFolder(Path folder, Path real, FileChannel lock) {
        this.folder = folder;
        this.real = real;
        this.lock = lock;
    }

    /** Opens a new or empty folder, or one that a spec of this name wrote. */
    static RunFolder open(Path folder, String name) {
        try {
            refuseForeign(folder, name);
            Path real = Files.createDirectories(Files.isDirectory(folder) ? folder.toRealPath() : folder)
                    .toRealPath();
            if (!HELD.add(real)) {
                throw busy(folder);
            }
            try {
                return locked(folder, real);
            } catch (IOException | RuntimeException e) {
                HELD.remove(real);
                throw e;
            }
        } catch (IOException e) {
            throw cannotWrite(folder, e);
        }
    }

    private static RunFolder locked(Path folder, Path real) throws IOException {
        FileChannel channel = FileChannel.open(real.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() == null) {
                throw busy(folder);
            }
            for (Path leftover : list(Files.createDirectories(real.resolve(PARTIAL)))) {
                Files.delete(leftover);
            }
            return new RunFolder(folder, real, channel);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private static InputException busy(Path folder) {
        return InputException.in(
                folder, "another run is writing to this folder. Wait for it, or choose another with --out.");
    }

    private static void refuseForeign(Path folder, String name) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw InputException.in(folder, "this is a file, not a folder. Choose another with --out.");
        }
        Set<String> harmless = Set.of(LOCK, PARTIAL, ".DS_Store", "Thumbs.db");
        if (!Files.exists(folder)
                || list(folder).stream().allMatch(file -> harmless.contains(String.valueOf(file.getFileName())))) {
            return;
        }
        JsonNode manifest = manifest(folder);
        if (!manifest.path("mda").isString() || !manifest.path("format").isInt()) {
            throw InputException.in(
                    folder, "this folder is not empty, and mda did not write it. Choose another with --out.");
        }
        if (manifest.path("format").asInt() > Manifest.FORMAT) {
            throw InputException.in(
                    folder,
                    "a later mda (" + manifest.path("mda").asString()
                            + ") wrote this folder. Use that version, or another --out.");
        }
        String owner = manifest.path("name").asString("");
        if (!owner.equals(name)) {
            throw InputException.in(
                    folder,
                    "this folder holds the run '" + owner + "', not '" + name + "'. Choose another with --out.");
        }
    }

    private static JsonNode manifest(Path folder) {
        try {
            return JsonMapper.shared().readTree(folder.resolve(Manifest.FILE));
        } catch (JacksonException e) {
            return JsonMapper.shared().createObjectNode();
        }
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    Path path() {
        return folder;
    }

    /** A run replaces what it wrote before, so it must not read that, as given-folds might its exported splits. */
    void refuseToHold(Set<Path> inputs) {
        for (Path input : inputs) {
            try {
                if (Files.isRegularFile(input) && input.toRealPath().startsWith(real)) {
                    throw InputException.in(
                            input,
                            "this input is in the run folder, where it could be overwritten. Copy it elsewhere, or"
                                    + " choose another folder with --out.");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    void write(Manifest manifest) {
        write(Manifest.FILE, out -> out.write(manifest.bytes()));
    }

    /** Records this run's programs as the latest. That comes before any fit, so a run that is stopped at once cannot resume an older one. */
    ProgramHistory beginPrograms(Map<Integer, ProgramHistory.PlannedProgram> planned, boolean resume) {
        ProgramHistory history = new ProgramHistory(planned, latestPrograms(), resume);
        if (!planned.isEmpty()) {
            write(
                    PROGRAMS,
                    out -> out.write(JsonMapper.shared()
                            .writeValueAsBytes(new StoredPrograms(Manifest.FORMAT, history.records()))));
        }
        return history;
    }

    private List<ProgramHistory.ProgramRecord> latestPrograms() {
        try {
            return JsonMapper.shared()
                    .readValue(folder.resolve(PROGRAMS), StoredPrograms.class)
                    .programs();
        } catch (JacksonException missingOrDamaged) {
            return List.of();
        }
    }

    void write(String name, AtomicFile.ByteContent content) {
        try {
            AtomicFile.write(folder.resolve(name), folder.resolve(PARTIAL), content);
        } catch (IOException e) {
            throw cannotWrite(folder.resolve(name), e);
        }
    }

    /** Gives a file a second name, or where the disk has no links, copies it. */
    void link(String name, Path existing) {
        Path link = folder.resolve(name);
        try {
            Files.createDirectories(Objects.requireNonNull(link.getParent()));
            Files.deleteIfExists(link);
            Files.createLink(link, existing);
        } catch (IOException | UnsupportedOperationException noLinks) {
            write(name, out -> Files.copy(existing, out));
        }
    }

    void delete(String name) {
        try {
            Files.deleteIfExists(folder.resolve(name));
        } catch (IOException e) {
            throw cannotWrite(folder.resolve(name), e);
        }
    }

    static UncheckedIOException cannotWrite(Path file, IOException cause) {
        String reason = cause.getClass() == IOException.class ? cause.getMessage() : cause.toString();
        return new UncheckedIOException(
                "Cannot write " + file + " (" + reason
                        + "). Finished fits are kept: make room or fix the folder, then run the same command again,"
                        + " with --resume if a program has no 'watch'.",
                cause);
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw cannotWrite(folder, e);
        } finally {
            HELD.remove(real);
        }
    }
}
