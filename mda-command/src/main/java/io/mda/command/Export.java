package io.mda.command;

import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Training;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Writes splits' training files for scoring elsewhere. It only adds files, and a new folder appears whole. What several splits have in common is stored once. */
public final class Export {
    private static final long MOST_SPLITS = 1000;
    private static final long MOST_BYTES = 20L << 30;

    private final Path root;

    /** The files of each training set that has been written, by its dataset, checksum and contents. */
    private final Map<List<Object>, List<Path>> byTraining = new HashMap<>();

    /** The matrix that was last written under each file name. One that reads no pair is the same object in every split. */
    private final Map<Path, WrittenMatrix> byName = new HashMap<>();

    private long linkedBytes;

    private record WrittenMatrix(WeakReference<Matrix> matrix, Path file) {}

    /**
     * One folder to write.
     *
     * @param training makes its training set, which is too large to keep for every split
     * @param contents what goes with the pairs
     * @param unverified the keys of the unverified files that the contents rest on
     */
    public record ExportedSplit(
            SplitFolder folder, Supplier<Training> training, FoldContents contents, Collection<String> unverified) {}

    /** Writes under this folder. */
    public Export(Path root) {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw InputException.in(root, "this is a file, not a folder. Choose another with --out.");
        }
        this.root = root;
    }

    /** Returns the size of one split's folder. */
    public static long bytes(Training training, FoldContents contents) throws IOException {
        Path sample = Files.createTempDirectory("mda-export-");
        try {
            FoldFiles.write(sample, training, contents);
            return size(sample);
        } finally {
            delete(sample);
        }
    }

    /** Refuses an export that nobody could score or store. */
    public static void requireSensible(long splits, long bytes) {
        if (splits > MOST_SPLITS || bytes > MOST_BYTES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "This would write %,d folders, about %,.1f GB once copied elsewhere, past the limit of %,d folders and %d GB. Use fewer"
                            + " splits (leave-one-out takes 'sample') or similarities, or run your program as a 'command'.",
                    splits,
                    bytes / (double) (1 << 30),
                    MOST_SPLITS,
                    MOST_BYTES >> 30));
        }
    }

    /** Writes the folders, after checking that none of them holds anything of another training set. Returns the bytes that they take. */
    public long write(List<ExportedSplit> items) throws IOException {
        List<String> foreign = new ArrayList<>();
        for (ExportedSplit item : items) {
            Path folder = root.resolve(item.folder().path());
            boolean empty = Files.notExists(folder)
                    || (Files.isDirectory(folder) && files(folder).isEmpty());
            if (!empty
                    && !SplitFolder.markersIn(folder)
                            .equals(List.of(item.folder().marker()))) {
                foreign.add(item.folder().path());
            }
        }
        if (!foreign.isEmpty()) {
            throw InputException.in(
                    root,
                    "these folders hold files that were not exported for these training sets, so nothing was written."
                            + " Choose another folder with --out, or move them away:" + list(foreign));
        }
        long bytes = 0;
        for (ExportedSplit item : items) {
            bytes += write(item);
        }
        return bytes - linkedBytes;
    }

    private long write(ExportedSplit item) throws IOException {
        Path folder = root.resolve(item.folder().path());
        Path draft = Files.createDirectories(root.resolve(".mda-" + UUID.randomUUID() + ".part"));
        try {
            fill(draft, folder, item);
            long bytes = size(draft);
            Files.createFile(draft.resolve(item.folder().marker()));
            for (String key : item.unverified()) {
                Files.createFile(draft.resolve(SplitFolder.unverifiedMarker(key)));
            }
            if (Files.exists(folder.resolve(item.folder().marker()))) {
                addTo(folder, files(draft));
            } else {
                Files.createDirectories(folder);
                Files.delete(folder);
                Files.move(draft, folder);
            }
            return bytes;
        } finally {
            delete(draft);
        }
    }

    /** Writes a split's files into a draft, which is to become a folder. */
    private void fill(Path draft, Path folder, ExportedSplit item) throws IOException {
        List<Object> training = List.of(item.folder().dataset(), item.folder().trainingId(), item.contents());
        List<Path> earlier = byTraining.get(training);
        if (earlier != null) {
            for (Path file : earlier) {
                share(file, draft.resolve(file.getFileName()));
            }
            return;
        }
        FoldFiles.write(draft, item.training().get(), item.contents(), (file, matrix, type) -> {
            WrittenMatrix last = byName.get(file.getFileName());
            if (last != null && last.matrix().refersTo(matrix)) {
                share(last.file(), file);
            } else {
                item.contents().matrices().write(file, matrix, type);
                byName.put(
                        file.getFileName(),
                        new WrittenMatrix(new WeakReference<>(matrix), folder.resolve(file.getFileName())));
            }
        });
        byTraining.put(
                training,
                files(draft).stream()
                        .map(file -> folder.resolve(file.getFileName()))
                        .toList());
    }

    /** Gives a file a second name, which every program reads as a file of its own. Where the disk has no such links, it is copied. */
    private void share(Path file, Path other) throws IOException {
        try {
            Files.createLink(other, file);
        } catch (FileSystemException | UnsupportedOperationException e) {
            Files.copy(file, other);
            return;
        }
        linkedBytes += Files.size(file);
        // What a program wrote into it for one split would reach the others. On Windows, a read-only file could not be
        // deleted.
        if (File.separatorChar == '/') {
            file.toFile().setReadOnly();
        }
    }

    private static long size(Path folder) throws IOException {
        return files(folder).stream().mapToLong(file -> file.toFile().length()).sum();
    }

    private static void addTo(Path folder, List<Path> drafts) throws IOException {
        for (Path draft : drafts) {
            Path file = folder.resolve(draft.getFileName());
            if (Files.notExists(file)) {
                refuseOtherFormat(file);
            } else if (Files.mismatch(draft, file) >= 0) {
                throw InputException.in(
                        file,
                        "this differs from what would be written now, and scores beside it may rest on it. It is left"
                                + " as it is. Choose another folder with --out.");
            }
        }
        for (Path draft : drafts) {
            Path file = folder.resolve(draft.getFileName());
            if (Files.notExists(file)) {
                Files.move(draft, file);
            }
        }
    }

    /** A matrix in two formats could have two contents. */
    private static void refuseOtherFormat(Path file) {
        for (MatrixFormat format : MatrixFormat.values()) {
            Path other = file.resolveSibling(
                    String.valueOf(file.getFileName()).replaceFirst("\\.(csv|npy)$", format.ending()));
            if (Files.exists(other)) {
                throw InputException.in(
                        other,
                        "this was exported in another format. Keep to it with --matrices, or choose another folder with --out.");
            }
        }
    }

    /** Lists splits' folders, with a line for each protocol. */
    static String list(List<String> paths) {
        Map<String, String> lines = new LinkedHashMap<>();
        for (String path : paths) {
            int cut = path.lastIndexOf('/') + 1;
            lines.merge(path.substring(0, cut), path.substring(cut), (before, split) -> before + ", " + split);
        }
        return lines.entrySet().stream()
                .map(line -> "\n    " + line.getKey() + line.getValue())
                .collect(Collectors.joining());
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static void delete(Path draft) throws IOException {
        if (Files.exists(draft)) {
            PathUtils.deleteDirectory(draft);
        }
    }
}
