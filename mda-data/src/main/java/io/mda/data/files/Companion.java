package io.mda.data.files;

import io.mda.api.Side;
import io.mda.data.files.labels.NameFile;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.HeaderWords;
import java.util.List;
import java.util.Optional;

/**
 * A file that goes with associations, but holds none: a similarity or a list of names.
 *
 * @param kind {@code similarity} or {@code names}
 * @param entities how many it has
 * @param notes how it was read
 */
public record Companion(String kind, int entities, List<String> notes) {
    private static final int HEAD = 50;

    /** Reads a file as a companion if it can be nothing else, and the user has not said how to read associations in it. */
    public static Optional<Companion> of(FileDataset.Parameters parameters) {
        AssociationFile file = parameters.associations();
        if (file.positive() != Positive.ONE || file.layout().isPresent() || file.namesAColumn()) {
            return Optional.empty();
        }
        Frame frame = Frame.of(new Notes().open(file, TableShapes::mayHoldAssociations), HeaderWords.USUAL);
        List<Row> head = frame.sample().subList(0, Math.min(HEAD, frame.sample().size()));
        Notes notes = new Notes();

        if (TableShapes.listsNames(frame)) {
            NameTable names = new NameTable(NameFile.of(file.path(), file.format()), "associations", notes);
            int size = names.listFor(WrittenNames.ofColumn(), Optional.empty(), notes)
                    .names()
                    .size();
            return Optional.of(new Companion("names", size, notes.sentences()));
        }
        boolean mirnaTriples =
                frame.width() == 3 && new Column(0, "", head).hasMirnas() && new Column(1, "", head).hasMirnas();
        if (!mirnaTriples && !TableShapes.hasFractionsThroughout(head)) {
            return Optional.empty();
        }
        SimilarityFile source = SimilarityFile.of(
                file.path(), file.format(), parameters.mirnaNames().or(parameters::diseaseNames), file.indexBase());
        String role = "disease-similarities.NAME";
        double[][] values = source.names().isPresent()
                ? SimilarityTable.read(source, Side.MIRNA, role, Optional.empty(), notes)
                        .values()
                : SimilarityTable.unnamed(source, role, notes).values();
        return Optional.of(new Companion("similarity", values.length, notes.sentences()));
    }
}
