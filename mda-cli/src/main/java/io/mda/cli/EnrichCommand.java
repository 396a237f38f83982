package io.mda.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "enrich",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Find the diseases that a set of miRNAs points to, beyond what their popularity explains.",
        footer = "%nExample: mda enrich --mirnas changed.csv --background measured.csv")
final class EnrichCommand extends KnowledgeCommand {
    @Option(
            names = "--mirnas",
            required = true,
            paramLabel = "FILE",
            description =
                    "Your set of miRNAs, as a list or as a column of a table. Every row is used, so filter the table first.")
    private String set = "";

    @Option(
            names = "--background",
            paramLabel = "FILE",
            description = "All the miRNAs that the experiment measured. Default: every miRNA with a known pair.")
    private Optional<String> background = Optional.empty();

    @Override
    public Integer call() throws IOException {
        return answer(
                Stream.concat(Stream.of(set), background.stream()).toList(),
                false,
                (knowledge, answers, lists) -> answers.of(
                        knowledge.enrich(lists.get(0), lists.stream().skip(1).findAny())));
    }
}
