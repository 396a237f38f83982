package io.mda.cli;

import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.cli.options.DatasetOptions;
import io.mda.cli.options.DatasetOptions.ChosenDataset;
import io.mda.cli.options.EngineOptions;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Suggestions;
import io.mda.tables.Phrases;
import io.mda.tables.stored.TsvWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "similarity",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Write a similarity as a labelled matrix.",
        footer = "%nExample: mda similarity semantic --dataset hmdd-3.2 --side disease --out semantic.tsv")
final class SimilarityCommand extends Subcommand implements Runnable {
    @Parameters(
            paramLabel = "ID",
            description = "A similarity that the dataset offers, one from 'mda list', or one of the spec's.")
    private String id;

    @Option(names = "--side", required = true, paramLabel = "SIDE", description = "What to compare: disease or mirna.")
    private Side side = Side.DISEASE;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write. It is tab-separated, or comma-separated if its name ends in .csv.")
    private Path out = Path.of("");

    @Mixin
    private DatasetOptions data;

    @Mixin
    private EngineOptions engine;

    @Override
    public void run() {
        OutputFile file = OutputFile.ofText(out);
        ChosenDataset choice = data.choose(engine.mda(), DatasetOptions.TO_COMPARE);
        SimilaritySpec named = choice.spec()
                .map(spec -> spec.similarities().get(id))
                .map(SimilarityMention::spec)
                .orElse(SimilaritySpec.of(id));
        SimilaritySpec spec = choice.changes().similarity(named, "similarity");
        choice.changes().finish();
        data.refuseIdleFileOptions(false);
        Dataset dataset = choice.mda().dataset(choice.dataset());
        file.refuse(data.inputs(choice, dataset));
        file.refuse(engine.plugins());
        Training training = choice.mda().training(dataset);
        check(choice, dataset, training, spec);

        Similarity similarity = training.similarity(side, spec);
        Entities entities = dataset.entities(side);
        file.write(writer -> write(entities, similarity, TsvWriter.suiting(out, writer)));
        choice.notes(dataset).forEach(this::tell);
        long covered =
                IntStream.range(0, entities.size()).filter(similarity::covers).count();
        tell("Wrote " + out + ": " + id + " of " + Phrases.count(entities.size(), entities.label())
                + " of " + choice.name() + (dataset.synthetic() ? " (synthetic)" : "") + "."
                + (covered == entities.size()
                        ? ""
                        : " It covers " + covered + "; the others have a similarity of 0 to all but themselves."));
    }

    /** A predictor gets cosine in place of biology that is lacking; a file of that name would mislead. */
    private void check(ChosenDataset choice, Dataset dataset, Training training, SimilaritySpec spec) {
        Set<String> offered = dataset.offers(side).keySet();
        String label = dataset.entities(side).label();
        if (training.lacks(side, spec)) {
            throw new InputException(
                    choice.name() + " offers no " + spec.type() + " " + label + " similarity. It offers: "
                            + (offered.isEmpty() ? "none" : String.join(", ", offered))
                            + ". To compute one from your files, name them with --set, as in 'semantic --set ontology=mtrees2021.bin'.");
        }
        Set<String> names = new TreeSet<>(offered);
        names.addAll(choice.mda().registry().ids(Kind.SIMILARITY));
        if (!names.contains(spec.type())) {
            throw new InputException(
                    "There is no " + label + " similarity '" + id + "'. " + Suggestions.forName(id, names));
        }
    }

    private static void write(Entities entities, Similarity similarity, TsvWriter table) throws IOException {
        List<Object> row = new ArrayList<>(List.of(entities.label().toLowerCase(Locale.ROOT)));
        row.addAll(entities.names());
        table.row(row);
        for (int i = 0; i < entities.size(); i++) {
            row.set(0, entities.name(i));
            for (int j = 0; j < entities.size(); j++) {
                row.set(j + 1, similarity.get(j, i));
            }
            table.row(row);
        }
    }
}
