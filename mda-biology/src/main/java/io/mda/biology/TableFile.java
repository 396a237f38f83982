package io.mda.biology;

import io.mda.api.Parameter;
import io.mda.tables.Table;
import io.mda.tables.TextFiles;
import java.nio.file.Path;
import java.util.Optional;

/** A table that a similarity reads: a path, or a mapping that also says how to read it. */
public record TableFile(
        @Parameter(doc = "The file.", shorthand = true) Path path,

        @Parameter(doc = "The sheet, where a workbook has several.")
        Optional<String> sheet,

        @Parameter(doc = "The encoding of a text table.", defaults = "utf-8")
        String encoding) {
    Table open() {
        Table table = Table.open(path, TextFiles.charset(encoding));
        return sheet.map(table::sheet).orElse(table);
    }
}
