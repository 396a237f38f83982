package io.mda.data.files;

import io.mda.api.Dataset;
import io.mda.api.FeatureTable;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.NameFile;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.Roster;
import io.mda.names.NameMatcher;
import io.mda.tables.TableFormat;
import io.mda.tables.TableSource;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A file of features: a table with a row for each entity, or a list of pairs with a third kind of thing. */
public record FeatureFile(
        @Parameter(
                doc = "A table of numbers with a row for each entity, or a list of pairs with genes, say.",
                shorthand = true)
        Path path,

        @Parameter(doc = "How to read it.", inline = true) TableFormat format,
        @Parameter(doc = FileLayout.DOC) Optional<FileLayout> layout,

        @Parameter(doc = "The names of the table's rows, in order. They replace any labels that it has.")
        Optional<NameFile> names,

        @Parameter(doc = FileOrigin.DOC) Optional<Boolean> fromAssociations)
        implements TableSource, FeatureTable.Source {

    @Override
    public Dataset addedTo(Dataset dataset, Side side, String name) {
        Notes notes = new Notes();
        Roster roster = new Roster(dataset.entities(side), new int[0], UnaryOperator.identity(), Optional.empty());
        return notes.addedTo(addedTo(dataset, side, name, roster, notes));
    }

    Dataset addedTo(Dataset dataset, Side side, String name, Roster roster, Notes notes) {
        return dataset.featuring(
                side, name, new FeatureReader(this, side, roster, NameMatcher.of(dataset, side), notes).read(name));
    }
}
