package io.mda.cli;

import io.mda.api.InputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "known",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "List what is published for a disease, a miRNA or one pair, the best supported first.",
        footer = "%nExample: mda known --disease HCC --mirna miR-21")
final class KnownCommand extends KnowledgeCommand {
    @Option(names = "--disease", paramLabel = "NAME", description = "List a disease's miRNAs.")
    private Optional<String> disease = Optional.empty();

    @Option(
            names = "--mirna",
            paramLabel = "NAME",
            description = "List a miRNA's diseases; with --disease, the pair's papers.")
    private Optional<String> mirna = Optional.empty();

    @Override
    public Integer call() throws IOException {
        if (disease.isEmpty() && mirna.isEmpty()) {
            throw new InputException("Give --disease NAME, --mirna NAME or both.");
        }
        return answer(
                List.of(),
                disease.isPresent() && mirna.isPresent(),
                (knowledge, answers, lists) -> answers.of(knowledge.known(disease, mirna)));
    }
}
