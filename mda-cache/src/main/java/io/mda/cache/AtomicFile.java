package io.mda.cache;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;

/** Creates or replaces a file by a rename, so that it appears whole or not at all. */
public final class AtomicFile {
    private AtomicFile() {}

    /** What goes into a file. If it throws, the file stays as it was. */
    public interface ByteContent {
        /** Writes it all; the stream may be closed or left open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, and makes its folder if need be. */
    public static void write(Path file, ByteContent content) throws IOException {
        write(file, folderOf(file), content);
    }

    /** Writes the draft in another folder of the same disk, where what a kill leaves behind is easy to clear away. */
    public static void write(Path file, Path drafts, ByteContent content) throws IOException {
        // JDK 17 refuses to "create" a link to a folder.
        if (!Files.isDirectory(folderOf(file))) {
            Files.createDirectories(folderOf(file));
        }
        Path draft = drafts.resolve(".mda-" + UUID.randomUUID() + ".part");
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
                content.writeTo(out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
