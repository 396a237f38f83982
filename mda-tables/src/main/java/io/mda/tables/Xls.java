package io.mda.tables;

import io.mda.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Sheet;
import org.jspecify.annotations.Nullable;

/** An Excel workbook of 1997 to 2003, held in memory: the format ends at 65,536 rows of 256 cells. */
record Xls(Map<String, List<Row>> sheets) implements FileFormat {
    static final String START = "\u00d0\u00cf\u0011\u00e0";

    static Xls load(Path file, IOSupplier<InputStream> source) {
        Map<String, List<Row>> sheets = new LinkedHashMap<>();
        try (InputStream bytes = source.get();
                HSSFWorkbook workbook = new HSSFWorkbook(bytes, false)) {
            for (int i = 0; i < workbook.getNumberOfSheets(); i++) {
                List<Row> rows = rows(
                        workbook.getSheetAt(i), workbook.getInternalWorkbook().isUsing1904DateWindowing());
                if (!rows.isEmpty() && !workbook.isSheetHidden(i) && !workbook.isSheetVeryHidden(i)) {
                    sheets.put(workbook.getSheetName(i), rows);
                }
            }
        } catch (EncryptedDocumentException e) {
            throw new InputException(file + ": the workbook has a password. Save it without one.", e);
        } catch (OldExcelFormatException e) {
            throw new InputException(file + ": the workbook is from Excel 95 or earlier. Save it as xlsx.", e);
        } catch (IOException | RuntimeException e) {
            throw Packing.damaged(file, "workbook", e);
        }
        return new Xls(sheets);
    }

    private static List<Row> rows(Sheet sheet, boolean from1904) {
        List<Row> rows = new ArrayList<>();
        sheet.forEach(row -> rows.add(Row.ofSheet(
                row.getRowNum() + 1L,
                IntStream.range(0, row.getLastCellNum())
                        .mapToObj(column -> cell(row.getCell(column), from1904))
                        .toList())));
        rows.removeIf(row -> row.filled() == 0);
        return rows;
    }

    private static SheetCell cell(@Nullable Cell cell, boolean from1904) {
        if (cell == null) {
            return SheetCell.EMPTY;
        }
        return switch (cell.getCellType() == CellType.FORMULA
                ? cell.getCachedFormulaResultType()
                : cell.getCellType()) {
            case NUMERIC ->
                SheetCell.of(
                        cell.getNumericCellValue(),
                        cell.getCellStyle().getDataFormat(),
                        Objects.requireNonNullElse(cell.getCellStyle().getDataFormatString(), ""),
                        from1904);
            case STRING -> SheetCell.of(cell.getStringCellValue());
            case BOOLEAN -> SheetCell.of(Boolean.toString(cell.getBooleanCellValue()));
            case ERROR ->
                SheetCell.of(FormulaError.forInt(cell.getErrorCellValue()).getString());
            default -> SheetCell.EMPTY;
        };
    }

    @Override
    public String name() {
        return "xls workbook";
    }

    @Override
    public List<String> parts() {
        return List.copyOf(sheets.keySet());
    }

    @Override
    public void read(String part, Predicate<Row> receiver) {
        FileFormat.give(sheets.getOrDefault(part, List.of()), receiver);
    }
}
