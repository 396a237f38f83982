package io.mda.data.files;

import io.mda.api.Side;
import io.mda.data.files.labels.FileLayout;
import io.mda.data.files.labels.LabelledMatrix;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Frame;
import io.mda.tables.columns.HeaderWords;
import io.mda.tables.columns.ResultHeader;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells a pair list from a matrix, and a sheet of data from one of notes. */
final class TableShapes {
    private static final int PROFILED = 40;
    private static final int LEAST_NAMES = 20;
    private static final double NEARLY_ALL = 0.95;

    /** With this share of 0 and 1, a column holds marks and a few faults; indices leave far less. */
    static final double MOSTLY = 0.8;

    private TableShapes() {}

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
            if (IntStream.range(1, row.size()).noneMatch(i -> CellValues.isText(row, i))) {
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
            return first.mirnaShare() > NEARLY_ALL;
        }
        Column second = columns.get(1);
        return frame.width() == 2
                && first.rows().size() >= LEAST_NAMES
                && first.numbersRows()
                && !first.any(number -> number > frame.sample().size())
                && second.isText()
                && second.variety() > NEARLY_ALL;
    }

    /** Refuses a table that is plainly something else than associations. */
    static void refuseOtherKinds(Frame frame) {
        if (listsNames(frame)) {
            throw frame.fault(
                    "this is a list of names, not of pairs. Give it as --disease-names or --mirna-names or, to look its miRNAs up, as --mirnas.");
        }
        Predicate<Row> indices = row -> 2
                        * IntStream.range(0, row.size())
                                .filter(i -> row.number(i) > 1)
                                .count()
                > row.size();
        if (frame.sample().size() <= 3
                && frame.width() >= LEAST_NAMES
                && frame.sample().stream().limit(2).allMatch(indices)) {
            throw frame.fault("the pairs seem to run across the columns. Save them transposed, a row for each.");
        }
    }

    /** Refuses a table of differential expression, unless it also says which disease each row is about. */
    static void refuseExpression(Frame frame, AssociationFile options, HeaderWords words) {
        List<String> headers = frame.top().cells();
        List<String> statistics =
                headers.stream().filter(ResultHeader::showsExpression).toList();
        boolean hasDisease = options.diseaseColumn().isPresent()
                || headers.stream().anyMatch(header -> words.rating(header, Side.DISEASE) > 0)
                || columns(frame).stream().anyMatch(Column::hasDiseases);
        if (!statistics.isEmpty() && !hasDisease) {
            throw frame.fault("with " + Phrases.examples(statistics)
                    + " and no disease column, this is a table of expression, not of associations."
                    + " Give it as --mirnas, to 'mda predict --disease NAME' or 'mda enrich'.");
        }
    }

    private static List<Column> columns(Frame frame) {
        return frame.columns(frame.sample().size() > 1 ? 1 : 0, List.of())
                .subList(0, Math.min(PROFILED, frame.width()));
    }

    static FileLayout ofAssociations(LabelledMatrix grid, AssociationFile options, HeaderWords words) {
        return options.namesAColumn() || grid.columns() < 2 || !isMatrix(grid, words)
                ? FileLayout.PAIRS
                : FileLayout.MATRIX;
    }

    /** Goes by the number of columns of words: a matrix has one or none, and a pair list of names has two. */
    private static boolean isMatrix(LabelledMatrix grid, HeaderWords words) {
        List<Column> columns = columns(grid.frame());
        long texts = columns.stream().filter(Column::isText).count();
        List<Column> values =
                Column.where(columns, column -> column.index() >= grid.labelColumns() && !column.isBlank());
        double marks = values.stream().mapToDouble(Column::markShare).average().orElse(1);
        Row top = grid.frame().top();
        if (words.namesBothSides(top)) {
            return texts == 1 && marks == 1;
        }
        if (texts >= 2) {
            return values.stream().filter(column -> column.markShare() == 1).count() >= Frame.WIDE;
        }
        if (grid.columns() >= Frame.WIDE || (texts == 1 && grid.header().rows() > 0 && grid.labelColumns() > 0)) {
            return true;
        }
        if (texts == 0 && grid.columns() == 2) {
            // What looks like row labels before two columns of 0 and 1 may be a pair list's first index.
            return marks == 1 && (grid.labelColumns() == 0 || top.isEmpty(0));
        }
        return marks >= MOSTLY || values.stream().limit(2).noneMatch(Column::isNumbers);
    }

    /** A list of triples is narrow, and has two columns of names or of indices. */
    static FileLayout ofSimilarity(Frame frame) {
        if (frame.width() < 3 || frame.width() >= Frame.WIDE) {
            return FileLayout.MATRIX;
        }
        List<Column> columns = columns(frame);
        return columns.stream().filter(Column::isText).count() == 2 || hasTwoIndicesBeforeAValue(frame, columns)
                ? FileLayout.PAIRS
                : FileLayout.MATRIX;
    }

    /** Row numbers may come first. A square table is a matrix, whatever it holds. */
    private static boolean hasTwoIndicesBeforeAValue(Frame frame, List<Column> columns) {
        List<Column> leading = columns.subList(0, columns.size() - 1);
        return leading.size() <= 3
                && frame.sample().size() != frame.width()
                && leading.stream().noneMatch(column -> column.any(value -> !CellValues.isWhole(value)))
                && leading.stream().skip(leading.size() - 2L).anyMatch(column -> column.any(value -> value > 1));
    }
}
