package io.mda.eval.predict.lists;

import io.mda.tables.CellValues;
import io.mda.tables.Phrases;
import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Finds the fold change and the adjusted p-value in a table of differential expression, by the headers of the usual tools. */
final class ResultColumns {
    private static final Pattern LOG_CHANGE = Pattern.compile(".*log2?(fc|foldchange|ratio).*");
    private static final Pattern PLAIN_CHANGE = Pattern.compile("fc|(linear)?foldchange.*|fclinear");
    private static final Pattern ADJUSTED_P =
            Pattern.compile("(?!.*log).*(padj|adj(usted)?p|pval(ue)?adj|fdr|qval|correctedp|pcorr).*|q|bh");
    private static final Pattern RAW_P = Pattern.compile("p(val(ue)?)?");
    private static final Pattern EXPRESSION = Pattern.compile("basemean|logcpm|aveexpr");

    private final Header header;
    private final ListOptions options;
    private final Optional<Column> change;
    private final Optional<Column> p;
    private final Optional<Column> expression;

    ResultColumns(Header header, ListOptions options) {
        this.header = header;
        this.options = options;
        change = chosen(
                options.foldChangeColumn(),
                () -> only(LOG_CHANGE, "fold changes", "--fold-change-column")
                        .or(() -> only(PLAIN_CHANGE, "fold changes", "--fold-change-column")));
        p = chosen(options.pColumn(), () -> only(ADJUSTED_P, "adjusted p-values", "--p-column"));
        expression = headed(EXPRESSION).stream().findFirst();
    }

    private Optional<Column> chosen(Optional<String> named, Supplier<Optional<Column>> usual) {
        return named.isEmpty()
                ? usual.get()
                : named.filter(name -> !name.equals("none")).map(header::column);
    }

    private static String letters(Column column) {
        return column.header().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    private List<Column> headed(Pattern words) {
        return Column.where(
                header.columns(), column -> words.matcher(letters(column)).matches());
    }

    private Optional<Column> only(Pattern words, String content, String option) {
        List<Column> found = headed(words);
        if (found.size() > 1) {
            throw header.frame()
                    .fault("several columns hold " + content + ": " + Column.list(found) + ". Choose one with " + option
                            + ".");
        }
        return found.stream().findFirst();
    }

    /** Tells whether the table says which rows are significant. */
    boolean hasP() {
        return p.isPresent();
    }

    /** Returns what each row says, and notes how that was read. */
    List<MeasuredChange> changes(List<Row> rows, Consumer<String> notes) {
        double[] log2 = asLog2(values(rows, change), notes);
        double[] adjusted = values(rows, p);
        List<MeasuredChange> changes = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (adjusted[i] < 0 || adjusted[i] > 1) {
                throw row.fault(
                        header.frame().file(),
                        p.orElseThrow().index(),
                        ", where a p-value from 0 to 1 should be. Name the right column with --p-column, or give 'none'.");
            }
            boolean significant =
                    (p.isEmpty() || adjusted[i] < options.alpha()) && (change.isEmpty() || !Double.isNaN(log2[i]));
            changes.add(new MeasuredChange(
                    log2[i],
                    adjusted[i],
                    expression.map(column -> row.number(column.index())).orElse(Double.NaN),
                    significant));
        }
        p.ifPresent(column -> notes.accept(
                changes.stream().filter(MeasuredChange::significant).count() + " of "
                        + Phrases.count(rows.size(), "row") + " are significant, with column " + column + " below "
                        + options.alpha()));
        if (p.isEmpty()
                && options.pColumn().isEmpty()
                && (change.isPresent() || !headed(RAW_P).isEmpty())) {
            notes.accept(
                    "no column of adjusted p-values was found, so every row counts as changed. To use another column, give --p-column");
        }
        return changes;
    }

    private double[] values(List<Row> rows, Optional<Column> column) {
        return rows.stream()
                .mapToDouble(row -> column.map(it -> value(row, it.index())).orElse(Double.NaN))
                .toArray();
    }

    /** R writes Inf for a change from nothing, and papers write "&lt;0.001". */
    private double value(Row row, int column) {
        String cell = row.cell(column);
        if (CellValues.isMissing(cell)) {
            return Double.NaN;
        }
        if (cell.matches("(?i)[+-]?inf(inity)?")) {
            return cell.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        double value = cell.startsWith("<")
                ? Math.nextDown(
                        Row.of(row.line(), List.of(cell.substring(1).strip())).number(0))
                : row.number(column);
        if (Double.isNaN(value)) {
            throw row.fault(header.frame().file(), column, ", where a number should be.");
        }
        return value;
    }

    /** A column that is not headed as a logarithm holds ratios, or folds with a sign: 0.25 and -4 both mean a fourfold fall. */
    private double[] asLog2(double[] values, Consumer<String> notes) {
        if (change.isEmpty()) {
            return values;
        }
        // Neither ratios nor folds lie between -1 and 0, and folds with a sign have nothing between 0 and 1.
        boolean logarithms = letters(change.get()).contains("log")
                || (DoubleStream.of(values).anyMatch(value -> value < 0)
                        && DoubleStream.of(values).anyMatch(value -> Math.abs(value) < 1));
        notes.accept("took column " + change.get() + " for "
                + (logarithms ? "log2 fold changes" : "plain fold changes, in which 2 is a doubling"));
        return logarithms
                ? values
                : DoubleStream.of(values)
                        .map(value -> (value < 0 ? -1 : 1) * Math.log(Math.abs(value)) / Math.log(2))
                        .toArray();
    }
}
