package io.mda.cli;

import io.mda.cli.options.ResultTableOptions;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "enrich",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Find the diseases that a set of miRNAs points to, beyond what their popularity explains.",
        footer = "%nExample: mda enrich --mirnas deseq2-results.csv")
final class EnrichCommand extends KnowledgeCommand {
    @Option(
            names = "--mirnas",
            required = true,
            paramLabel = "FILE",
            description = "Your whole table of differential expression, or a list of the changed miRNAs.")
    private String set = "";

    @Option(
            names = "--background",
            paramLabel = "FILE",
            description =
                    "All the miRNAs that the experiment measured. Default: all rows of a whole table, or else every miRNA with a known pair.")
    private Optional<String> background = Optional.empty();

    @Mixin
    private ResultTableOptions results;

    @Override
    public Integer call() throws IOException {
        return answer(
                data -> Stream.concat(
                                Stream.of(data.list(set, results.options(), false)),
                                background.stream().map(name -> data.list(name, results.options(), true)))
                        .toList(),
                false,
                (knowledge, answers, lists) -> answers.of(
                        knowledge.enrich(lists.get(0), lists.stream().skip(1).findAny())));
    }
}
