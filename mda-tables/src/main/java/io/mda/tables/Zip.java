package io.mda.tables;

import io.mda.api.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOFunction;

/** Opens the formats that are zip archives: xlsx and npz. */
final class Zip {
    private Zip() {}

    /** One at a time: JDK 17 gives all who have a file open one decoder of names, which is not safe across threads. */
    static synchronized <T> T open(Path file, IOFunction<ZipFile, T> work) throws IOException {
        return Packing.unpacked(file, unpacked -> {
            try (ZipFile zip = new ZipFile(unpacked.toFile(), StandardCharsets.ISO_8859_1)) {
                return work.apply(zip);
            } catch (ZipException | EOFException e) {
                throw Packing.damaged(file, "workbook or zip archive", e);
            }
        });
    }

    /** Tells the format from the names of the entries. */
    static FileFormat format(Path file) throws IOException {
        return open(file, zip -> {
            List<String> names = zip.stream().map(ZipEntry::getName).toList();
            if (names.stream().anyMatch(name -> name.matches("xl/workbook.*\\.xml"))) {
                check(file, zip);
                return Xlsx.of(file, zip);
            }
            if (!names.isEmpty() && names.stream().allMatch(name -> name.endsWith(Npz.ENDING))) {
                check(file, zip);
                return Npz.of(file, zip);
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
    private static void check(Path file, ZipFile zip) throws IOException {
        Packing.checkSize(file, zip.stream().mapToLong(ZipEntry::getSize).sum());
        for (ZipEntry entry : zip.stream().toList()) {
            try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                if (Packing.count(bytes) != entry.getSize()
                        || bytes.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(entry.getName() + " fails its checksum");
                }
            }
        }
    }
}
