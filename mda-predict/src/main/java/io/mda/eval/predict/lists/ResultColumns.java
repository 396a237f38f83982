package io.mda.eval.predict.lists;

import io.mda.eval.predict.enrichment.FalseDiscoveryRate;
import io.mda.names.Spelling;
import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.ResultHeader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds the fold change and the adjusted p-value in a table of differential expression, by the headers of the usual tools. */
final class ResultColumns {

    /** Below this share of rows that are not significant, a table has been filtered, and the rest is rounding. */
    private static final double LEAST_UNCHANGED = 0.1;

    private final Header header;
    private final ListOptions options;
    private final Optional<Column> change;
    private final Optional<Column> adjusted;
    private final Optional<Column> p;
    private final Optional<Column> expression;

    ResultColumns(Header header, ListOptions options) {
        this.header = header;
        this.options = options;
        change = chosen(
                options.foldChangeColumn(),
                () -> only(ResultHeader.LOG_CHANGE, "fold changes", "--fold-change-column")
                        .or(() -> only(ResultHeader.PLAIN_CHANGE, "fold changes", "--fold-change-column")));
        Optional<Column> named =
                chosen(options.pColumn(), () -> only(ResultHeader.ADJUSTED_P, "adjusted p-values", "--p-column"));
        p = options.pColumn().isPresent() ? named : named.or(() -> only(ResultHeader.RAW_P, "p-values", "--p-column"));
        // A bound at the level itself, as in "<0.05", is the authors' verdict, and no number to adjust.
        adjusted = named.or(() -> p.filter(column -> column.cells()
                .anyMatch(cell -> cell.startsWith("<") && number(cell) == Math.nextDown(options.alpha()))));
        expression = headed(ResultHeader.MEAN_LEVEL).stream().findFirst();
    }

    private Optional<Column> chosen(Optional<String> named, Supplier<Optional<Column>> usual) {
        return named.isEmpty()
                ? usual.get()
                : named.filter(name -> !name.equals("none")).map(header::column);
    }

    /** A header such as "FDR&lt;0.05" is that of a flag, and a column with no number is a description. */
    private List<Column> headed(ResultHeader kind) {
        return Column.where(
                header.columns(),
                column -> kind.isNamedBy(column.header())
                        && !column.header().matches(".*[<>\u2264\u2265].*")
                        && column.cells().anyMatch(cell -> !Double.isNaN(number(cell))));
    }

    private Optional<Column> only(ResultHeader kind, String content, String option) {
        List<Column> found = headed(kind);
        if (found.size() > 1) {
            throw header.frame()
                    .fault("several columns hold " + content + ": " + Column.list(found) + ". Choose one with " + option
                            + ", or delete the others.");
        }
        return found.stream().findFirst();
    }

    /** Says how far the table tells changed rows from others. */
    ListTable.Significance significance(List<MeasuredChange> changes) {
        if (p.isEmpty()) {
            boolean asked = options.pColumn().isPresent() || !options.keep().isEmpty();
            return !asked && header.columns().stream().anyMatch(column -> !column.isText() && !column.isBlank())
                    ? ListTable.Significance.NOT_FOUND
                    : ListTable.Significance.NONE;
        }
        long unchanged =
                changes.stream().filter(row -> row.p() >= options.alpha()).count();
        return unchanged
                        >= LEAST_UNCHANGED
                                * changes.stream()
                                        .filter(row -> !Double.isNaN(row.p()))
                                        .count()
                ? ListTable.Significance.WHOLE
                : ListTable.Significance.FILTERED;
    }

    /** Returns what each row says, and notes how that was read. */
    List<MeasuredChange> changes(List<Row> rows, Consumer<String> notes) {
        double[] written = values(rows, change, "--fold-change-column");
        double[] log2 = change.map(column -> new FoldChanges(header, column, rows).asLog2(written, notes))
                .orElse(written);
        double[] ps = pValues(rows);
        List<MeasuredChange> changes = IntStream.range(0, rows.size())
                .mapToObj(i -> new MeasuredChange(
                        log2[i],
                        ps[i],
                        expression
                                .map(column -> rows.get(i).number(column.index()))
                                .orElse(Double.NaN),
                        (p.isEmpty() || ps[i] < options.alpha()) && (change.isEmpty() || !Double.isNaN(log2[i]))))
                .toList();
        p.ifPresent(column -> notes.accept("found "
                + Phrases.count(
                        changes.stream().filter(MeasuredChange::significant).count(), "significant row") + " of "
                + rows.size() + ", where column " + column + " is below " + options.alpha()
                + (adjusted.isEmpty() ? " after Benjamini and Hochberg's adjustment" : "")));
        if (p.isEmpty() && options.pColumn().isEmpty() && change.isPresent()) {
            notes.accept(
                    "no column of p-values was found, so every row counts as changed. To name one, give --p-column");
        }
        if (change.isEmpty() && options.foldChangeColumn().isEmpty() && p.isPresent()) {
            notes.accept(
                    "no column of fold changes was found, so direction does not count. To name one, give --fold-change-column");
        }
        return changes;
    }

    private double[] pValues(List<Row> rows) {
        double scale = p.filter(column -> column.header().contains("%")).isPresent() ? 0.01 : 1;
        double[] values = DoubleStream.of(values(rows, p, "--p-column"))
                .map(value -> scale * value)
                .toArray();
        for (int i = 0; i < values.length; i++) {
            if (values[i] < 0 || values[i] > 1) {
                throw rows.get(i)
                        .fault(
                                header.frame().file(),
                                p.orElseThrow().index(),
                                ", where a p-value from 0 to 1 should be. Name the right column with --p-column, or give 'none'.");
            }
        }
        return adjusted.isPresent() ? values : FalseDiscoveryRate.of(values);
    }

    private double[] values(List<Row> rows, Optional<Column> column, String option) {
        return rows.stream()
                .mapToDouble(
                        row -> column.map(it -> value(row, it.index(), option)).orElse(Double.NaN))
                .toArray();
    }

    private double value(Row row, int column, String option) {
        String cell = row.cell(column);
        if (option.equals("--p-column") && cell.matches("(?i)n\\.?s\\.?")) {
            return 1;
        }
        double value = row.isNumber(column) ? row.number(column) : number(cell);
        if (Double.isNaN(value) && !CellValues.isMissing(cell)) {
            throw row.fault(
                    header.frame().file(),
                    column,
                    ", where a number should be. Correct it, or do without the column: " + option + " none.");
        }
        return value;
    }

    /** R writes Inf for a change from nothing. Papers write "&lt;0.001", "2.5-fold", a long minus, and powers of ten. */
    private static double number(String cell) {
        String text = Spelling.tidy(cell)
                .replace(" ", "")
                .replaceFirst("(?i)-?fold$", "")
                .replaceFirst("[x\u00d7*]10\\^?", "e");
        if (text.matches("(?i)[+-]?inf(inity)?")) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        double value = Row.of(1, List.of(text.replaceFirst("^[<>]", ""))).number(0);
        return text.startsWith("<") ? Math.nextDown(value) : value;
    }
}
