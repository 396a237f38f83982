package io.mda.tables;

import io.mda.api.Parameter;
import java.util.Optional;

/** A user's answers on how to read a table. Whatever is left out is found from the file. */
public record TableFormat(
        @Parameter(doc = "The sheet or MATLAB variable, by name or number; also written FILE#NAME.", afterHash = true)
        Optional<String> sheet,

        @Parameter(doc = "The encoding of text with no byte-order mark, if not UTF-8: windows-1252 or gbk, say.")
        Optional<String> encoding,

        @Parameter(doc = "What stands between cells, if mda does not detect that correctly.")
        Optional<Separator> separator,

        @Parameter(doc = "Whether the first row names the columns, if mda does not detect that correctly.")
        Optional<Boolean> header) {
    /** Leaves everything to be found. */
    public static final TableFormat FOUND =
            new TableFormat(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
