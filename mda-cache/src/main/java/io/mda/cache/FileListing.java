package io.mda.cache;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the files that count in a folder, through links, without what mda, editors and other tools leave there. */
public final class FileListing extends SimpleFileVisitor<Path> {
    /** Not every hidden file: {@code .env} and {@code .Rprofile} change what a program does. */
    private static final Pattern LITTER = Pattern.compile(
            "\\.(git|hg|svn|idea|vscode|ipynb_checkpoints|(mypy|pytest|ruff)_cache|Rproj\\.user|Rhistory|DS_Store)"
                    + "|__pycache__|Thumbs\\.db|.*~|\\..*\\.sw[a-p]|\\.?#.*#|\\.~lock\\..*|~\\$.*|.*\\.asv");
    /** What marks a run folder, a Python environment and a conda environment. */
    private static final List<String> MARKS_OF_OTHERS = List.of(".mda-lock", "pyvenv.cfg", "conda-meta");

    private final Path root;
    private final List<Path> leftOut;
    private final ListingLimit limit;
    private final Map<Path, BasicFileAttributes> found = new TreeMap<>();
    private long bytes;

    /** The most that a listing may hold; files and folders are both entries. */
    public record ListingLimit(int entries, long bytes) {
        /** No limit. */
        public static final ListingLimit NONE = new ListingLimit(Integer.MAX_VALUE, Long.MAX_VALUE);

        /** Tells whether a listing stays within the limit. */
        public boolean allows(Map<Path, BasicFileAttributes> listing) {
            return listing.size() <= entries
                    && listing.values().stream()
                                    .filter(BasicFileAttributes::isRegularFile)
                                    .mapToLong(BasicFileAttributes::size)
                                    .sum()
                            <= bytes;
        }
    }

    private FileListing(Path root, List<Path> leftOut, ListingLimit limit) {
        this.root = root;
        this.limit = limit;
        // The shell may have sent mda's own output to a file in the folder.
        this.leftOut = Stream.concat(leftOut.stream(), Stream.of(Path.of("/dev/stdout"), Path.of("/dev/stderr")))
                .filter(Files::isRegularFile)
                .toList();
    }

    /** Returns the root and the files and folders in it, but stops at the first that passes the limit. */
    public static Map<Path, BasicFileAttributes> of(Path root, List<Path> leftOut, ListingLimit limit) {
        FileListing listing = new FileListing(root, leftOut, limit);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + root + ": " + e, e);
        }
        return listing.found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        boolean ofOthers = isLitter(folder)
                || MARKS_OF_OTHERS.stream().map(folder::resolve).anyMatch(Files::exists);
        return ofOthers && !folder.equals(root) ? FileVisitResult.SKIP_SUBTREE : add(folder, attributes);
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        if (!attributes.isRegularFile() || !Files.isReadable(file) || (!file.equals(root) && isLeftOut(file))) {
            return FileVisitResult.CONTINUE;
        }
        bytes += attributes.size();
        return add(file, attributes);
    }

    /** A link back into the walk adds nothing, and what is gone or closed to mda is so to the program too. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
        return FileVisitResult.CONTINUE;
    }

    private FileVisitResult add(Path path, BasicFileAttributes attributes) {
        found.put(path, attributes);
        return found.size() > limit.entries() || bytes > limit.bytes()
                ? FileVisitResult.TERMINATE
                : FileVisitResult.CONTINUE;
    }

    private boolean isLeftOut(Path file) throws IOException {
        for (Path other : leftOut) {
            if (Files.exists(other) && Files.isSameFile(file, other)) {
                return true;
            }
        }
        return isLitter(file);
    }

    private static boolean isLitter(Path path) {
        return LITTER.matcher(String.valueOf(path.getFileName())).matches();
    }
}
