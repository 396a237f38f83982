package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.api.Vocabulary;
import io.mda.eval.predict.lists.ListTable;
import io.mda.eval.predict.lists.ListTable.ListRow;
import io.mda.eval.predict.lists.MeasuredChange;
import io.mda.eval.predict.names.Subject;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** The miRNAs that a user measured, and how far each has changed. */
final class ChangedSet {
    /** A larger log2 fold change counts as this one, so that a few barely expressed miRNAs do not decide. */
    private static final double LARGEST_CHANGE = 3;

    /** A table of numbers with more miRNAs than this, and no p-values, is more likely all that was measured than what changed. */
    private static final int MOST_WITHOUT_P = 200;

    /** A note names so many of the rows that it is about. */
    private static final int NAMED = 20;

    /** Of a precursor's arms, the most expressed one counts, or else the one that changed most. */
    private static final Comparator<MeasuredChange> PREFERRED = Comparator.<MeasuredChange>comparingDouble(
                    change -> Double.isNaN(change.expression()) ? Double.NEGATIVE_INFINITY : change.expression())
            .thenComparingDouble(change -> Math.abs(value(change)));

    private final Associations known;
    private final BitSet background = new BitSet();
    private final Map<Integer, MeasuredChange> changes = new HashMap<>();

    /** Reads a set against a background, and adds to the notes. */
    ChangedSet(Knowledge knowledge, MirnaList set, Optional<MirnaList> given, List<String> notes) {
        known = knowledge.dataset().associations();
        ListedNames names = new ListedNames(knowledge, set, false);
        List<ListRow> rows = set.table().entries();
        notes.addAll(set.notes());
        IntStream.range(0, known.mirnas())
                .filter(m -> known.degree(Side.MIRNA, m) > 0)
                .forEach(background::set);
        boolean whole = set.table().significance() == ListTable.Significance.WHOLE;
        if (given.isPresent()) {
            notes.addAll(given.get().notes());
            narrow(given.get(), new ListedNames(knowledge, given.get(), false), notes);
        } else if (whole) {
            narrow(set, names, notes);
        } else if (set.table().hasP()) {
            notes.add(
                    "The table seems to be filtered already, so the background is every miRNA with a known pair. The whole table gives a sharper test.");
        }
        Map<String, List<String>> leftOut = new TreeMap<>();
        long tested = 0;
        for (ListRow row : rows) {
            Optional<String> obstacle = obstacle(row.name(), names);
            boolean member = row.kept() && row.change().significant();
            if (obstacle.isEmpty() && row.kept()) {
                changes.merge(
                        names.answer(row.name()).subject().orElseThrow().index(),
                        row.change(),
                        BinaryOperator.maxBy(PREFERRED));
                tested += member ? 1 : 0;
            } else if (member && !row.name().isBlank()) {
                leftOut.computeIfAbsent(obstacle.orElseThrow(), any -> new ArrayList<>())
                        .add(row.name());
            }
        }
        List<String> reasons = leftOut.entrySet().stream()
                .map(cause ->
                        "Left out, since " + cause.getKey() + ": " + Phrases.firstFew(cause.getValue(), NAMED) + ".")
                .toList();
        check(set, whole, reasons);
        notes.addAll(reasons);
        if (tested > size()) {
            notes.add("Each miRNA counts once, by its most expressed arm or else its largest change. That set aside "
                    + Phrases.count(tested - size(), "row") + " of the set.");
        }
        long foreign = rows.stream()
                .filter(row -> names.counterpart(row.name()).isPresent())
                .count();
        if (foreign > 0) {
            notes.add("Took the miRNAs of " + Phrases.count(foreign, "row") + " for their human counterparts.");
        }
    }

    private void check(MirnaList set, boolean whole, List<String> reasons) {
        if (size() == 0) {
            throw InputException.in(
                    set.file(),
                    ("the set is empty: "
                            + (reasons.isEmpty()
                                    ? "no miRNA has changed significantly. To relax the level, give --alpha."
                                    : "none of its miRNAs can be tested.\n" + String.join("\n", reasons))));
        }
        if (set.table().significance() == ListTable.Significance.NOT_FOUND && size() > MOST_WITHOUT_P) {
            throw InputException.in(
                    set.file(),
                    "the table has " + size()
                            + " miRNAs and no column that is headed as p-values, so it seems to be unfiltered. Name that column with --p-column. If every row has changed, give --p-column none.");
        }
        if (!whole && 2 * size() > background.cardinality()) {
            throw InputException.in(
                    set.file(),
                    "the set holds " + size() + " of the " + background.cardinality()
                            + " miRNAs of its background, so it seems to be unfiltered and points to nothing. Give the table with its adjusted p-values, or only the changed miRNAs.");
        }
    }

    private void narrow(MirnaList list, ListedNames names, List<String> notes) {
        BitSet listed = new BitSet();
        list.table().entries().stream()
                .flatMap(row -> names.answer(row.name()).subject().stream())
                .filter(mirna -> !mirna.newcomer())
                .forEach(mirna -> listed.set(mirna.index()));
        background.and(listed);
        notes.add("The background's " + Phrases.count(list.table().entries().size(), "row") + " gave "
                + Phrases.count(
                        background.cardinality(), known.entities(Side.MIRNA).label()) + " with a known pair.");
    }

    private Optional<String> obstacle(String name, ListedNames names) {
        Optional<Subject> mirna = names.answer(name).subject();
        Vocabulary.Reading reading = names.answer(name).reading();
        if (mirna.isEmpty()
                && (reading.status() != Vocabulary.Status.KNOWN
                        || reading.meanings().size() != 1)) {
            return Optional.of(names.obstacle(name));
        }
        if (mirna.isEmpty() || !mirna.get().hasPairs(known)) {
            return Optional.of("the dataset links it to no disease");
        }
        return background.get(mirna.get().index()) ? Optional.empty() : Optional.of("it is outside the background");
    }

    private static double value(MeasuredChange change) {
        if (!change.significant()) {
            return 0;
        }
        return Double.isNaN(change.log2FoldChange())
                ? 1
                : Math.max(-LARGEST_CHANGE, Math.min(LARGEST_CHANGE, change.log2FoldChange()));
    }

    /** Returns the numbers of the measured miRNAs, in order. */
    int[] measured() {
        return background.stream().toArray();
    }

    /** Returns a miRNA's log2 fold change, or 1 in a list without any. It is 0 outside the set. */
    double change(int mirna) {
        MeasuredChange change = changes.get(mirna);
        return change == null ? 0 : value(change);
    }

    int size() {
        return (int)
                changes.values().stream().filter(change -> value(change) != 0).count();
    }

    /** Tells whether the changes have a direction. */
    boolean directed() {
        return changes.values().stream().anyMatch(change -> change.sign() != 0);
    }
}
