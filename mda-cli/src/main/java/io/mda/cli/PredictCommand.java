package io.mda.cli;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.cli.options.DatasetOptions;
import io.mda.cli.options.DatasetOptions.ChosenDataset;
import io.mda.cli.options.EngineOptions;
import io.mda.cli.options.EvidenceSource;
import io.mda.cli.options.PredictorOption;
import io.mda.cli.options.ResultTableOptions;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.Query;
import io.mda.eval.predict.Query.Filter;
import io.mda.eval.predict.Ranker;
import io.mda.eval.predict.Ranking;
import io.mda.eval.predict.SortedList;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.report.answer.AnswerJson;
import io.mda.report.answer.Answers;
import io.mda.spec.Contestant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "predict",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Rank the candidates for a disease, for a miRNA, or among all pairs. Known pairs are left out.",
        footer = "%nExample: mda predict --disease \"lung neoplasms\" --novel --evidence dbdemc")
final class PredictCommand extends Subcommand implements Callable<Integer> {

    @Option(
            names = "--disease",
            paramLabel = "NAME",
            description = "Rank miRNAs for a disease. One that the dataset lacks may be given by its MeSH heading.")
    private Optional<String> disease = Optional.empty();

    @Option(names = "--mirna", paramLabel = "NAME", description = "Rank diseases for a miRNA.")
    private Optional<String> mirna = Optional.empty();

    @Option(names = "--all", description = "Rank all pairs in one list.")
    private boolean all;

    @Option(names = "--per-disease", description = "With --all, give each disease a list of its own.")
    private boolean perDisease;

    @Option(
            names = "--mirnas",
            paramLabel = "FILE",
            description =
                    "With --disease, sort your own list or table of miRNAs into those that are known for it and those that are new.")
    private Optional<String> list = Optional.empty();

    @Mixin
    private ResultTableOptions results;

    @Mixin
    private PredictorOption predictor;

    @Option(
            names = "--top",
            paramLabel = "N",
            description = "The length of a list. Default: " + Query.TOP + ", or all rows of --mirnas.")
    private Optional<Integer> top = Optional.empty();

    @Option(
            names = "--novel",
            description =
                    "Also leave out pairs known under a related name: the nearest broader disease, a similar disease, or another arm, copy or family name of the miRNA. On HMDD, leave out those that another database lists too.")
    private boolean novel;

    @Option(
            names = "--exact-name",
            description = "Take a disease without its subtypes. Their pairs are then candidates, marked as related.")
    private boolean exactName;

    @Option(
            names = "--keep-synonyms",
            description =
                    "As the papers did, keep what is left out by default: pairs known under a synonym or a subtype, names of whole families, and withdrawn or unchecked miRNAs.")
    private boolean keepSynonyms;

    @Option(
            names = "--hide-known",
            description =
                    "Train as if nothing were known of the disease or miRNA, and mark its known pairs in the list.")
    private boolean hideKnown;

    @Option(names = "--no-backtest", description = "Skip the second fit, which measures the answer's track record.")
    private boolean noBacktest;

    @Option(
            names = "--evidence",
            paramLabel = "ID_OR_FILE",
            description = "Check the candidates against a dataset or a file of pairs. May be repeated.")
    private List<String> evidence = new ArrayList<>();

    @Mixin
    private AnswerOptions output;

    @Mixin
    private DatasetOptions data;

    @Mixin
    private EngineOptions engine;

    @Override
    public Integer call() throws IOException {
        Query query = noBacktest ? query().withoutBacktest() : query();
        output.check();
        Optional<MirnaList> hers = list.map(name -> data.list(name, results.options(), false));
        ChosenDataset choice = data.choose(engine.mda(), DatasetOptions.TO_PREDICT);
        Contestant contestant = predictor.contestant(choice);
        List<EvidenceSource> sources = evidence.stream()
                .map(name -> new EvidenceSource(name, choice, data))
                .toList();
        data.refuseIdleFileOptions(hers.isPresent() || sources.stream().anyMatch(EvidenceSource::isFile));

        Dataset dataset = choice.loadFor(contestant);
        choice.notes(dataset).forEach(this::tell);
        Ranker ranker = new Ranker(choice.mda(), dataset, contestant);
        List<Path> inputs = new ArrayList<>(engine.plugins());
        for (EvidenceSource named : sources) {
            Dataset source = named.loadBeside(dataset);
            query = query.evidence(named.name(), source);
            inputs.addAll(source.inputs());
        }
        inputs.addAll(data.inputs(choice, dataset));
        hers.map(MirnaList::file).ifPresent(inputs::add);
        output.refuse(inputs);

        Answers answers = choice.answers(dataset, Optional.of(contestant), evidence);
        if (hers.isPresent()) {
            SortedList sorted = ranker.sort(query, hers.get());
            ranker.fitNotes().forEach(this::tell);
            output.write(
                    output.cut(answers.of(sorted, output.forReader()), top.or(() -> Optional.of(Integer.MAX_VALUE))),
                    this);
        } else {
            Ranking ranking = ranker.rank(query);
            if (!hideKnown) {
                ranker.fitNotes().forEach(this::tell);
            }
            output.write(answers.of(ranking), () -> AnswerJson.of(ranking, answers), this);
        }
        return 0;
    }

    private Query query() {
        if (Stream.of(disease.isPresent(), mirna.isPresent(), all)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new InputException("Give exactly one of --disease NAME, --mirna NAME and --all.");
        }
        if (novel && keepSynonyms) {
            throw new InputException("--novel and --keep-synonyms contradict each other. Give one of them.");
        }
        if (list.isEmpty() && !results.options().equals(ListOptions.USUAL)) {
            throw new InputException("--fold-change-column, --p-column, --alpha and --counterparts go with --mirnas.");
        }
        if (perDisease && !all) {
            throw new InputException("--per-disease goes with --all.");
        }
        if (list.isPresent() && (disease.isEmpty() || hideKnown)) {
            throw new InputException(
                    "--mirnas goes with --disease, and not with --hide-known. To find a list's diseases, see 'mda enrich'.");
        }
        Query query = disease.map(Query::disease)
                .or(() -> mirna.map(Query::mirna))
                .orElse(perDisease ? Query.eachDisease() : Query.all())
                .top(top.orElse(Query.TOP));
        query = exactName ? query.withoutSubtypes() : query;
        query = hideKnown ? query.hidingKnown() : query;
        return novel ? query.filter(Filter.NOVEL) : keepSynonyms ? query.filter(Filter.KEEP_SYNONYMS) : query;
    }
}
