package io.mda.eval.protocol;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.spec.plugin.Suggestions;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file of splits, whose rows it reads as a dataset's pairs. */
final class SplitFile {
    static final String TRAIN = "train";

    private static final List<String> ROLES = List.of(
            SplitWriter.TEST,
            TRAIN,
            SplitWriter.NEW,
            SplitWriter.NEGATIVE,
            SplitWriter.HIDDEN,
            SplitWriter.TWIN,
            SplitWriter.SKIP,
            SplitWriter.STUDY,
            SplitWriter.BEFORE,
            SplitWriter.DROPPED,
            SplitWriter.DROPPED_STUDY,
            SplitWriter.ADDED);

    private final Path file;
    private final int place;
    private final Associations known;
    private final FoldPairReading.EntityLookup lookup;
    private final SplitColumns columns;

    private SplitFile(
            Path file, int place, Associations known, FoldPairReading.EntityLookup lookup, SplitColumns columns) {
        this.file = file;
        this.place = place;
        this.known = known;
        this.lookup = lookup;
        this.columns = columns;
    }

    /** Visits each row of each file. A file with no column of folds is one fold, numbered by its place in the list. */
    static void forEachRow(
            List<Path> files, GivenFolds.Parameters given, Dataset dataset, BiConsumer<SplitFile, Row> visitor) {
        Associations known = dataset.associations();
        HeaderWords words = new HeaderWords(
                known.entities(Side.DISEASE).label(), known.entities(Side.MIRNA).label());
        Map<Side, NameMatcher> matchers = new EnumMap<>(Side.class);
        Map<Map.Entry<Side, String>, OptionalInt> found = new HashMap<>();
        FoldPairReading.EntityLookup lookup = (side, name) -> found.computeIfAbsent(
                Map.entry(side, name),
                any -> matchers.computeIfAbsent(side, own -> NameMatcher.of(dataset, own))
                        .find(name, Closeness.ARM_OR_COPY));
        for (int i = 0; i < files.size(); i++) {
            Header header = new TableFile(files.get(i), given.format()).read(words);
            SplitFile file = new SplitFile(
                    files.get(i), i + 1, known, lookup, new SplitColumns(header, words, dataset, given, lookup));
            header.forEachRow(row -> visitor.accept(file, row));
        }
    }

    Path path() {
        return file;
    }

    int repeat(Row row) {
        return columns.has("repeat") ? count(row, "repeat") : 1;
    }

    int fold(Row row) {
        return columns.has("fold") ? count(row, "fold") : place;
    }

    private int count(Row row, String column) {
        double value = SplitColumns.number(row, columns.of(column, row));
        if (value < 0 || value != (int) value) {
            throw fault(row, "the " + column + " must be a whole number, not '" + cell(row, column) + "'.");
        }
        return (int) value;
    }

    /** A column of the user's own may be called role too, so its values are checked. */
    String role(Row row) {
        String role = cell(row, "role").isEmpty() ? SplitWriter.TEST : Names.key(cell(row, "role"));
        if (!ROLES.contains(role)) {
            throw fault(row, "the role '" + role + "' is none of " + String.join(", ", ROLES) + ".");
        }
        return role;
    }

    /** Some papers write -1 for 0. */
    boolean isLabelledZero(Row row) {
        double label = columns.has("label") ? CellValues.value(row, columns.of("label", row)) : 1;
        if (label != 0 && Math.abs(label) != 1) {
            throw fault(row, "the label must be 1 or 0, not '" + cell(row, "label") + "'.");
        }
        return label != 1;
    }

    boolean isForTraining(Row row) {
        List<Boolean> said = columns.parts().stream()
                .map(part -> part.isTraining(file, row))
                .distinct()
                .toList();
        if (said.size() > 1) {
            throw fault(
                    row,
                    "columns "
                            + Column.list(columns.parts().stream()
                                    .map(PartColumn::column)
                                    .toList())
                            + " mark this row for both training and the test, which is a leak, or for neither. Mark it for one of them.");
        }
        return role(row).equals(TRAIN) || said.contains(true);
    }

    double number(Row row, String column) {
        return row.number(columns.of(column, row));
    }

    /** Returns a row that names a pair. One that is said to be an association must be one of the dataset's. */
    ListedPair listed(Row row) {
        Pair pair = pair(row);
        boolean positive = !isLabelledZero(row) && !role(row).equals(SplitWriter.NEGATIVE);
        if (positive && !role(row).equals(SplitWriter.NEW) && !known.contains(pair.disease(), pair.mirna())) {
            throw fault(
                    row,
                    written(row)
                            + " is not a known pair of this dataset. List known pairs only, or give candidates a 0 in a column 'label'.");
        }
        return new ListedPair(
                file,
                row.line(),
                repeat(row),
                fold(row),
                pair,
                columns.places(row),
                written(row),
                positive,
                isForTraining(row));
    }

    /** Returns the row's two cells, in the file's order. */
    String written(Row row) {
        return Stream.of(Side.values())
                .map(side -> columns.of(side.id(), row))
                .sorted()
                .map(column -> "'" + row.cell(column) + "'")
                .collect(Collectors.joining(" with "));
    }

    /** Tells whether the row has a number whose name the dataset's list gives to another number too. */
    boolean hasRepeatedName(Row row) {
        return columns.hasRepeatedName(row);
    }

    String cell(Row row, String column) {
        return row.cell(columns.of(column, row));
    }

    Pair pair(Row row) {
        return new Pair(entity(row, Side.DISEASE), entity(row, Side.MIRNA));
    }

    int entity(Row row, Side side) {
        Entities entities = known.entities(side);
        String name = columns.name(row, side);
        if (name.isEmpty()) {
            throw fault(row, "the row has no " + entities.label() + ".");
        }
        return lookup.find(side, name)
                .orElseThrow(() -> fault(
                        row,
                        "the dataset has no " + entities.label() + " '" + name + "'. "
                                + Suggestions.forName(name, entities.names())));
    }

    InputException fault(Row row, String message) {
        return InputException.at(file, row.line(), message);
    }
}
