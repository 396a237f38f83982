package io.mda.cache;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** Two different CRCs side by side. The processor computes them at once, where a hash would be most of a quick answer's time. */
public final class Checksums {
    private Checksums() {}

    /** Returns the checksum of a file, or of a folder's names and files; one that cannot be read has a text of its own. */
    public static String of(Path path) {
        try {
            if (Files.isDirectory(path)) {
                return Digest.ofFolder(path, Checksums::of);
            }
            try (FileChannel channel = FileChannel.open(path)) {
                return Long.toHexString(channel.size()) + "-" + Long.toHexString(of(channel, channel.size()));
            }
        } catch (IOException | UncheckedIOException e) {
            return "unreadable";
        }
    }

    /** Reads so many bytes, and leaves the channel after them. */
    static long of(FileChannel channel, long length) throws IOException {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        ByteBuffer buffer = ByteBuffer.allocate(1 << 18);
        for (long left = length; left > 0; left -= buffer.position()) {
            if (channel.read(buffer.clear().limit((int) Math.min(left, buffer.capacity()))) < 0) {
                throw new EOFException();
            }
            first.update(buffer.array(), 0, buffer.position());
            second.update(buffer.array(), 0, buffer.position());
        }
        return joined(first, second);
    }

    static long joined(CRC32 first, CRC32C second) {
        return first.getValue() << Integer.SIZE | second.getValue();
    }
}
