package io.mda.data.files;

import io.mda.data.files.labels.CheckedColumn;
import io.mda.data.files.labels.Notes;
import io.mda.data.files.labels.WrittenNames;
import io.mda.tables.NumberColumns;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.HeaderWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads a similarity from rows of two names and a value. A pair given one way holds both ways; one not given is 0. */
final class SimilarityTriples {
    private final Frame frame;
    private final NumberColumns numbers;
    private final WrittenNames axis = WrittenNames.ofColumn();
    private final List<double[]> rows = new ArrayList<>();

    private SimilarityTriples(Frame frame) {
        this.frame = frame;
        this.numbers = new NumberColumns(frame.table());
    }

    static SimilarityTable.Unnamed read(Frame frame, Optional<Boolean> headed, Notes notes) {
        Header header = Header.of(frame, headed, HeaderWords.USUAL);
        List<Column> columns = header.columns().stream()
                .filter(column -> !column.isBlank())
                .dropWhile(column -> frame.width() - column.index() > 3 && column.numbersRows())
                .sorted(Comparator.comparing(column -> !column.isText()))
                .toList();
        if (columns.size() != 3) {
            throw frame.fault(
                    "a list of similarities needs three columns, two names and a value, not " + columns.size() + ".");
        }
        SimilarityTriples triples = new SimilarityTriples(frame);
        CheckedColumn first = new CheckedColumn(frame, columns.get(0), false, triples.axis);
        CheckedColumn second = new CheckedColumn(frame, columns.get(1), false, triples.axis);
        header.forEachRow(
                row -> false,
                notes.on(frame.file()),
                row -> triples.add(
                        row, first.place(row), second.place(row), columns.get(2).index()));
        notes.add(frame.file(), frame.table().description() + ", read as a list of two names and a value");
        second.finish();
        return new SimilarityTable.Unnamed(first.finish(), triples.square(), true);
    }

    private void add(Row row, int first, int second, int column) {
        double value = SimilarityTable.value(frame, numbers, row, column);
        while (rows.size() < axis.names().size()) {
            rows.add(new double[0]);
            SimilarityTable.checkMemory(frame.file(), rows.size());
        }
        if (second >= rows.get(first).length) {
            rows.set(first, grown(rows.get(first), Math.min(2 * second + 1, second + 256)));
        }
        double earlier = rows.get(first)[second];
        if (!Double.isNaN(earlier) && earlier != value) {
            throw frame.fault(row, "this pair already has another value, " + earlier + ".");
        }
        rows.get(first)[second] = value;
    }

    private static double[] grown(double[] values, int length) {
        double[] longer = Arrays.copyOf(values, length);
        Arrays.fill(longer, Math.min(values.length, length), length, Double.NaN);
        return longer;
    }

    private double[][] square() {
        rows.replaceAll(row -> grown(row, rows.size()));
        double[][] values = rows.toArray(double[][]::new);
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j < values.length; j++) {
                if (Double.isNaN(values[i][j])) {
                    values[i][j] = Double.isNaN(values[j][i]) ? 0 : values[j][i];
                }
            }
        }
        return values;
    }
}
