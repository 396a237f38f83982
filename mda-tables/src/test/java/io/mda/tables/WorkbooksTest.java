package io.mda.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbooksTest {
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String ROWS = """
            <row r="2"><c r="A2" t="inlineStr"><is><t> Gout </t></is></c><c r="C2"><f>1+1</f><v>2.0</v></c></row>
            <row r="3"><c r="A3"/></row>
            <row r="5"><c r="A5" t="b"><v>1</v></c><c r="B5" t="e"><v>#N/A</v></c><c r="C5"><v>2.5E-1</v></c></row>
            """;
    private static final List<List<String>> CELLS = List.of(List.of("Gout", "", "2"), List.of("true", "#N/A", "0.25"));

    @TempDir
    Path folder;

    /** Writes the least that ECMA-376 asks of a workbook, with one sheet for each text. */
    private static byte[] xlsx(String prolog, String... sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder listed = new StringBuilder();
        StringBuilder related = new StringBuilder();
        for (int i = 1; i <= sheets.length; i++) {
            listed.append("<sheet name='S%d' sheetId='%<d' r:id='r%<d'/>".formatted(i));
            related.append("<Relationship Id='r%d' Target='worksheets/s%<d.xml' Type='%s/worksheet'/>"
                    .formatted(i, RELATIONS));
            parts.put(
                    "xl/worksheets/s" + i + ".xml",
                    prolog + "<worksheet><sheetData>" + sheets[i - 1] + "</sheetData></worksheet>");
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='"
                        + "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>");
        parts.put(
                "xl/workbook.xml", "<workbook xmlns:r='" + RELATIONS + "'><sheets>" + listed + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + related + "</Relationships>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] xls() throws IOException {
        try (HSSFWorkbook workbook = new HSSFWorkbook()) {
            workbook.createSheet("Empty");
            HSSFRow row = workbook.createSheet("Data").createRow(1);
            row.createCell(0).setCellValue(" Gout ");
            row.createCell(2).setCellValue(2.0);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            workbook.write(bytes);
            return bytes.toByteArray();
        }
    }

    private Table open(byte[] bytes) throws IOException {
        return Table.open(Files.write(folder.resolve("book"), bytes));
    }

    @Test
    void theOneSheetWithContentIsReadWithItsRowNumbers() throws IOException {
        Table table = open(xlsx("", "", ROWS));
        assertThat(TextTest.cells(table)).isEqualTo(CELLS);
        assertThat(table.rows()).extracting(Row::line).containsExactly(2L, 5L);
        assertThat(TextTest.cells(open(TextTest.gzip(xlsx("", ROWS))))).isEqualTo(CELLS);
        assertThat(TextTest.cells(open(xls()))).containsExactly(CELLS.get(0));
        assertThat(open(xlsx("", "")).rows()).isEmpty();
    }

    @Test
    void ofSeveralSheetsOneMustBeChosen() throws IOException {
        Table table = open(xlsx("", "<row r='1'><c r='A1'><v>7</v></c></row>", ROWS));
        assertThatThrownBy(table::rows).hasMessageContaining("several sheets: S1, S2");
        assertThat(TextTest.cells(table.sheet("s2"))).isEqualTo(CELLS);
        assertThat(TextTest.cells(table.sheet("1"))).containsExactly(List.of("7"));
        assertThatThrownBy(() -> table.sheet("S3")).hasMessageContaining("There are: S1, S2");
    }

    @Test
    void aFormulaWithNoSavedValueIsNotTakenForABlank() {
        assertThatThrownBy(() -> open(xlsx("", "<row r='4'><c r='B4'><f>1+1</f><v></v></c></row>"))
                        .rows())
                .hasMessageContaining("book:4: cell B4 has a formula but no value");
    }

    @Test
    void aDamagedWorkbookIsRefused() throws IOException {
        byte[] flipped = xlsx("", ROWS);
        flipped[90] ^= 1;
        for (byte[] bytes :
                List.of(flipped, Arrays.copyOf(flipped, 400), Arrays.copyOf(xls(), 1500), xlsx("", ROWS + "<row"))) {
            assertThatThrownBy(() -> open(bytes).rows())
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("truncated or damaged");
        }
    }

    @Test
    void noExternalEntityIsLoaded() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "elsewhere");
        byte[] bytes = xlsx(
                "<!DOCTYPE worksheet [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>",
                "<row r='1'><c r='A1' t='inlineStr'><is><t>&e;</t></is></c></row>");
        assertThatThrownBy(() -> open(bytes).rows())
                .isInstanceOf(InputException.class)
                .hasMessageNotContaining("elsewhere");
    }
}
