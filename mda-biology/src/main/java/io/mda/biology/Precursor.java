package io.mda.biology;

import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One human precursor of miRBase 22.
 *
 * @param name in lower case, with its gene copy
 * @param matures the accession of each of its mature forms, by that form's name in lower case
 */
public record Precursor(String accession, String name, String sequence, Map<String, String> matures) {
    /** The table's name in the catalogue. */
    public static final String FILE = "mirbase-22/human.tsv";

    /** Reads the table. After the accession, name and sequence of the precursor, it has the same three for each mature form. */
    public static List<Precursor> readAll(Path file) {
        return Table.open(file).separator(Separator.TAB).rows().stream()
                .skip(1)
                .map(Precursor::of)
                .toList();
    }

    private static Precursor of(Row row) {
        Map<String, String> matures = new TreeMap<>();
        for (int column : new int[] {3, 6}) {
            if (row.cell(column).startsWith("MIMAT")) {
                matures.put(MirBaseAliases.lower(row.cell(column + 1)), row.cell(column));
            }
        }
        return new Precursor(row.cell(0), MirBaseAliases.lower(row.cell(1)), row.cell(2), matures);
    }
}
