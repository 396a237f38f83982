package io.mda.command;

import io.mda.api.InputException;
import io.mda.cache.Digest;
import io.mda.cache.FileListing;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The files of a contestant that runs a user's program, as they were when the run was planned. */
public final class ProgramFiles {
    private static final FileListing.ListingLimit WATCH_LIMIT = new FileListing.ListingLimit(10_000, 1L << 30);
    /** Files up to this size are read at every check, since a copy can keep both a file's size and its time. */
    private static final long REREAD_BYTES = 128 << 10;

    private final Roots roots;
    private final Path folder;
    private final List<Path> leftOut;
    private final Map<Path, Set<Path>> pathsByRoot = new TreeMap<>();
    private final Map<Path, FileVersion> versions = new TreeMap<>();

    /**
     * The files and folders that a contestant names.
     *
     * @param watched those of them that stand under {@code watch}
     * @param holdAllCode whether each of its programs has some there. If not, mda cannot see an edit, and reuses an earlier run's fits only when told to resume
     */
    public record Roots(Set<Path> all, Set<Path> watched, boolean holdAllCode) {
        /** Takes the programs that a contestant runs, and the other files that it reads. */
        public static Roots of(List<UsersCode> programs, Set<Path> files) {
            Set<Path> watched = new TreeSet<>();
            programs.forEach(program -> watched.addAll(program.watch()));
            Set<Path> all = new TreeSet<>(watched);
            all.addAll(files);
            return new Roots(
                    all,
                    watched,
                    programs.stream().noneMatch(program -> program.watch().isEmpty()));
        }
    }

    private record FileVersion(long size, FileTime modified, String checksum) {
        static FileVersion of(Path file, BasicFileAttributes attributes) {
            return new FileVersion(attributes.size(), attributes.lastModifiedTime(), Digest.of(file));
        }

        boolean isStill(Path file, BasicFileAttributes now) {
            return size == now.size()
                    && modified.equals(now.lastModifiedTime())
                    && (size > REREAD_BYTES || checksum.equals(Digest.of(file)));
        }
    }

    /**
     * Reads the files.
     *
     * @param leftOut files that do not count where a folder holds them
     * @param place where the contestant was written
     */
    public ProgramFiles(Roots roots, Path folder, List<Path> leftOut, String place) {
        this.roots = roots;
        this.folder = folder.toAbsolutePath().normalize();
        this.leftOut = leftOut;
        Map<Path, BasicFileAttributes> found = new TreeMap<>();
        for (Path root : roots.all()) {
            Map<Path, BasicFileAttributes> listing = FileListing.of(root, leftOut, limit(root));
            if (!limit(root).allows(listing)) {
                throw new InputException(String.format(
                        Locale.ROOT,
                        "%s: 'watch' names %s, which holds more than %,d files and folders or %d GB. Name only the"
                                + " code under 'watch', and large data under 'files'.",
                        place,
                        root.normalize(),
                        WATCH_LIMIT.entries(),
                        WATCH_LIMIT.bytes() >> 30));
            }
            pathsByRoot.put(root, new TreeSet<>(listing.keySet()));
            found.putAll(listing);
        }
        found.forEach((path, attributes) -> {
            if (attributes.isRegularFile()) {
                versions.put(path, FileVersion.of(path, attributes));
            }
        });
    }

    private FileListing.ListingLimit limit(Path root) {
        return roots.watched().contains(root) ? WATCH_LIMIT : FileListing.ListingLimit.NONE;
    }

    /** Tells whether the user has said that these files hold all of the program's code. */
    public boolean holdAllCode() {
        return roots.holdAllCode();
    }

    /** Returns each file or folder that the spec names, with the files and folders that count in it, itself included. */
    public Map<Path, Set<Path>> pathsByRoot() {
        return Map.copyOf(pathsByRoot);
    }

    /** Returns the checksum of each file, by its path from the spec's folder. */
    public Map<String, String> checksums() {
        Map<String, String> checksums = new TreeMap<>();
        versions.forEach((file, version) -> checksums.put(name(file), version.checksum()));
        return checksums;
    }

    /** Returns the checksum of a named file, or of the names and bytes of the files that count in a named folder. */
    public String checksum(Path root) {
        Map<Path, String> files = new HashMap<>();
        for (Path path : pathsByRoot.getOrDefault(root, Set.of())) {
            Optional.ofNullable(versions.get(path)).ifPresent(version -> files.put(path, version.checksum()));
        }
        return files.getOrDefault(root, Digest.ofFolder(root, files));
    }

    /** Refuses to go on if any file was written, added or deleted, even if its content is the same again. */
    public void requireUnchanged() {
        Map<Path, BasicFileAttributes> now = new TreeMap<>();
        roots.all().forEach(root -> now.putAll(FileListing.of(root, leftOut, limit(root))));
        now.values().removeIf(BasicFileAttributes::isDirectory);
        now.forEach((file, attributes) -> {
            FileVersion planned = versions.get(file);
            if (planned == null || !planned.isStill(file, attributes)) {
                throw changed(file, planned == null ? "added" : "changed");
            }
        });
        for (Path file : versions.keySet()) {
            if (!now.containsKey(file)) {
                throw changed(file, "deleted");
            }
        }
    }

    private InputException changed(Path file, String how) {
        return new InputException(name(file) + " was " + how + " during the run, so this fit is not kept. After an"
                + " edit, run again. If the file is output, such as a log or a checkpoint, write it elsewhere (the"
                + " folder in MDA_FOLD will do), or "
                + (roots.all().contains(file)
                        ? "take it out of 'run', 'options', 'files' and 'watch'."
                        : "name the code's own files in place of the folder that holds it."));
    }

    private String name(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        // Windows has no relative path from one drive to another.
        return (String.valueOf(whole.getRoot()).equals(String.valueOf(folder.getRoot()))
                        ? folder.relativize(whole)
                        : whole)
                .toString();
    }
}
