package io.mda.eval.protocol;

import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Dataset;
import io.mda.api.Disturbance;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Withheld;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads a table of splits by name, whatever the order of its rows and columns. */
final class SplitReader {
    private final Associations known;
    private final Set<String> studies;

    private final Map<FoldId, ListedFold> parts =
            new TreeMap<>(Comparator.comparingInt(FoldId::repeat).thenComparingInt(FoldId::fold));
    private final TestedPairs tested = new TestedPairs();

    /** The rows that contradict others only because a list of names gives two numbers one name. */
    private final List<ListedPair> clashes = new ArrayList<>();

    private long forTraining;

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

    private SplitReader(Dataset dataset) {
        this.known = dataset.associations();
        this.studies = known.reports().stream().map(Report::study).collect(Collectors.toSet());
    }

    static List<Split> read(GivenFolds.Parameters given, Dataset dataset, Consumer<String> notes) {
        SplitReader reader = new SplitReader(dataset);
        Associations known = dataset.associations();
        SplitFile.forEachRow(given.file(), given, dataset, reader::add);
        if (!reader.clashes.isEmpty()) {
            notes.accept("A list of names gives some names twice. Under those names, "
                    + Phrases.count(reader.clashes.size(), "row")
                    + " would test a pair again or label a known pair 0. They were skipped. The first is "
                    + reader.clashes.get(0).describe() + ".");
        }
        if (reader.forTraining > 0) {
            notes.accept("Rows that a column marks for training, and that are not tested: " + reader.forTraining + ".");
        }
        boolean labelled = reader.parts.values().stream().anyMatch(part -> part.labelledZero);
        reader.parts.keySet().stream().map(FoldId::repeat).distinct().forEach(repeat -> {
            long unlisted = known.pairs().stream()
                    .filter(pair -> !reader.tested.has(repeat, pair))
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

    private void add(SplitFile file, Row row) {
        FoldId id = new FoldId(file.repeat(row), file.fold(row));
        ListedFold part = parts.computeIfAbsent(id, any -> new ListedFold(file.path(), row.line()));
        if (file.isForTraining(row)) {
            forTraining++;
            return;
        }
        if (file.isLabelledZero(row)) {
            addNegative(file, row, part);
            return;
        }
        String role = file.role(row);
        switch (role) {
            case SplitWriter.TEST, SplitWriter.NEW -> addTest(file, row, part);
            case SplitWriter.STUDY -> part.studies.add(study(file, row));
            case SplitWriter.BEFORE -> part.cutOff = cutOff(file, row);
            case SplitWriter.NEGATIVE -> part.negatives.add(file.pair(row));
            case SplitWriter.HIDDEN -> part.hidden.add(file.pair(row));
            case SplitWriter.TWIN -> part.twins.add(file.pair(row));
            case SplitWriter.DROPPED -> part.dropped.add(file.pair(row));
            case SplitWriter.DROPPED_STUDY -> part.droppedStudies.add(study(file, row));
            case SplitWriter.ADDED -> part.added.add(file.pair(row));
            case SplitWriter.SKIP -> skip(file, row, part);
            default -> throw new IllegalStateException(role);
        }
    }

    private void skip(SplitFile file, Row row, ListedFold part) {
        if (file.cell(row, "mirna").isEmpty()) {
            part.diseases.add(file.entity(row, Side.DISEASE));
        } else if (file.cell(row, "disease").isEmpty()) {
            part.mirnas.add(file.entity(row, Side.MIRNA));
        } else {
            part.cells.add(file.pair(row));
        }
    }

    private void addNegative(SplitFile file, Row row, ListedFold part) {
        Pair pair = file.pair(row);
        part.labelledZero = true;
        if (!known.contains(pair.disease(), pair.mirna())) {
            part.negatives.add(pair);
        } else if (file.hasRepeatedName(row)) {
            clashes.add(file.listed(row));
        } else {
            throw file.fault(row, file.written(row) + " is labelled 0, but is a known pair of this dataset.");
        }
    }

    private String study(SplitFile file, Row row) {
        if (file.cell(row, "withheld").isEmpty() || !studies.contains(file.cell(row, "withheld"))) {
            throw file.fault(
                    row,
                    "the column 'withheld' must name a study of the dataset, not '" + file.cell(row, "withheld")
                            + "'.");
        }
        return file.cell(row, "withheld");
    }

    private double cutOff(SplitFile file, Row row) {
        double year = file.number(row, "withheld");
        if (!Double.isFinite(year)) {
            throw file.fault(
                    row,
                    "the column 'withheld' must hold the year of the cut-off, not '" + file.cell(row, "withheld")
                            + "'.");
        }
        return year;
    }

    private void addTest(SplitFile file, Row row, ListedFold part) {
        ListedPair listed = file.listed(row);
        List<ListedPair> earlier = tested.add(listed);
        earlier.stream().filter(listed::repeats).findFirst().ifPresent(same -> {
            throw file.fault(
                    row,
                    listed.written() + " is in both fold " + same.fold() + " and fold " + listed.fold()
                            + ". Number repeats in a 'repeat' column.");
        });
        if (earlier.isEmpty()) {
            part.heldOut.add(listed.pair());
        } else {
            clashes.add(listed);
        }
    }
}
