package io.mda.tables;

import io.mda.api.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOFunction;

/**
 * Opens the formats that are zip archives: xlsx and npz.
 *
 * @param uploaded the archive's bytes, if it is in memory and the file is only its name
 */
record Zip(Path file, Optional<byte[]> uploaded) {
    static final String START = "PK\3\4";

    /** What an uploaded archive may hold once it is unpacked, so that one request cannot fill a server's memory. */
    private static final long UPLOAD_LIMIT = 250L << 20;

    <T> T open(IOFunction<ZipFile, T> work) throws IOException {
        return uploaded.isPresent()
                ? open(ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(uploaded.get())), work)
                : Packing.unpacked(file, unpacked -> open(ZipFile.builder().setPath(unpacked), work));
    }

    private <T> T open(ZipFile.Builder archive, IOFunction<ZipFile, T> work) {
        try (ZipFile zip = archive.get()) {
            return work.apply(zip);
        } catch (IOException e) {
            throw Packing.damaged(file, "workbook or zip archive", e);
        }
    }

    static List<ZipArchiveEntry> entries(ZipFile zip) {
        return Collections.list(zip.getEntries());
    }

    /** Tells the format from the names of the entries. */
    FileFormat format() throws IOException {
        return open(zip -> {
            List<String> names =
                    entries(zip).stream().map(ZipArchiveEntry::getName).toList();
            if (names.stream().anyMatch(name -> name.matches("xl/workbook.*\\.xml"))) {
                check(zip);
                return Xlsx.of(this, zip);
            }
            if (!names.isEmpty() && names.stream().allMatch(name -> name.endsWith(Npz.ENDING))) {
                check(zip);
                return Npz.of(this, zip);
            }
            throw InputException.in(
                    file,
                    names.stream().anyMatch(name -> name.endsWith(".pkl"))
                            ? "this is " + Foreign.PICKLE + "."
                            : "this is a zip archive, but neither an xlsx workbook nor an npz file. Unpack a .zip, and"
                                    + " save an .ods or .xlsb as xlsx.");
        });
    }

    /** Checks every entry's size and checksum, which the zip readers do not. */
    private void check(ZipFile zip) throws IOException {
        long size = entries(zip).stream().mapToLong(ZipArchiveEntry::getSize).sum();
        if (uploaded.isPresent() && size > UPLOAD_LIMIT) {
            throw InputException.in(
                    file, "the workbook holds more than the limit of 250 MB, unpacked. Save the one sheet as CSV.");
        }
        Packing.checkSize(file, size);
        for (ZipArchiveEntry entry : entries(zip)) {
            try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                if (Packing.count(bytes) != entry.getSize()
                        || bytes.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(entry.getName() + " fails its checksum");
                }
            }
        }
    }
}
