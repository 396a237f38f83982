package io.mda.cli.options;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.cli.scaffold.Installation;
import io.mda.eval.Mda;
import io.mda.eval.predict.MirnaList;
import io.mda.eval.predict.lists.ListOptions;
import io.mda.report.answer.Answers;
import io.mda.spec.Changes;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Suggestions;
import io.mda.tables.TableSource;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The one dataset of a command: from the catalogue, a file or a spec. */
public final class DatasetOptions {
    public static final String TO_PREDICT = "hmdd";
    public static final String TO_COMPARE = "hmdd-3.2";

    @Option(
            names = "--dataset",
            paramLabel = "ID",
            description = "A dataset from 'mda list', or one of the spec's. Default: " + TO_PREDICT
                    + " ('mda similarity' uses " + TO_COMPARE + ").")
    private Optional<String> id = Optional.empty();

    @Option(
            names = "--associations",
            paramLabel = "FILE",
            description = "Your own pairs: a list or a matrix, in text, Excel, MATLAB or NumPy.")
    private Optional<Path> associations = Optional.empty();

    @Option(
            names = "--spec",
            paramLabel = "SPEC",
            description =
                    "Take the dataset and the method from a spec. Its first ones are used, unless you name others.")
    private Optional<Path> specFile = Optional.empty();

    @Option(
            names = "--set",
            paramLabel = "K=V",
            description =
                    "Set a parameter of the dataset or the method, as in mirna-functional=misim-2010. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    @Mixin
    private FileOptions fileOptions;

    /**
     * A dataset that is checked but not yet loaded.
     *
     * @param mda under the spec's seed and folder, if there is a spec
     * @param changes those that the dataset did not take
     *
     */
    public record ChosenDataset(Mda mda, Optional<Spec> spec, String name, DatasetSpec dataset, Changes changes) {
        /** Returns how a user's files were read. The catalogue's notes never change, and are in {@code mda inspect}. */
        public List<String> notes(Dataset loaded) {
            return dataset.type().equals("files") ? loaded.notes() : List.of();
        }

        /** Loads the dataset to fit a predictor on, and checks the similarities that the user has named for that, as a run does. */
        public Dataset loadFor(Contestant predictor) {
            Dataset loaded = mda.dataset(dataset, predictor);
            List<SimilarityMention> named = new ArrayList<>(changes.mentions());
            spec.stream()
                    .flatMap(it -> it.predictors().stream())
                    .filter(item -> item.contestant().equals(predictor))
                    .forEach(item -> named.addAll(item.source().mentions()));
            mda.check(named, loaded, name);
            return loaded;
        }

        /** Returns what words the answers, with credit to the dataset, to any evidence and to the predictor. */
        public Answers answers(Dataset loaded, Optional<Contestant> predictor, List<String> evidence) {
            List<String> sources = new ArrayList<>(List.of(credit(Kind.DATASET, dataset.type(), name)));
            evidence.forEach(source -> sources.add(credit(Kind.DATASET, source, new File(source).getName())));
            predictor.ifPresent(
                    it -> sources.add(credit(Kind.PREDICTOR, it.spec().type(), it.name())));
            sources.add("Made with mda " + Installation.runningVersion() + ".");
            return new Answers(loaded, name, predictor.map(Contestant::name).orElse(""), sources);
        }

        private String credit(Kind kind, String id, String called) {
            return called
                    + mda.registry()
                            .find(kind, id)
                            .map(plugin -> ": " + plugin.about().summary() + " "
                                    + plugin.about().citation())
                            .orElse("")
                            .stripTrailing();
        }
    }

    public ChosenDataset choose(Mda base, String defaultId) {
        if (associations.isPresent() && (id.isPresent() || specFile.isPresent())) {
            throw new InputException("--associations cannot go with --dataset or --spec. Give one of them.");
        }
        Changes changes = new Changes(base.rules(), overrides);
        Optional<Spec> spec = specFile.map(file -> base.read(file, changes.takeForSpec()));
        Mda mda = spec.map(base::under).orElse(base);
        String name = id.orElse(defaultId);
        DatasetSpec dataset = DatasetSpec.of(name);
        if (spec.isPresent()) {
            SpecItem named = id.isEmpty()
                    ? spec.get().datasets().get(0)
                    : inSpec(spec.get(), name).orElseThrow(() -> notInSpec(spec.get()));
            name = named.name();
            dataset = specOf(named.plugin());
        } else if (associations.isPresent()) {
            name = String.valueOf(associations.get().getFileName());
            dataset = fileOptions.spec(associations.get());
        } else if (mda.registry().find(name).isEmpty() && isFile(name)) {
            throw new InputException("--dataset takes an id. For a file, write --associations " + name + ".");
        }

        String option = associations.isPresent() ? "--associations" : "--dataset";
        BoundPlugin bound = changes.bind(Kind.DATASET, dataset.type(), dataset.parameters(), option);
        return new ChosenDataset(mda, spec, name, specOf(bound), changes);
    }

    /** Tells whether a name is a file, or a file with its sheet. */
    public static boolean isFile(String name) {
        return new File(name).isFile()
                || TableSource.hashMark(name, text -> new File(text).isFile()).isPresent();
    }

    static Optional<SpecItem> inSpec(Spec spec, String name) {
        return spec.datasets().stream()
                .filter(named -> named.name().equals(name))
                .findFirst();
    }

    private InputException notInSpec(Spec spec) {
        String name = id.orElseThrow();
        List<String> names = spec.datasets().stream().map(SpecItem::name).toList();
        return InputException.in(
                specFile.orElseThrow(), "no dataset is called '" + name + "'. " + Suggestions.forName(name, names));
    }

    public static DatasetSpec specOf(BoundPlugin dataset) {
        return new DatasetSpec(dataset.id(), dataset.plain());
    }

    /**
     * Says how to read another file of pairs. The file options are meant for it, unless there are associations to read.
     * Then not even the encoding is: a wrong one would garble its diseases' names, and confirm too little.
     */
    DatasetSpec readingOf(Path file) {
        return associations.isPresent() ? DatasetSpec.of("files").with("associations", file) : fileOptions.spec(file);
    }

    boolean readsAssociations() {
        return associations.isPresent();
    }

    /** Reads a list of miRNAs. The file options are meant for it, unless there are associations to read. */
    public MirnaList list(String name, ListOptions results, boolean isBackground) {
        OptionalInt mark = TableSource.hashMark(name, text -> new File(text).isFile());
        Path file = Path.of(name.substring(0, mark.orElse(name.length())));
        Optional<String> sheet =
                mark.stream().mapToObj(place -> name.substring(place + 1)).findAny();
        return (associations.isPresent() ? fileOptions.encodingAlone() : fileOptions)
                .list(file, sheet, results, isBackground);
    }

    public void refuseIdleFileOptions(boolean readsOtherFiles) {
        if (fileOptions.given() && associations.isEmpty() && !readsOtherFiles) {
            throw new InputException("Options such as --first and --merge-copies say how to read a file, and need"
                    + " --associations. In a spec, write them in the dataset.");
        }
    }

    /** Lists the files that the command reads, in a list of the caller's own. */
    public List<Path> inputs(ChosenDataset choice, Dataset dataset) {
        List<Path> inputs = new ArrayList<>(dataset.inputs());
        specFile.ifPresent(inputs::add);
        inputs.addAll(choice.changes().files(choice.spec().map(Spec::folder).orElse(Path.of(""))));
        choice.spec().map(Spec::namedFiles).ifPresent(inputs::addAll);
        return inputs;
    }
}
