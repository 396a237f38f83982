package io.mda.eval.predict.lists;

import io.mda.tables.Row;
import io.mda.tables.columns.Column;
import io.mda.tables.columns.Header;
import io.mda.tables.columns.ResultHeader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Turns a column of fold changes, on whichever scale its header and values show, into log2 fold changes with a sign. */
record FoldChanges(Header header, Column column, List<Row> rows) {

    /** The word "log" on its own, which "non-log" and "pathological" are not. */
    private static final Pattern LOG_WORD = Pattern.compile("(?i)(?<![a-z]|non[- ])log(?![a-z])");

    /** A column that is not headed as a logarithm holds ratios, or folds with a sign: 0.25 and -4 both mean a fourfold fall. */
    double[] asLog2(double[] values, Consumer<String> notes) {
        String letters = ResultHeader.letters(column.header());
        boolean signed = DoubleStream.of(values).anyMatch(value -> value < 0);
        // Neither ratios nor folds lie between -1 and 0, and folds with a sign have nothing between 0 and 1.
        boolean logarithms = ResultHeader.LOG_CHANGE.isNamedBy(column.header())
                || letters.startsWith("log")
                || LOG_WORD.matcher(column.header()).find()
                || (signed && DoubleStream.of(values).anyMatch(value -> value != 0 && Math.abs(value) < 1));
        boolean decimal = letters.contains("log10");
        notes.accept("took column " + column + " for "
                + (logarithms
                        ? (decimal ? "log10" : "log2") + " fold changes"
                        : "plain fold changes, in which 2 is a doubling"));
        DoubleUnaryOperator toLog2 = logarithms
                ? value -> decimal ? value / Math.log10(2) : value
                : value -> signed && value == 0 ? 0 : (value < 0 ? -1 : 1) * Math.log(Math.abs(value)) / Math.log(2);
        double[] log2 = DoubleStream.of(values).map(toLog2).toArray();
        return signed ? log2 : withSigns(log2, notes);
    }

    /** Papers often give only the size of a change, and its direction in words. */
    private double[] withSigns(double[] sizes, Consumer<String> notes) {
        Optional<StatedDirections.Statement> stated = new StatedDirections(header, rows, sizes).statement();
        if (stated.isEmpty() && column.header().matches("(?i).*(\\||\\babs).*")) {
            throw header.frame()
                    .fault(
                            "column " + column
                                    + " holds changes without their sign, and no column says up or down. Add one, or give --fold-change-column none.");
        }
        if (DoubleStream.of(sizes).anyMatch(value -> value < 0)) {
            stated.ifPresent(words -> requireAgreement(sizes, words));
            return sizes;
        }
        double[] log2 = sizes.clone();
        stated.ifPresent(words -> words.falls().stream().forEach(row -> log2[row] = -sizes[row]));
        if (stated.isPresent()) {
            notes.accept(
                    "took the direction of each change from " + stated.get().source());
        } else if (log2.length > 1) {
            notes.accept(
                    "every change is read as a rise. If some are falls, add a column 'direction' that says up or down");
        }
        return log2;
    }

    /** Ratios below 1 show that the numbers have their own direction. */
    private void requireAgreement(double[] log2, StatedDirections.Statement words) {
        for (int i = 0; i < log2.length; i++) {
            if ((log2[i] > 0 && words.falls().get(i))
                    || (log2[i] < 0 && words.rises().get(i))) {
                throw rows.get(i)
                        .fault(
                                header.frame().file(),
                                column.index(),
                                ", against the direction in " + words.source()
                                        + ". Other rows hold ratios, in which a fall is below 1. Correct the row, or delete the words.");
            }
        }
    }
}
