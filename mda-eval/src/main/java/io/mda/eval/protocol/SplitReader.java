package io.mda.eval.protocol;

import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Dataset;
import io.mda.api.Disturbance;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Names;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Withheld;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.spec.plugin.Suggestions;
import io.mda.tables.CellValues;
import io.mda.tables.Row;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a table of splits by name, whatever the order of its rows and columns. */
final class SplitReader {
    private final Associations known;
    private final Set<String> studies;
    /** Present where only the listed pairs are wanted: it takes each one that is in two folds, and rows labelled 0 are skipped. */
    private final Optional<Consumer<InputException>> repeats;

    private final Map<Map.Entry<Side, String>, OptionalInt> found = new HashMap<>();
    private final Map<Side, NameMatcher> matchers = new EnumMap<>(Side.class);
    private final Map<FoldId, ListedFold> parts =
            new TreeMap<>(Comparator.comparingInt(FoldId::repeat).thenComparingInt(FoldId::fold));
    private final Map<Integer, Map<Pair, Integer>> foldOfPair = new TreeMap<>();

    private record FoldId(int repeat, int fold) {}

    private static final class ListedFold {
        final Path file;
        final long line;
        final List<Pair> negatives = new ArrayList<>();
        final List<Pair> hidden = new ArrayList<>();
        final List<Pair> twins = new ArrayList<>();
        final List<Pair> heldOut = new ArrayList<>();
        final List<Integer> diseases = new ArrayList<>();
        final List<Integer> mirnas = new ArrayList<>();
        final List<Pair> cells = new ArrayList<>();
        final List<String> studies = new ArrayList<>();
        final List<Pair> dropped = new ArrayList<>();
        final List<String> droppedStudies = new ArrayList<>();
        final List<Pair> added = new ArrayList<>();
        double cutOff = Double.POSITIVE_INFINITY;
        boolean labelledZero;

        ListedFold(Path file, long line) {
            this.file = file;
            this.line = line;
        }
    }

    private SplitReader(Dataset dataset, Optional<Consumer<InputException>> repeats) {
        this.repeats = repeats;
        this.known = dataset.associations();
        Stream.of(Side.values()).forEach(side -> matchers.put(side, NameMatcher.of(dataset, side)));
        this.studies = known.reports().stream().map(Report::study).collect(Collectors.toSet());
    }

    private OptionalInt find(Side side, String name) {
        return found.computeIfAbsent(
                Map.entry(side, name),
                any -> Objects.requireNonNull(matchers.get(side)).find(name, Closeness.ARM_OR_COPY));
    }

    /** A file with no column of folds is one fold, numbered by its place in the list. */
    static List<Split> read(
            List<Path> files,
            GivenFolds.Parameters given,
            Dataset dataset,
            Consumer<String> notes,
            Optional<Consumer<InputException>> repeats) {
        SplitReader reader = new SplitReader(dataset, repeats);
        Associations known = dataset.associations();
        HeaderWords words = new HeaderWords(
                known.entities(Side.DISEASE).label(), known.entities(Side.MIRNA).label());
        for (int i = 0; i < files.size(); i++) {
            Header header = new TableFile(files.get(i), given.format()).read(words);
            header.forEachRow(reader
            .new OneFile(files.get(i), new SplitColumns(header, words, dataset, given, reader::find), i + 1)::entry);
        }
        boolean labelled = reader.parts.values().stream().anyMatch(part -> part.labelledZero);
        reader.foldOfPair.forEach((repeat, pairs) -> {
            long unlisted = known.pairs().stream()
                    .filter(pair -> !pairs.containsKey(pair))
                    .count();
            if (unlisted > 0 && reader.parts.values().stream().allMatch(part -> Double.isInfinite(part.cutOff))) {
                notes.accept("Known pairs in no fold, and so always trained on: " + unlisted + ".");
            }
        });
        List<Split> splits = new ArrayList<>();
        reader.parts.forEach((id, part) -> {
            if (part.heldOut.isEmpty()) {
                throw InputException.at(part.file, part.line, "fold " + id.fold() + " holds out no pair.");
            }
            if (labelled && part.negatives.isEmpty()) {
                throw InputException.at(
                        part.file, part.line, "fold " + id.fold() + " has no row labelled 0, but other folds have.");
            }
            if (id.fold() > 1 && !reader.parts.containsKey(new FoldId(id.repeat(), id.fold() - 1))) {
                notes.accept("The file lists no pair for fold " + (id.fold() - 1) + ", so that fold is not evaluated.");
            }
            splits.add(new Split(
                    id.repeat(),
                    id.fold(),
                    part.heldOut,
                    new Candidates(part.diseases, part.mirnas, part.cells, part.negatives).without(part.dropped),
                    new Withheld(
                            part.studies,
                            part.cutOff,
                            part.hidden,
                            part.twins,
                            new Disturbance(part.dropped, part.droppedStudies, part.added))));
        });
        return splits;
    }

    /** Adds one file's rows to the parts. */
    private final class OneFile {
        private final Path file;
        private final SplitColumns columns;
        private final int place;

