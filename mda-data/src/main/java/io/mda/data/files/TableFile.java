package io.mda.data.files;

import io.mda.tables.Row;
import io.mda.tables.Separator;
import io.mda.tables.Table;
import io.mda.tables.TextFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What every file parameter has: a place, and how to open it. */
interface TableFile {
    String SHEET = "The sheet or MATLAB variable, by name or number, where there are several.";
    String ENCODING = "The encoding of text with no byte-order mark, if not UTF-8: windows-1252 or gbk, say.";
    String SEPARATOR = "What stands between cells, if it is not found rightly.";
    String LAYOUT = "Whether the file lists pairs or is a matrix, if it is not found rightly.";
    String HEADER = "Whether the first row names the columns, if it is not found rightly.";
    String INDEX_BASE = "The number of the first name, where the file does not show it.";

    Path file();

    Optional<String> sheet();

    Optional<String> encoding();

    Optional<Separator> separator();

    /** Opens the table. Of several sheets, one that alone could be what is wanted is taken. */
    default Table open(Predicate<List<Row>> plausible, Notes notes) {
        Table opened = Table.open(file(), encoding().map(TextFiles::charset).orElse(StandardCharsets.UTF_8));
        Table table = separator().map(opened::separator).orElse(opened);
        notes.read(file());
        if (sheet().isPresent()) {
            return table.sheet(sheet().get());
        }
        if (table.sheets().size() < 2) {
            return table;
        }
        Map<Boolean, List<String>> sheets = table.sheets().stream()
                .collect(Collectors.partitioningBy(
                        name -> plausible.test(table.sheet(name).head(20))));
        List<String> fitting = sheets.getOrDefault(true, List.of());
        if (fitting.size() != 1) {
            return table;
        }
        notes.add(
                file(),
                "passed over " + Notes.examples(sheets.getOrDefault(false, List.of())) + ", which cannot be the table");
        return table.sheet(fitting.get(0));
    }
}
