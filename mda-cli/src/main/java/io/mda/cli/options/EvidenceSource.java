package io.mda.cli.options;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.cli.options.DatasetOptions.ChosenDataset;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Suggestions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One {@code --evidence}: a dataset of the spec, a dataset's id, or a file of pairs. */
public final class EvidenceSource {
    private final String name;
    private final ChosenDataset choice;

    private final DatasetOptions options;
    private final Optional<DatasetSpec> named;

    public EvidenceSource(String name, ChosenDataset choice, DatasetOptions options) {
        this.name = name;
        this.choice = choice;
        this.options = options;
        List<String> ids = choice.mda().registry().ids(Kind.DATASET);
        this.named = choice.spec()
                .flatMap(spec -> DatasetOptions.inSpec(spec, name))
                .map(item -> DatasetOptions.specOf(item.plugin()))
                .or(() -> Optional.of(name).filter(ids::contains).map(DatasetSpec::of));
        if (isFile() && !DatasetOptions.isFile(name)) {
            throw new InputException(
                    "--evidence: '" + name + "' is neither a file nor a dataset. " + Suggestions.forName(name, ids));
        }
    }

    public String name() {
        return name;
    }

    public boolean isFile() {
        return named.isEmpty();
    }

    /** Loads the source. A file takes the dataset's words for the two sides. */
    public Dataset loadBeside(Dataset dataset) {
        if (named.isPresent()) {
            return choice.mda().dataset(named.get());
        }
        DatasetSpec reading = options.readingOf(Path.of(name));
        choice.changes().alsoReads(reading);
        try {
            return choice.mda()
                    .dataset(reading.with(
                                    "disease-label",
                                    dataset.entities(Side.DISEASE).label())
                            .with("mirna-label", dataset.entities(Side.MIRNA).label()));
        } catch (InputException fault) {
            throw new InputException(
                    fault.getMessage() + "\nThis is the file of --evidence."
                            + (options.readsAssociations()
                                    ? " Options such as --encoding and --first apply to --associations alone. To give this file options of its own, list it as a dataset in a spec."
                                    : ""),
                    fault);
        }
    }
}
