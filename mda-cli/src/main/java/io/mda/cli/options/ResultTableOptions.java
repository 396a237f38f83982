package io.mda.cli.options;

import io.mda.eval.predict.lists.ListOptions;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** How to read a user's table of differential expression. */
public final class ResultTableOptions {
    @Option(
            names = "--fold-change-column",
            paramLabel = "COLUMN",
            description = "The column of fold changes in --mirnas, or none. Default: found by its header.")
    private Optional<String> foldChange = Optional.empty();

    @Option(
            names = "--p-column",
            paramLabel = "COLUMN",
            description = "The column of adjusted p-values in --mirnas, or none. Default: found by its header.")
    private Optional<String> p = Optional.empty();

    @Option(
            names = "--alpha",
            paramLabel = "LEVEL",
            description =
                    "A row is significant if its adjusted p-value is below this. Default: " + ListOptions.ALPHA + ".")
    private Optional<Double> alpha = Optional.empty();

    @Option(
            names = "--counterparts",
            description =
                    "Take a mouse's or a rat's miRNAs for the human ones of the same or nearly the same sequence.")
    private boolean counterparts;

    /** Returns these options, as if no column of miRNAs were named and every row kept. */
    public ListOptions options() {
        return new ListOptions(
                Optional.empty(), foldChange, p, alpha.orElse(ListOptions.ALPHA), Map.of(), counterparts);
    }
}