        OneFile(Path file, SplitColumns columns, int place) {
            this.file = file;
            this.columns = columns;
            this.place = place;
        }

        private String cell(Row row, String column) {
            return row.cell(columns.of(column, row));
        }

        void entry(Row row) {
            FoldId id = new FoldId(
                    columns.has("repeat") ? count(row, "repeat") : 1, columns.has("fold") ? count(row, "fold") : place);
            ListedFold part = parts.computeIfAbsent(id, any -> new ListedFold(file, row.line()));
            if (columns.has("label") && !isPositive(row)) {
                if (repeats.isEmpty()) {
                    part.negatives.add(negative(row));
                    part.labelledZero = true;
                }
                return;
            }
            // A column of the user's own may be called `role` too, so its values are checked.
            String role = cell(row, "role").isEmpty() ? SplitWriter.TEST : Names.key(cell(row, "role"));
            switch (role) {
                case SplitWriter.TEST, SplitWriter.NEW -> part.heldOut.add(testPair(row, id, role));
                case SplitWriter.STUDY -> part.studies.add(study(row));
                case SplitWriter.BEFORE -> part.cutOff = cutOff(row);
                case SplitWriter.NEGATIVE -> part.negatives.add(pair(row));
                case SplitWriter.HIDDEN -> part.hidden.add(pair(row));
                case SplitWriter.TWIN -> part.twins.add(pair(row));
                case SplitWriter.DROPPED -> part.dropped.add(pair(row));
                case SplitWriter.DROPPED_STUDY -> part.droppedStudies.add(study(row));
                case SplitWriter.ADDED -> part.added.add(pair(row));
                case SplitWriter.SKIP -> skip(row, part);
                default ->
                    throw fault(
                            row,
                            "the role '" + role
                                    + "' is none of test, new, negative, hidden, twin, skip, study, before, dropped, dropped-study and added.");
            }
        }

        private void skip(Row row, ListedFold part) {
            if (cell(row, "mirna").isEmpty()) {
                part.diseases.add(entity(row, Side.DISEASE));
            } else if (cell(row, "disease").isEmpty()) {
                part.mirnas.add(entity(row, Side.MIRNA));
            } else {
                part.cells.add(pair(row));
            }
        }

        private Pair pair(Row row) {
            return new Pair(entity(row, Side.DISEASE), entity(row, Side.MIRNA));
        }

        private boolean isPositive(Row row) {
            double label = CellValues.value(row, columns.of("label", row));
            if (label != 0 && label != 1) {
                throw fault(row, "the label must be 1 or 0, not '" + cell(row, "label") + "'.");
            }
            return label == 1;
        }

        private Pair negative(Row row) {
            Pair pair = pair(row);
            if (known.contains(pair.disease(), pair.mirna())) {
                throw fault(
                        row,
                        "'" + cell(row, "disease") + "' with '" + cell(row, "mirna")
                                + "' is labelled 0, but is a known pair of this dataset.");
            }
            return pair;
        }

        private String study(Row row) {
            if (cell(row, "withheld").isEmpty() || !studies.contains(cell(row, "withheld"))) {
                throw fault(
                        row,
                        "the column 'withheld' must name a study of the dataset, not '" + cell(row, "withheld") + "'.");
            }
            return cell(row, "withheld");
        }

        private double cutOff(Row row) {
            double year = row.number(columns.of("withheld", row));
            if (!Double.isFinite(year)) {
                throw fault(
                        row,
                        "the column 'withheld' must hold the year of the cut-off, not '" + cell(row, "withheld")
                                + "'.");
            }
            return year;
        }

        private Pair testPair(Row row, FoldId id, String role) {
            Pair pair = pair(row);
            String names = "'" + cell(row, "disease") + "' with '" + cell(row, "mirna") + "'";
            if (role.equals(SplitWriter.TEST) && !known.contains(pair.disease(), pair.mirna())) {
                throw fault(
                        row,
                        names
                                + " is not a known pair of this dataset. List known pairs only, or give candidates a 0 in a column 'label'.");
            }
            Integer earlier = foldOfPair
                    .computeIfAbsent(id.repeat(), any -> new HashMap<>())
                    .put(pair, id.fold());
            if (earlier != null && earlier != id.fold()) {
                InputException fault = fault(
                        row,
                        names + " is in both fold " + earlier + " and fold " + id.fold()
                                + ". Number repeats in a 'repeat' column.");
                repeats.orElseThrow(() -> fault).accept(fault);
            }
            return pair;
        }

        private int count(Row row, String column) {
            double value = SplitColumns.number(row, columns.of(column, row));
            if (value < 0 || value != (int) value) {
                throw fault(row, "the " + column + " must be a whole number, not '" + cell(row, column) + "'.");
            }
            return (int) value;
        }

        private int entity(Row row, Side side) {
            Entities entities = known.entities(side);
            String name = columns.name(row, side);
            return find(side, name)
                    .orElseThrow(() -> fault(
                            row,
                            "the dataset has no " + entities.label() + " '" + name + "'. "
                                    + Suggestions.forName(name, entities.names())));
        }

        private InputException fault(Row row, String message) {
            return InputException.at(file, row.line(), message);
        }
    }
}
