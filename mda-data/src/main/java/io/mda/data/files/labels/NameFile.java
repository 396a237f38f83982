package io.mda.data.files.labels;

import io.mda.api.Parameter;
import io.mda.tables.TableFormat;
import io.mda.tables.TableSource;
import java.nio.file.Path;
import java.util.Optional;

/** A list of names, alone or in a table. */
public record NameFile(
        @Parameter(doc = "The file.", shorthand = true) Path path,
        @Parameter(doc = "How to read it.", inline = true) TableFormat format,

        @Parameter(doc = "The column of names, by header or by number from 1.")
        Optional<String> column,

        @Parameter(doc = "The column of the numbers that stand for the names, likewise; or none, for their positions.")
        Optional<String> numberColumn)
        implements TableSource {

    public static NameFile of(Path path, TableFormat format) {
        return new NameFile(path, format, Optional.empty(), Optional.empty());
    }
}
