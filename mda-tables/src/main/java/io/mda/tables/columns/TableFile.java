package io.mda.tables.columns;

import io.mda.api.Parameter;
import io.mda.tables.TableFormat;
import io.mda.tables.TableSource;
import java.nio.file.Path;

/** A table that a plugin reads: a path, or a mapping that also says how to read it. */
public record TableFile(
        @Parameter(doc = "The file.", shorthand = true) Path path,
        @Parameter(doc = "How to read it.", inline = true) TableFormat format)
        implements TableSource {

    /** Opens the table, and finds where it starts and what heads it. */
    public Header read(HeaderWords words) {
        return Header.of(Frame.of(open(head -> true, note -> {}), words), header(), words);
    }
}
