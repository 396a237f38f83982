package io.mda.data.files;

import io.mda.data.files.labels.LabelledMatrix;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.WrittenNames;
import io.mda.names.MirnaNames;
import io.mda.names.Spelling;
import io.mda.tables.NumberColumns;
import io.mda.tables.Phrases;
import io.mda.tables.columns.Frame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a similarity from a square matrix, whose columns may be labelled in another order than its rows. */
final class SimilarityMatrix {
    private SimilarityMatrix() {}

    static SimilarityTable.Unnamed read(Frame frame, Optional<Boolean> header, Notes notes) {
        LabelledMatrix grid = LabelledMatrix.of(frame, header);
        int size = grid.columns();
        frame.top().checkLimit(frame.file(), size);
        SimilarityTable.checkMemory(frame.file(), size);
        List<String> columnLabels = grid.columnLabels();
        String notSquare = "a similarity must be square, but this one has " + Phrases.count(size, "column") + " and ";
        List<double[]> rows = new ArrayList<>();
        NumberColumns numbers = new NumberColumns(frame.table());
        List<String> rowLabels = grid.forEachRow(notes, row -> {
            if (rows.size() == size) {
                throw frame.fault(row, notSquare + "more rows." + SimilarityTable.OR_FEATURES);
            }
            double[] values = new double[size];
            Arrays.setAll(values, j -> SimilarityTable.value(frame, numbers, row, grid.labelColumns() + j));
            rows.add(values);
        });
        if (rows.size() != size) {
            throw frame.fault(notSquare + Phrases.count(rows.size(), "row") + "." + SimilarityTable.OR_FEATURES);
        }
        notes.add(frame.file(), grid.description(size));
        WrittenNames byRow = WrittenNames.ofEdge(rowLabels, size);
        WrittenNames byColumn = WrittenNames.ofEdge(columnLabels, size);
        // Each row is moved to the place of its column, unless the columns only count and the rows have names.
        boolean namedRows = !byRow.counts();
        boolean rowsName = byColumn.counts() && namedRows;
        int[] places =
                rowsName || byRow.isUnlabelled() ? IntStream.range(0, size).toArray() : places(frame, byRow, byColumn);
        double[][] values = new double[size][];
        List<String> names = new ArrayList<>(byColumn.names());
        for (int i = 0; i < size; i++) {
            values[places[i]] = rows.get(i);
            if (namedRows) {
                names.set(places[i], rowLabels.get(i));
            }
        }
        return new SimilarityTable.Unnamed(WrittenNames.ofEdge(names, size), values, false);
    }

    private static int[] places(Frame frame, WrittenNames rows, WrittenNames columns) {
        if (!rows.counts()) {
            return places(frame, rows.names(), columns.names());
        }
        // One edge may count from 0 and the other from 1.
        int[] columnAt = IntStream.range(0, columns.names().size()).toArray();
        if (columns.counts()) {
            int[] positions = columns.positions();
            IntStream.range(0, positions.length).forEach(j -> columnAt[positions[j]] = j);
        }
        return Arrays.stream(rows.positions())
                .map(position -> columnAt[position])
                .toArray();
    }

    private static int[] places(Frame frame, List<String> rows, List<String> columns) {
        if (IntStream.range(0, rows.size()).allMatch(i -> isMangled(rows.get(i), columns.get(i)))) {
            return IntStream.range(0, rows.size()).toArray();
        }
        Map<String, Deque<Integer>> free = new HashMap<>();
        for (int j = 0; j < columns.size(); j++) {
            free.computeIfAbsent(lettersOf(columns.get(j)), key -> new ArrayDeque<>())
                    .add(j);
        }
        return rows.stream()
                .mapToInt(name -> Optional.ofNullable(free.get(lettersOf(name)))
                        .map(Deque::poll)
                        .orElseThrow(() ->
                                frame.fault("a similarity has the same names on both edges, but no column is named "
                                        + Phrases.quote(name) + ".")))
                .toArray();
    }

    /** R and pandas alter a column's name: an X before a digit, dots for punctuation, ".1" after a repeat. */
    private static boolean isMangled(String row, String column) {
        String key = lettersOf(row);
        return Stream.of(column, column.replaceFirst("^X", ""), column.replaceFirst("\\.\\d$", ""))
                .anyMatch(name -> lettersOf(name).equals(key)
                        && (name.equals(column) || !MirnaNames.looksLike(row) || column.startsWith(row)));
    }

    /** R writes a dot for any sign in a column's name, so here no sign counts. */
    private static String lettersOf(String label) {
        return Spelling.key(label.replaceAll("[\\p{Punct}&&[^*]]", " "));
    }
}
