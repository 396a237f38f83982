package io.mda.data.files;

import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.NameList;
import io.mda.tables.TableFormat;
import io.mda.tables.TableSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A file of associations, and what cannot always be told from it. */
public record AssociationFile(
        @Parameter(doc = "The file.", shorthand = true) Path path,
        @Parameter(doc = "How to read it.", inline = true) TableFormat format,

        @Parameter(doc = "The side in a pair list's first column, or in a matrix's rows.")
        Optional<Side> first,

        @Parameter(doc = FileLayout.DOC) Optional<FileLayout> layout,

        @Parameter(doc = "A pair list's disease column, by header or by number from 1.")
        Optional<String> diseaseColumn,

        @Parameter(doc = "A pair list's miRNA column, likewise.")
        Optional<String> mirnaColumn,

        @Parameter(doc = "The column that says which rows are associations, or none if all are.")
        Optional<String> labelColumn,

        @Parameter(doc = "The column of PMIDs or other ids of studies, or none; found by a header such as PMID.")
        Optional<String> studyColumn,

        @Parameter(
                doc =
                        "The column of years or ISO dates, or none; found by a header such as year, else PMIDs give dates.")
        Optional<String> dateColumn,

        @Parameter(
                doc = "Which values mean an association; with one, values but 0 and 1 are refused.",
                defaults = "one")
        Positive positive,

        @Parameter(doc = NameList.INDEX_BASE, min = 0, max = 1)
        Optional<Integer> indexBase,

        @Parameter(doc = "Skip a pair list's rows that lack a name, rather than stop.", defaults = "false")
        boolean skipIncomplete,

        @Parameter(
                doc = "Read only a pair list's rows with these values in these columns; * is any value.",
                defaults = "{}")
        Map<String, List<String>> keep)
        implements TableSource {

    /** Returns a file of the catalogue, of which only the first side needs to be said. */
    public static AssociationFile of(Path path, Side first) {
        Optional<String> found = Optional.empty();
        return new AssociationFile(
                path,
                TableFormat.FOUND,
                Optional.of(first),
                Optional.empty(),
                found,
                found,
                found,
                found,
                found,
                Positive.ONE,
                Optional.empty(),
                false,
                Map.of());
    }

    /** Tells whether an option says that this is a pair list. */
    boolean namesAColumn() {
        return diseaseColumn.isPresent()
                || mirnaColumn.isPresent()
                || labelColumn.isPresent()
                || !keep.isEmpty()
                || asksForReports();
    }

    boolean asksForReports() {
        return Stream.of(studyColumn, dateColumn).anyMatch(option -> option.isPresent() && !PairColumns.isNone(option));
    }

    Optional<String> column(Side side) {
        return side == Side.DISEASE ? diseaseColumn : mirnaColumn;
    }
}
