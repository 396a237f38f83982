package io.mda.cli;

import io.mda.eval.predict.Knowledge;
import io.mda.eval.predict.MirnaList;
import io.mda.report.answer.Answer;
import io.mda.report.answer.Answers;
import java.util.List;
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
    List<String> lists() {
        return Stream.concat(Stream.of(set), background.stream()).toList();
    }

    @Override
    Answer answer(Knowledge knowledge, Answers answers, List<MirnaList> lists) {
        return answers.of(knowledge.enrich(lists.get(0), lists.stream().skip(1).findAny()));
    }
}
