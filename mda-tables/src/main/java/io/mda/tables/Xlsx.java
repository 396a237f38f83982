package io.mda.tables;

import io.mda.api.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An Excel workbook of 2007 or later, streamed. A formula gives the value that was saved with it. */
record Xlsx(Path file) implements Format {
    private static final ReadingOptions OPTIONS = new ReadingOptions(false, true);

    /** Checks every entry's size and checksum, which the zip readers do not. */
    static Xlsx checked(Path file) throws IOException {
        return Packing.unpacked(file, unpacked -> {
            try (ZipFile zip = new ZipFile(unpacked.toFile(), StandardCharsets.ISO_8859_1)) {
                List<? extends ZipEntry> entries = zip.stream().toList();
                if (entries.stream().noneMatch(entry -> entry.getName().matches("xl/workbook.*\\.xml"))) {
                    throw InputException.in(
                            file,
                            "this is a zip archive, but no xlsx workbook. Unpack a .zip or .npz, and save an .ods or"
                                    + " .xlsb as xlsx.");
                }
                Packing.checkSize(
                        file, entries.stream().mapToLong(ZipEntry::getSize).sum());
                for (ZipEntry entry : entries) {
                    try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                        if (Packing.count(bytes) != entry.getSize()
                                || bytes.getChecksum().getValue() != entry.getCrc()) {
                            throw new ZipException(entry.getName() + " fails its checksum");
                        }
                    }
                }
                return new Xlsx(file);
            } catch (ZipException | EOFException e) {
                throw Packing.damaged(file, "workbook or zip archive", e);
            }
        });
    }

    @Override
    public String name() {
        return "xlsx workbook";
    }

    @Override
    public List<String> parts() throws IOException {
        return Packing.unpacked(file, unpacked -> {
            try (ReadableWorkbook workbook = new ReadableWorkbook(unpacked.toFile(), OPTIONS)) {
                List<String> names = new ArrayList<>();
                for (Sheet sheet : workbook.getSheets().toList()) {
                    if (sheet.getVisibility() != SheetVisibility.HIDDEN
                            && sheet.getVisibility() != SheetVisibility.VERY_HIDDEN
                            && !readAll(sheet, row -> row.filled() == 0)) {
                        names.add(sheet.getName());
                    }
                }
                return names;
            } catch (IOException | RuntimeException e) {
                throw Packing.damaged(file, "workbook", e);
            }
        });
    }

    @Override
    public void read(String part, Predicate<Row> receiver) throws IOException {
        Packing.unpacked(file, unpacked -> {
            try (ReadableWorkbook workbook = new ReadableWorkbook(unpacked.toFile(), OPTIONS)) {
                return readAll(workbook.findSheet(part).orElseThrow(), receiver);
            } catch (ExcelReaderException e) {
                throw Packing.damaged(file, "workbook", e);
            }
        });
    }

    /** Returns whether the receiver took every row. */
    private boolean readAll(Sheet sheet, Predicate<Row> receiver) throws IOException {
        try (var stream = sheet.openStream()) {
            var rows = stream.iterator();
            while (true) {
                Row row;
                try {
                    if (!rows.hasNext()) {
                        return true;
                    }
                    var next = rows.next();
                    row = Row.of(next.getRowNum(), next.stream().map(this::text).toList());
                } catch (RuntimeException e) {
                    throw Packing.damaged(file, "workbook", e);
                }
                if (!receiver.test(row)) {
                    return false;
                }
            }
        }
    }

    private String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getType() == CellType.ERROR) {
            return Objects.requireNonNullElse(cell.getRawValue(), "#N/A");
        }
        Object value = cell.getValue();
        if (value == null && cell.getFormula() != null) {
            throw InputException.at(
                    file,
                    cell.getAddress().getRow() + 1L,
                    "cell " + cell.getAddress() + " has a formula but no value. Open the workbook and save it again.");
        }
        return value instanceof Number number ? Row.text(number.doubleValue()) : Cells.strip(cell.getText());
    }
}
