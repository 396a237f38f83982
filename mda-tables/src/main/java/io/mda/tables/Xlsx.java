package io.mda.tables;

import io.mda.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOFunction;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An Excel workbook of 2007 or later, streamed. A formula gives the value that was saved with it. */
final class Xlsx implements FileFormat {
    private final Zip archive;
    private final Path file;
    private final ReadingOptions options;
    private boolean knownCalculated;

    private Xlsx(Zip archive, ReadingOptions options) {
        this.archive = archive;
        this.file = archive.file();
        this.options = options;
    }

    /** Formats tell dates from numbers, but the library fails if asked for them where a workbook has none. */
    static Xlsx of(Zip archive, ZipFile zip) throws IOException {
        ZipArchiveEntry types = zip.getEntry("[Content_Types].xml");
        boolean styled = types != null
                && new String(zip.getInputStream(types).readNBytes(1 << 20), StandardCharsets.UTF_8)
                        .contains("spreadsheetml.styles+xml");
        return new Xlsx(archive, new ReadingOptions(styled, true));
    }

    @Override
    public String name() {
        return "xlsx workbook";
    }

    @Override
    public List<String> parts() {
        try {
            return open(workbook -> {
                List<String> names = new ArrayList<>();
                for (Sheet sheet : workbook.getSheets().toList()) {
                    if (sheet.getVisibility() != SheetVisibility.HIDDEN
                            && sheet.getVisibility() != SheetVisibility.VERY_HIDDEN
                            && !readAll(workbook, sheet, row -> row.filled() == 0)) {
                        names.add(sheet.getName());
                    }
                }
                return names;
            });
        } catch (IOException | RuntimeException e) {
            throw Packing.damaged(file, "workbook", e);
        }
    }

    @Override
    public void read(String part, Predicate<Row> receiver) throws IOException {
        try {
            open(workbook -> readAll(workbook, workbook.findSheet(part).orElseThrow(), receiver));
        } catch (ExcelReaderException e) {
            throw Packing.damaged(file, "workbook", e);
        }
    }

    private <T> T open(IOFunction<ReadableWorkbook, T> work) throws IOException {
        if (archive.uploaded().isPresent()) {
            try (ReadableWorkbook workbook = new ReadableWorkbook(
                    new ByteArrayInputStream(archive.uploaded().get()), options)) {
                return work.apply(workbook);
            }
        }
        return Packing.unpacked(file, unpacked -> {
            try (ReadableWorkbook workbook = new ReadableWorkbook(unpacked.toFile(), options)) {
                return work.apply(workbook);
            }
        });
    }

    /** Returns whether the receiver took every row. */
    private boolean readAll(ReadableWorkbook workbook, Sheet sheet, Predicate<Row> receiver) throws IOException {
        try (var stream = sheet.openStream()) {
            var rows = stream.iterator();
            while (true) {
                Row row;
                try {
                    if (!rows.hasNext()) {
                        return true;
                    }
                    var next = rows.next();
                    row = Row.ofSheet(
                            next.getRowNum(),
                            next.stream()
                                    .map(cell -> cell(cell, workbook.isDate1904()))
                                    .toList());
                } catch (RuntimeException e) {
                    throw Packing.damaged(file, "workbook", e);
                }
                if (!receiver.test(row)) {
                    return false;
                }
            }
        }
    }

    private SheetCell cell(@Nullable Cell cell, boolean from1904) {
        if (cell == null) {
            return SheetCell.EMPTY;
        }
        if (cell.getType() == CellType.ERROR) {
            return SheetCell.of(Objects.requireNonNullElse(cell.getRawValue(), "#N/A"));
        }
        Object value = cell.getValue();
        if (value == null && cell.getFormula() != null && (cell.getRawValue() == null || !isCalculated())) {
            throw InputException.at(
                    file,
                    cell.getAddress().getRow() + 1L,
                    "cell " + cell.getAddress() + " has a formula but no value. Open the workbook and save it again.");
        }
        return value instanceof Number number
                ? SheetCell.of(
                        number.doubleValue(),
                        Objects.requireNonNullElse(cell.getDataFormatId(), 0),
                        Objects.requireNonNullElse(cell.getDataFormatString(), ""),
                        from1904)
                : SheetCell.of(cell.getText());
    }

    /**
     * A formula that gave empty text and one that was never calculated both have an empty value. Only the first has the
     * type {@code str}, which the library does not pass on.
     */
    private boolean isCalculated() {
        try {
            knownCalculated = knownCalculated
                    || archive.open(zip -> {
                        for (ZipArchiveEntry entry : Zip.entries(zip)) {
                            if (entry.getName().matches("xl/worksheets/[^/]*\\.xml")
                                    && lacksValue(zip.getInputStream(entry))) {
                                return false;
                            }
                        }
                        return true;
                    });
            return knownCalculated;
        } catch (IOException e) {
            throw Packing.fault(file, e);
        }
    }

    private boolean lacksValue(InputStream sheet) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(sheet);
            boolean text = false;
            boolean formula = false;
            while (xml.hasNext()) {
                String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
                if (element.equals("c")) {
                    text = "str".equals(xml.getAttributeValue(null, "t"));
                    formula = false;
                } else if (element.equals("f")) {
                    formula = true;
                } else if (element.equals("v")
                        && formula
                        && !text
                        && xml.getElementText().isEmpty()) {
                    return true;
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw Packing.damaged(file, "workbook", e);
        }
    }
}
