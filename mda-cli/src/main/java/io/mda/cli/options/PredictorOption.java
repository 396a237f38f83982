package io.mda.cli.options;

import io.mda.api.InputException;
import io.mda.api.PredictorSpec;
import io.mda.cli.options.DatasetOptions.ChosenDataset;
import io.mda.spec.Contestant;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The one predictor of a command: by its id, or from the spec. */
public final class PredictorOption {
    private static final String DEFAULT = "forecast";

    @Option(
            names = "--predictor",
            paramLabel = "ID",
            description = "A predictor from 'mda list', or one of the spec's. Default: " + DEFAULT + ".")
    private Optional<String> predictor = Optional.empty();

    public Contestant contestant(ChosenDataset choice) {
        List<Contestant> listed = choice.spec().stream()
                .flatMap(spec -> spec.contestants().stream())
                .filter(contestant -> predictor.map(contestant.name()::equals).orElse(true))
                .toList();
        if (!listed.isEmpty() && !choice.changes().waiting()) {
            return listed.get(0);
        }
        if (!listed.isEmpty() && listed.get(0).tuning() != null) {
            throw new InputException("'" + listed.get(0).name()
                    + "' is tuned, so give --set its full path, as in predictors.0.rank=50.");
        }
        String name =
                listed.isEmpty() ? predictor.orElse(DEFAULT) : listed.get(0).name();
        PredictorSpec spec =
                listed.isEmpty() ? PredictorSpec.of(name) : listed.get(0).spec();
        BoundPlugin bound = choice.changes().bind(Kind.PREDICTOR, spec.type(), spec.parameters(), "--predictor");
        choice.changes().finish();
        return new Contestant(name, new PredictorSpec(bound.id(), bound.plain()), null, null);
    }
}
