package io.mda.cli;

import io.mda.api.InputException;
import io.mda.eval.predict.KnownQuery;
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

    @Option(names = "--all", description = "List every known pair.")
    private boolean all;

    @Option(names = "--exact-name", description = "Take the disease without its subtypes.")
    private boolean exactName;

    @Option(names = "--causal", description = "Count only the reports that show a cause.")
    private boolean causal;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description =
                    "Count only the reports with this kind of evidence. Part of its name will do, as in 'circulation'.")
    private Optional<String> kind = Optional.empty();

    @Override
    public Integer call() throws IOException {
        if (all == (disease.isPresent() || mirna.isPresent())) {
            throw new InputException("Give --disease NAME, --mirna NAME or both, or else --all.");
        }
        if (exactName && disease.isEmpty()) {
            throw new InputException(
                    "--exact-name goes with --disease. Otherwise each pair is listed under its own disease anyway.");
        }
        return answer(
                data -> List.of(),
                disease.isPresent() && mirna.isPresent(),
                (knowledge, answers, lists) ->
                        answers.of(knowledge.known(new KnownQuery(disease, mirna, exactName, causal, kind))));
    }
}
