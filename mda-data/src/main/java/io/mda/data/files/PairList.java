package io.mda.data.files;

import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.data.files.labels.CheckedColumn;
import io.mda.data.files.labels.NameTable;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Reads associations from a row for each pair. */
final class PairList {
    /** Where fewer rows than this share have a name of their own, such a name at the top is a surprise. */
    private static final double SURPRISING = 0.1;

    private final Frame frame;
    private final AssociationFile options;
    private final HeaderWords words;
    private final Header header;
    private final PairColumns columns;
    private final Column left;
    private final Column right;
    private final List<UnusedColumn> unused;
    private final Set<Pair> pairs = new HashSet<>();
    private final Map<Integer, BitSet> denied = new HashMap<>();
    private long listed;
    private long negatives;
    private long incomplete;
    private long leftOut;

    PairList(Frame frame, AssociationFile options, HeaderWords words) {
        this.frame = frame;
        this.options = options;
        this.words = words;
        this.header = Header.of(frame, options.header(), words);
        this.columns = new PairColumns(header, options, words);
        this.left = columns.pair.get(0);
        this.right = columns.pair.get(1);
        this.unused = columns.free.stream().map(UnusedColumn::new).toList();
    }

    Links read(Map<Side, NameTable> lists, Notes notes) {
        CheckedColumn first = new CheckedColumn(frame, left, right.hasMirnas(), WrittenNames.ofColumn());
        CheckedColumn second = new CheckedColumn(frame, right, left.hasMirnas(), WrittenNames.ofColumn());
        Predicate<Row> keep = header.keeping(options.keep());
        ReportColumns reports = new ReportColumns(columns, options, notes);
        header.forEachRow(this::lacksAName, notes.on(frame.file()), row -> {
            if (!keep.test(row)) {
                leftOut++;
            } else if (lacksAName(row)) {
                skip(row);
            } else {
                add(row, new Pair(first.place(row), second.place(row)), reports);
            }
        });
        refuseDoubts();
        WrittenNames one = first.finish();
        WrittenNames other = second.finish();
        Side firstSide = Links.firstSide(options, one, other, columns.firstSide(), lists);
        describe(firstSide, notes);
        return new Links(options, one, other, firstSide, pairs, listed, reports.finish());
    }

    private boolean lacksAName(Row row) {
        return CellValues.isMissing(row.cell(left.index())) || CellValues.isMissing(row.cell(right.index()));
    }

    private void skip(Row row) {
        if (!options.skipIncomplete()) {
            int column = (CellValues.isMissing(row.cell(left.index())) ? left : right).index();
            String advice = ". Fill it in, or skip such rows with --skip-incomplete ('skip-incomplete' in a spec).";
            throw column < row.size()
                    ? row.fault(frame.file(), column, ", where a name should be" + advice)
                    : frame.fault(
                            row, "the row has " + Phrases.count(row.size(), "cell") + ", and so lacks a name" + advice);
        }
        incomplete++;
    }

    private void add(Row row, Pair pair, ReportColumns reports) {
        unused.forEach(column -> column.see(row));
        Optional<Column> label = columns.label;
        if (label.isEmpty()
                || options.positive().holds(frame.file(), row, label.get().index())) {
            pairs.add(pair);
            reports.add(pair, row);
            listed++;
        } else {
            denied.computeIfAbsent(pair.disease(), place -> new BitSet()).set(pair.mirna());
            negatives++;
        }
    }

    private void refuseDoubts() {
        if (listed + negatives == 0) {
            String held = options.keep().keySet().stream()
                    .map(header::column)
                    .map(column -> "column " + column + " holds "
                            + Phrases.examples(column.cells().distinct().toList()))
                    .collect(Collectors.joining("; "));
            throw frame.fault(leftOut == 0 ? "no row has both names." : "'keep' leaves no row: " + held + ".");
        }
        unused.forEach(column -> column.refuseSeveralSpecies(frame));
        if (options.labelColumn().isEmpty() && columns.label.isEmpty()) {
            unused.forEach(column -> column.refusePossibleLabel(frame));
        }
        if (header.verdict() == Header.HeaderSign.UNKNOWN && namesRecur(left) && namesRecur(right)) {
            throw frame.fault(
                    "this row's names appear nowhere else in the file, so it may be a header. " + Header.QUESTION);
        }
    }

    private static boolean namesRecur(Column column) {
        Map<String, Long> counts = column.cells().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        return Collections.frequency(counts.values(), 1L)
                < SURPRISING * column.rows().size();
    }

    private void describe(Side firstSide, Notes notes) {
        Path file = frame.file();
        String kind = ", read as a pair list with " + (header.rows() > 0 ? "a" : "no") + " header: ";
        String sides = "the " + words.label(firstSide) + " in column " + left + ", the "
                + words.label(firstSide.other()) + " in column " + right;
        String label =
                columns.label.map(column -> ", the label in column " + column).orElse("");
        notes.add(file, frame.table().description() + kind + sides + label);
        List<Column> passedOver = Column.where(columns.free, column -> !column.isBlank());
        if (!passedOver.isEmpty()) {
            notes.add(file, "did not use column " + Column.list(passedOver));
        }
        Predicate<Pair> isDenied =
                pair -> denied.getOrDefault(pair.disease(), new BitSet()).get(pair.mirna());
        notes.count(file, "took", negatives, "row", " with a label of 0 or less for unknown pairs");
        notes.count(
                file,
                "kept",
                pairs.stream().filter(isDenied).count(),
                "pair",
                " listed both as an association and as none");
        notes.count(file, "skipped", incomplete, "row", " with a name missing");
        notes.count(file, "left out", leftOut, "row", ", as 'keep' asks");
    }
}
