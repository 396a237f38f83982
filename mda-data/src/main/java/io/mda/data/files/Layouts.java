package io.mda.data.files;

import io.mda.tables.Row;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells a pair list from a matrix, and a sheet of data from one of notes. */
final class Layouts {
    /** No pair list of indices has this many columns. */
    static final int WIDE = 6;

    private static final int PROFILED = 40;
    private static final int LEAST_NAMES = 20;

    private Layouts() {}

    static boolean mayHoldATable(List<Row> head) {
        return head.stream().filter(row -> row.filled() >= 2).count() >= 2;
    }

    static boolean mayHoldAssociations(List<Row> head) {
        return mayHoldATable(head) && !hasFractionsThroughout(head);
    }

    /** Tells whether most rows are numbers after at most one label, with fractions in several columns. */
    static boolean hasFractionsThroughout(List<Row> head) {
        BitSet fractional = new BitSet();
        long numericRows = 0;
        for (Row row : head) {
            if (IntStream.range(1, row.size()).noneMatch(i -> Marks.isText(row, i))) {
                numericRows++;
                IntStream.range(0, row.size())
                        .filter(i -> row.isNumber(i) && row.number(i) != Math.rint(row.number(i)))
                        .forEach(fractional::set);
            }
        }
        return 2 * numericRows > head.size() && fractional.cardinality() > 1;
    }

    /** Tells whether a table is one name a row, each with its own number or none, and so lists no pairs. */
    static boolean listsNames(Frame frame) {
        List<Column> columns = columns(frame);
        Column first = columns.get(0);
        if (frame.width() == 1) {
            return first.mirnaShare() > 0.9;
        }
        Column second = columns.get(1);
        return frame.width() == 2
                && first.rows().size() >= LEAST_NAMES
                && first.numbersRows()
                && !first.any(number -> number > frame.sample().size())
                && second.isText()
                && second.rows().stream().map(row -> row.cell(1)).distinct().count()
                        > 0.95 * second.rows().size();
    }

    /** Says what a table plainly is, if not associations. */
    static Optional<String> otherThanAssociations(Frame frame) {
        if (listsNames(frame)) {
            return Optional.of(
                    "this is a list of names, not of pairs. Give it as --disease-names or --mirna-names, beside the associations.");
        }
        boolean sideways = frame.sample().size() <= 3
                && frame.width() >= LEAST_NAMES
                && frame.sample().stream()
                        .limit(2)
                        .allMatch(row -> IntStream.range(0, row.size())
                                        .filter(i -> row.number(i) > 1)
                                        .count()
                                > row.size() / 2);
        return sideways
                ? Optional.of("the pairs seem to run across the columns. Save them transposed, a row for each.")
                : Optional.empty();
    }

    private static List<Column> columns(Frame frame) {
        List<Row> sample = frame.sample();
        List<Row> body = sample.subList(sample.size() > 1 ? 1 : 0, sample.size());
        return IntStream.range(0, Math.min(PROFILED, frame.width()))
                .mapToObj(i -> new Column(i, "", body))
                .toList();
    }

    static Layout ofAssociations(Grid grid, AssociationFile options, Headers headers) {
        Frame frame = grid.frame();
        if (Stream.of(options.diseaseColumn(), options.mirnaColumn(), options.labelColumn())
                .anyMatch(Optional::isPresent)) {
            return Layout.PAIRS;
        }
        List<Column> columns = columns(frame);
        long texts = columns.stream().filter(Column::isText).count();
        List<Column> values = columns.stream()
                .skip(grid.labelColumns())
                .filter(column -> !column.isBlank())
                .toList();
        double marks = values.stream().mapToDouble(Column::markShare).average().orElse(1);
        boolean named = headers.namesBothSides(frame.sample().get(0));
        boolean matrix;
        if (grid.columns() < 2) {
            matrix = false;
        } else if (texts >= 2) {
            matrix = !named
                    && values.stream().filter(column -> column.markShare() == 1).count() >= WIDE;
        } else if (named) {
            matrix = texts == 1 && marks == 1;
        } else if (grid.columns() >= WIDE || (texts == 1 && grid.headerRows() > 0 && grid.labelColumns() > 0)) {
            matrix = true;
        } else if (grid.columns() == 2 && texts == 0) {
            matrix = marks == 1
                    && (grid.labelColumns() == 0 || frame.sample().get(0).isEmpty(0));
        } else {
            matrix = marks >= 0.8 || values.stream().limit(2).noneMatch(Column::isNumbers);
        }
        return matrix ? Layout.MATRIX : Layout.PAIRS;
    }

    /** A list of triples is narrow, and has two columns of names or more rows than a square would. */
    static Layout ofSimilarity(Frame frame) {
        if (frame.width() < 3 || frame.width() >= WIDE) {
            return Layout.MATRIX;
        }
        List<Column> columns = columns(frame);
        boolean names = columns.stream().filter(Column::isText).count() == 2;
        boolean numbers = frame.width() <= 4
                && frame.sample().size() != frame.width()
                && columns.stream()
                        .limit(frame.width() - 1L)
                        .allMatch(column -> !column.any(value -> !Marks.isWhole(value)))
                && columns.stream()
                        .skip(frame.width() - 3L)
                        .limit(2)
                        .anyMatch(column -> column.any(value -> value > 1));
        return names || numbers ? Layout.PAIRS : Layout.MATRIX;
    }
}
