package io.mda.cli;

import io.mda.api.Dataset;
import io.mda.cli.options.DatasetOptions;
import io.mda.cli.options.DatasetOptions.ChosenDataset;
import io.mda.cli.options.PluginOptions;
import io.mda.eval.predict.Knowledge;
import io.mda.eval.predict.MirnaList;
import io.mda.report.answer.Answer;
import io.mda.report.answer.Answers;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A question that a dataset answers with no predictor. */
abstract class KnowledgeCommand extends Subcommand implements Callable<Integer> {
    @Option(
            names = "--top",
            paramLabel = "N",
            description = "The maximum number of rows. Default: 50 in a table, all in a file.")
    private Optional<Integer> top = Optional.empty();

    @Mixin
    private AnswerOptions output;

    @Mixin
    private DatasetOptions data;

    @Mixin
    private PluginOptions plugins;

    /** Answers a question from a dataset's knowledge, and from the lists of miRNAs that the user gave. */
    interface Question {
        Answer ask(Knowledge knowledge, Answers answers, List<MirnaList> lists);
    }

    /** Loads the data and the lists, asks, and writes the answer: all of its rows if {@code whole}, unless the user limits them. */
    final Integer answer(Function<DatasetOptions, List<MirnaList>> readLists, boolean whole, Question question)
            throws IOException {
        output.check();
        List<MirnaList> lists;
        LoadedChoice loaded;
        // A fault in a list is told at once, even if the dataset has yet to be downloaded.
        try (Meanwhile<LoadedChoice> loading = new Meanwhile<>(this::load)) {
            lists = readLists.apply(data);
            data.refuseIdleFileOptions(!lists.isEmpty());
            loaded = loading.result();
        }
        ChosenDataset choice = loaded.choice();
        Dataset dataset = loaded.dataset();
        choice.notes(dataset).forEach(this::tell);
        output.refuse(Stream.of(
                        data.inputs(choice, dataset),
                        plugins.places(),
                        lists.stream().map(MirnaList::file).toList())
                .flatMap(List::stream)
                .toList());
        Answer answer = question.ask(
                new Knowledge(choice.mda(), dataset), choice.answers(dataset, Optional.empty(), List.of()), lists);
        output.write(output.cut(answer, whole ? top.or(() -> Optional.of(Integer.MAX_VALUE)) : top), this);
        return 0;
    }

    private record LoadedChoice(ChosenDataset choice, Dataset dataset) {}

    private LoadedChoice load() {
        ChosenDataset choice = data.choose(plugins.mda(), DatasetOptions.TO_PREDICT);
        choice.changes().finish();
        return new LoadedChoice(choice, choice.mda().dataset(choice.dataset()));
    }
}
