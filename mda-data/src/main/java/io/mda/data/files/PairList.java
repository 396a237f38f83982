package io.mda.data.files;

import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.tables.Row;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads associations from a row for each pair. */
final class PairList {

    private final Frame frame;
    private final AssociationFile options;
    private final PairHeader header;
    private final PairColumns columns;
    private final NameColumn first;
    private final NameColumn second;
    private final Set<Pair> pairs = new HashSet<>();
    private final Map<Integer, BitSet> denied = new HashMap<>();
    private long listed;
    private long negatives;
    private long incomplete;
    private long repeatedHeaders;

    private PairList(Frame frame, AssociationFile options, Headers headers) {
        this.frame = frame;
        this.options = options;
        this.header = PairHeader.of(frame, options.header(), headers);
        this.columns = PairColumns.of(header, options, headers);
        this.first = new NameColumn(frame, columns.first(), columns.second().hasMirnas(), Axis.ofColumn());
        this.second = new NameColumn(frame, columns.second(), columns.first().hasMirnas(), Axis.ofColumn());
    }

    static Links read(Frame frame, AssociationFile options, Headers headers, Sides sides, Notes notes) {
        PairList list = new PairList(frame, options, headers);
        frame.forEachAfter(list.header.rows(), notes, list::add);
        if (list.listed + list.negatives == 0) {
            throw InputException.in(frame.file(), "no row has both names.");
        }
        Side firstSide = sides.first(list.first.axis(), list.second.axis(), list.columns.firstSide(), false);
        list.describe(firstSide, headers, notes);
        return new Links(options, list.first.axis(), list.second.axis(), firstSide, list.pairs, list.listed);
    }

    private void add(Row row) {
        if (header.repeatedBy(row)) {
            repeatedHeaders++;
            return;
        }
        for (Column column : List.of(columns.first(), columns.second())) {
            if (Marks.isMissing(row.cell(column.index()))) {
                if (!options.skipIncomplete()) {
                    throw frame.fault(
                            row,
                            Marks.describe(row, column.index()) + ", where a name should be. Fill it in, or"
                                    + " skip such rows with --skip-incomplete ('skip-incomplete' in a spec).");
                }
                incomplete++;
                return;
            }
        }
        for (Column column : columns.ones()) {
            if (Marks.value(row, column.index()) <= 0) {
                throw frame.fault(row, PairColumns.labelDoubt(List.of(column)));
            }
        }
        int one = first.place(row);
        int other = second.place(row);
        Optional<Column> label = columns.label();
        if (label.isEmpty() || Marks.isPositive(frame.file(), row, label.get().index(), options.positive())) {
            pairs.add(new Pair(one, other));
            listed++;
        } else {
            denied.computeIfAbsent(one, place -> new BitSet()).set(other);
            negatives++;
        }
    }

    private void describe(Side firstSide, Headers headers, Notes notes) {
        Set<Integer> used =
                new HashSet<>(List.of(columns.first().index(), columns.second().index()));
        columns.label().ifPresent(label -> used.add(label.index()));
        List<String> unused = header.columns().stream()
                .filter(column -> !used.contains(column.index()) && !column.isBlank())
                .map(Column::toString)
                .toList();
        Path file = frame.file();
        notes.add(
                file,
                frame.table().description() + ", read as a pair list "
                        + (header.rows() > 0 ? "with a header" : "with no header") + ": the " + headers.label(firstSide)
                        + " in column " + columns.first() + ", the " + headers.label(firstSide.other()) + " in column "
                        + columns.second()
                        + columns.label()
                                .map(label -> ", the label in column " + label)
                                .orElse(""));
        if (!unused.isEmpty()) {
            notes.add(file, "did not use column " + String.join(", ", unused));
        }
        if (negatives > 0) {
            notes.add(file, "took " + Notes.count(negatives, "row") + " with a label of 0 or less for unknown pairs");
        }
        long both = pairs.stream()
                .filter(pair ->
                        denied.getOrDefault(pair.disease(), new BitSet()).get(pair.mirna()))
                .count();
        if (both > 0) {
            notes.add(file, "kept " + Notes.count(both, "pair") + " listed both as an association and as none");
        }
        if (incomplete > 0) {
            notes.add(file, "skipped " + Notes.count(incomplete, "row") + " with a name missing");
        }
        if (repeatedHeaders > 0) {
            notes.add(file, "skipped " + Notes.count(repeatedHeaders, "repeated header"));
        }
    }
}
