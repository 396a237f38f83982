package io.mda.data.files;

import io.mda.api.Parameter;
import io.mda.api.SimilaritySpec;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.NameFile;
import io.mda.data.files.labels.NameList;
import io.mda.tables.TableFormat;
import java.nio.file.Path;
import java.util.Optional;

/** A similarity that comes with a user's dataset: a file, or a plugin that computes it. */
public record SimilarityFile(
        @Parameter(doc = "A matrix, or a list of two names and a value.", shorthand = true)
        Optional<Path> path,

        @Parameter(doc = "A similarity plugin, in place of a file.", shorthand = true)
        Optional<SimilaritySpec> measure,

        @Parameter(doc = "How to read it.", inline = true) TableFormat format,
        @Parameter(doc = FileLayout.DOC) Optional<FileLayout> layout,

        @Parameter(doc = "The names of the matrix's rows, in order. They replace any labels that it has.")
        Optional<NameFile> names,

        @Parameter(doc = NameList.INDEX_BASE, min = 0, max = 1)
        Optional<Integer> indexBase,

        @Parameter(doc = "Average the two values of each pair, however much they differ.", defaults = "false")
        boolean averageHalves,

        @Parameter(doc = FileOrigin.DOC) Optional<Boolean> fromAssociations) {
    public SimilarityFile {
        if (path.isPresent() == measure.isPresent()) {
            throw new IllegalArgumentException("give either a 'path' or a 'type'");
        }
        if (measure.isPresent() && fromAssociations.orElse(false)) {
            throw new IllegalArgumentException(
                    "'from-associations' is for a file; a plugin that reads associations is rebuilt for each fold");
        }
    }

    /** Returns a file of the catalogue, which is known to owe nothing to associations. */
    public static SimilarityFile vouchedFor(Path path) {
        return of(path, TableFormat.FOUND, Optional.empty(), Optional.empty());
    }

    static SimilarityFile of(Path path, TableFormat format, Optional<NameFile> names, Optional<Integer> indexBase) {
        return new SimilarityFile(
                Optional.of(path),
                Optional.empty(),
                format,
                Optional.empty(),
                names,
                indexBase,
                false,
                Optional.of(false));
    }

    Path file() {
        return path.orElseThrow();
    }
}
