package io.mda.data.published;

import static java.util.Objects.requireNonNull;

import io.mda.api.Claim;
import io.mda.api.Claim.Causal;
import io.mda.api.Period;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The rows of HMDD v4.0, from the catalogue's copy or from the database's own download.
 *
 * @param origin which of the two, for a note
 */
record HmddV4(List<HmddRow> rows, String origin) {
    static final String CITATION = "Cui et al., HMDD v4.0: a database for experimentally supported human"
            + " microRNA-disease associations, Nucleic Acids Research 52:D1327-D1332, 2024";

    static final String NAME = "HMDD v4.0";
    static final Period SPAN = new Period(2019, 2023);
    /** Papers on miRNAs start in the 1990s, so a smaller number is a year or a row number. */
    private static final double SMALLEST_PMID = 1_000_000;

    private static final double LARGEST_PMID = 99_999_999;

    /** The copy has a line for each of the database's rows, with the numbers of its miRNA and its disease alone. */
    static HmddV4 copy(CatalogueFiles sources) {
        Map<String, String> diseases = numbered(sources.file("hmdd-4.0/disease-names.txt"));
        Map<String, String> mirnas = numbered(sources.file("hmdd-4.0/mirna-names.txt"));
        return new HmddV4(
                tabbed(sources.file("hmdd-4.0/rows.txt")).stream()
                        .map(row -> new HmddRow(
                                requireNonNull(diseases.get(row.cell(1))),
                                requireNonNull(mirnas.get(row.cell(0))),
                                "",
                                SPAN,
                                Claim.NONE))
                        .toList(),
                "a copy that names no studies, so each row counts as a study of its own, from 2019-2023");
    }

    private static Map<String, String> numbered(Path file) {
        return tabbed(file).stream().collect(Collectors.toMap(row -> row.cell(0), row -> row.cell(1)));
    }

    private static List<Row> tabbed(Path file) {
        return Table.open(file).separator(Separator.TAB).rows();
    }

    static HmddV4 own(TableFile table) {
        Path file = table.path();
        Header header = table.read(HeaderWords.USUAL);

        int pmid = header.column("PMID").index();
        int mirna = header.column("miRNA").index();
        int disease = header.column("disease").index();
        int description = header.column("description").index();
        List<HmddRow> rows = new ArrayList<>();
        List<String> refiled = new ArrayList<>();
        header.forEachRow(row -> {
            String filed = WrittenNames.name(file, row, mirna);
            String meant = Misfiling.refiled(filed, text(row, description));
            if (!meant.equals(filed)) {
                refiled.add(meant);
            }
            // The column 'code' differs widely between two editions of the table, so it gives no kind and no direction.
            rows.add(HmddRow.of(
                    WrittenNames.name(file, row, disease),
                    meant,
                    pmid(file, row, pmid),
                    HmddTables.claim("", Causal.UNSTATED, text(row, description))));
        });
        return new HmddV4(
                rows,
                "your own table"
                        + (refiled.isEmpty()
                                ? ""
                                : ", with " + Phrases.count(refiled.size(), "row")
                                        + " moved to the miRNA that the description names"));
    }

    private static String text(Row row, int column) {
        return CellValues.isMissing(row.cell(column)) ? "" : row.cell(column);
    }

    private static long pmid(Path file, Row row, int column) {
        double pmid = row.number(column);
        if (!CellValues.isWhole(pmid) || pmid < SMALLEST_PMID || pmid > LARGEST_PMID) {
            throw row.fault(file, column, ", where one PMID should be.");
        }
        return (long) pmid;
    }

    /** Says where the rows came from, and how many are of studies that the earlier release has too. */
    String note(List<HmddRow> earlier) {
        Set<String> studies = earlier.stream().map(HmddRow::study).collect(Collectors.toSet());
        long shared = rows.stream().filter(row -> studies.contains(row.study())).count();
        return "v3.2 gave " + Phrases.count(earlier.size(), "row") + ". v4.0 gave " + Phrases.count(rows.size(), "row")
                + ", from " + origin + "."
                + (shared == 0
                        ? ""
                        : " v3.2 also has the study of " + Phrases.count(shared, "row")
                                + "; a study's report of a pair counts once.");
    }
}
