package io.mda.data.published;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mda.api.Claim;
import io.mda.api.Claim.Causal;
import io.mda.api.Claim.Direction;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.tables.TableFormat;
import io.mda.tables.columns.TableFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables here are made up. */
class HmddV4Test {
    private static final String HEADER = "code\tPMID\tmiRNA\tdisease\tdescription\n";
    private static final String TABLE = HEADER
            + "tissue_expression_up\t31870000\thsa-mir-21\tStomach Neoplasms\t\"Up\", they say, in 5\" of tissue.\n"
            + "other\t34960000\thsa-miR-1-3p\tArthritis, Rheumatoid\t\n";
    private static final List<HmddRow> ROWS = List.of(
            new HmddRow(
                    "Stomach Neoplasms",
                    "hsa-mir-21",
                    "31870000",
                    Period.at(2020),
                    new Claim(List.of(), Direction.UNSTATED, Causal.UNSTATED, "\"Up\", they say, in 5\" of tissue.")),
            new HmddRow(
                    "Arthritis, Rheumatoid",
                    "hsa-miR-1-3p",
                    "34960000",
                    Period.at(2022),
                    new Claim(List.of(), Direction.UNSTATED, Causal.UNSTATED, "")));

    @TempDir
    Path folder;

    private static TableFile table(Path file) {
        return new TableFile(file, TableFormat.FOUND);
    }

    private TableFile text(String content) throws IOException {
        return table(Files.writeString(folder.resolve("v4.txt"), content));
    }

    @Test
    void textGivesEachRowItsStudyDateAndClaim() throws IOException {
        assertThat(HmddV4.own(text(TABLE)).rows()).isEqualTo(ROWS);
        assertThat(HmddV4.own(text("\ufeff" + TABLE.replace("\n", "\r\n"))).rows())
                .isEqualTo(ROWS);
    }

    @Test
    void aRowThatLostTheLeading3OfItsMirnaIsRefiled() throws IOException {
        HmddV4 table = HmddV4.own(text(TABLE + "other\t34960001\thsa-mir-28\tGout\tmiR-328 is low.\n"));
        assertThat(table.rows().get(2).mirna()).isEqualTo("hsa-mir-328");
        assertThat(table.origin()).contains("1 row moved");
    }

    @Test
    void aWorkbookGivesTheSameRowsWhateverTheOrderOfItsColumns() throws IOException {
        Path file = folder.resolve("v4.xls");
        try (HSSFWorkbook book = new HSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            Sheet sheet = book.createSheet();
            for (String line : TABLE.lines().toList()) {
                Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
                String[] cells = line.split("\t", -1);
                for (int i = 0; i < cells.length; i++) {
                    if (cells[i].matches("\\d+")) {
                        row.createCell(4 - i).setCellValue(Double.parseDouble(cells[i]));
                    } else {
                        row.createCell(4 - i).setCellValue(cells[i]);
                    }
                }
            }
            book.write(out);
        }
        assertThat(HmddV4.own(table(file)).rows()).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @CsvSource({
        "34960000, PMC123, 'v4.txt:3: column 2 holds ''PMC123'', where one PMID should be'",
        "34960000, 2021, 'v4.txt:3: column 2 holds ''2021'', where one PMID should be'",
        "hsa-mir-21, NA, 'v4.txt:2: column 3 holds ''NA'', where a name should be'",
        "PMID, paper, 'there is no column ''PMID'''"
    })
    void aFaultIsNamedWithItsPlace(String good, String bad, String message) throws IOException {
        TableFile table = text(TABLE.replace(good, bad));
        assertThatThrownBy(() -> HmddV4.own(table))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theTableReplacesTheCopyAndARowThatRelease3HasCountsOnce() throws IOException {
        RealData.assumeCached();
        HmddRow old = HmddTables.v3(new CatalogueFiles()).rows().stream()
                .filter(row -> row.disease().equals("Carcinoma, Gastric")
                        && row.claim().causal() == Causal.YES)
                .findFirst()
                .orElseThrow();
        String repeat = String.join("\t", "exosome", old.study(), old.mirna(), "Stomach Neoplasms", "Again.");
        Dataset dataset = new Hmdd().load(new Hmdd.Parameters(Optional.of(text(TABLE + repeat))), 1);
        List<Report> reports = dataset.associations().reports();
        int mirna = dataset.entities(Side.MIRNA).index(old.mirna());
        assertThat(dataset.inputs())
                .isNotEmpty()
                .noneMatch(file -> file.toString().contains("hmdd-4.0"));
        assertThat(reports).allMatch(Report::named);
        assertThat(reports.stream().filter(it -> it.period().year() > 2019).map(Report::study))
                .containsExactlyInAnyOrder("31870000", "34960000");
        assertThat(reports)
                .filteredOn(it -> it.study().equals(old.study()) && it.pair().mirna() == mirna)
                .singleElement()
                .satisfies(it -> {
                    assertThat(it.period()).isEqualTo(old.period());
                    assertThat(it.claim().causal()).isEqualTo(Causal.YES);
                    assertThat(it.claim().kinds())
                            .doesNotContain("exosome")
                            .containsAll(old.claim().kinds());
                });
        assertThat(dataset.notes()).anyMatch(note -> note.contains("also has the study of 1 row;"));
    }
}
