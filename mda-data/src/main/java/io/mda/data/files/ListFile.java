package io.mda.data.files;

import io.mda.api.Parameter;
import io.mda.tables.Separator;
import java.nio.file.Path;
import java.util.Optional;

/** A list of names, or a table of synonyms. */
public record ListFile(
        @Parameter(doc = "The file.", shorthand = true) Path path,
        @Parameter(doc = SHEET) Optional<String> sheet,
        @Parameter(doc = ENCODING) Optional<String> encoding,
        @Parameter(doc = SEPARATOR) Optional<Separator> separator,
        @Parameter(doc = HEADER) Optional<Boolean> header)
        implements TableFile {
    /** Returns a file with the defaults. */
    public static ListFile of(Path path) {
        return new ListFile(path, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    @Override
    public Path file() {
        return path;
    }
}
