package io.mda.eval.plan;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Importer;
import io.mda.api.InputException;
import io.mda.api.Split;
import io.mda.api.SplitFolder;
import io.mda.api.Training;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.engine.Settings;
import io.mda.eval.engine.SimilarityCheck;
import io.mda.eval.guard.Memory;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import io.mda.spec.yaml.Place;
import io.mda.tables.cache.Digest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A spec with its data loaded, its splits made and everything checked. Making one fits nothing and writes nothing. */
public final class Plan {
    /** The metrics that stand beside those of a sample of the candidates. */
    public static final List<String> UNSAMPLED = List.of("auc-all", "average-precision-all");

    private final Spec spec;
    private final Settings settings;
    private final List<PreparedDataset> datasets = new ArrayList<>();
    private final Set<String> sources = new TreeSet<>();
    private final List<Contestant> contestants;
    private final List<Trial> trials = new ArrayList<>();
    /** By dataset, then by contestant. */
    private final List<List<String>> keys = new ArrayList<>();

    private final Map<ImportedFile.Key, ImportedFile> imports = new HashMap<>();
    private final Set<Integer> importers = new TreeSet<>();
    private final FolderNames folderNames;
    private final InputFiles inputs;
    private final Memory memory;
    private final int tasksAtOnce;
    private final Job job;

    /** Plans a spec for a heap of this many bytes; every fault of the user's is an {@link InputException}. */
    public Plan(Spec spec, Settings settings, long heap) {
        this.spec = spec;
        this.settings = settings;
        this.inputs = new InputFiles(spec, settings);
        this.contestants = spec.contestants();
        this.folderNames = new FolderNames(spec);
        // Data that is too large is refused before it is made, if that can be known, and else before any matrix is
        // loaded.
        Memory.of(
                        spec.datasets().stream()
                                .flatMap(named -> Memory.DataSize.before(named.plugin()).stream())
                                .toList(),
                        contestants,
                        settings.rules())
                .tasksAtOnce(1, heap);
        List<Dataset> loaded =
                spec.datasets().stream().map(named -> load(named.plugin())).toList();
        Memory ofData = Memory.of(loaded.stream().map(Memory.DataSize::of).toList(), contestants, settings.rules());
        ofData.tasksAtOnce(1, heap);
        List<SimilarityCheck> checks = new ArrayList<>();
        for (int d = 0; d < loaded.size(); d++) {
            checks.add(prepare(spec.datasets().get(d), loaded.get(d)));
            addTrials(d);
        }
        memory = ofData.keeping(
                trials.stream().mapToLong(trial -> trial.splits().size()).sum() * contestants.size());
        tasksAtOnce = memory.tasksAtOnce(settings.threads(), heap);
        for (SimilarityMention mention : spec.definitions()) {
            if (checks.stream().noneMatch(check -> check.knows(mention.spec().type()))) {
                throw mention.place()
                        .fault(settings.rules()
                                .registry()
                                .unknown(Kind.SIMILARITY, mention.spec().type()));
            }
        }
        job = new Job(settings, List.copyOf(datasets), contestants, spec.thresholds(), inputs.programs(), imports);
        locateImports();
        for (int d = 0; d < datasets.size(); d++) {
            // A fault in a similarity's files stops the run before any fit. Folds reuse those that read no pair.
            Training whole = datasets.get(d).whole().training();
            checks.get(d).readingFiles().forEach(use -> whole.similarity(use.side(), use.spec()));
        }
    }

    /** Finds the file of every fit that is read, and names all that are missing in one fault. */
    private void locateImports() {
        IntStream.range(0, contestants.size())
                .filter(c -> spec.predictors().get(c).source().plugin().predictor() instanceof Importer)
                .forEach(importers::add);
        if (importers.isEmpty()) {
            return;
        }
        List<Task> tasks =
                trials.stream().flatMap(trial -> tasks(trial, false).stream()).toList();
        List<SplitFolder> folders = tasks.stream().map(this::folder).toList();
        List<String> faults = new ArrayList<>();
        for (int c : importers) {
            SpecItem item = spec.predictors().get(c).source();
            try {
                List<Path> files = ((Importer<Record>) item.plugin().predictor())
                        .locate(folders, item.plugin().parameters());

                for (int t = 0; t < tasks.size(); t++) {
                    Path file = files.get(t).toAbsolutePath();

                    imports.put(
                            new ImportedFile.Key(tasks.get(t), c),
                            ImportedFile.of(
                                    file,
                                    inputs.add(file),
                                    datasets().get(tasks.get(t).dataset())));
                }
                int first = 0;
                for (Trial trial : trials) {
                    List<Split> splits = trial.splits();
                    List<Path> own = files.subList(first, first + splits.size()).stream()
                            .map(Path::toAbsolutePath)
                            .toList();
                    new ImportCheck(item.plugin(), datasets.get(trial.dataset()), splits, own).run();
                    first += splits.size();
                }
            } catch (InputException e) {
                faults.add(item.place() + ": " + item.name() + ": " + e.getMessage());
            }
        }
        if (!faults.isEmpty()) {
            throw new InputException(String.join("\n", faults));
        }
    }

    /** Returns the files from which scores are read. */
    public Set<Path> importedFiles() {
        return imports.values().stream().map(file -> Path.of(file.path())).collect(Collectors.toSet());
    }

    /** Returns where a task's files go in an export. */
    public SplitFolder folder(Task task) {
        return folderNames.folder(
                task, FolderNames.trainingId(job.training(task).associations()));
    }

    private Dataset load(BoundPlugin source) {
        Dataset dataset = source.load(settings.seed());
        dataset.inputs().forEach(inputs::add);
        sources.add(source.id());
        return dataset;
    }

    private Dataset load(DatasetSpec source) {
        return load(settings.rules().bind(Kind.DATASET, source.type(), source.parameters()));
    }

    /** Checks the similarities that the spec names on a dataset, prepares it, and makes its contestants' keys. */
    private SimilarityCheck prepare(SpecItem named, Dataset dataset) {
        SimilarityCheck check = new SimilarityCheck(
                settings, named.name(), dataset, spec.similarities().keySet());
        check.refuseClashes(spec.similarities());
        check.check(named.mentions());
        check.offeredFiles(named.place());
        spec.predictors().forEach(predictor -> check.check(predictor.source().mentions()));
        PreparedDataset prepared =
                PreparedDataset.of(dataset, named.place() + ": the dataset '" + named.name() + "'", settings);
        datasets.add(prepared);
        named.files().forEach(inputs::add);
        contestants.forEach(contestant -> prepared.keys().files(contestant).forEach(inputs::add));
        keys.add(contestants.stream()
                .map(contestant -> prepared.keys().key(contestant, inputs.ofPrograms()))
                .toList());
        return check;
    }

    private void addTrials(int d) {
        for (int p = 0; p < spec.protocols().size(); p++) {
            SpecItem protocol = spec.protocols().get(p);
            protocol.files().forEach(inputs::add);
            try {
                trials.add(Trial.of(d, datasets.get(d).dataset(), p, protocol, settings.seed(), this::load));
            } catch (InputException e) {
                if (protocol.place().byUser() || !protocol.plugin().id().equals(Spec.BY_STUDY)) {
                    throw new InputException(
                            protocol.place() + ": " + protocol.name() + " on "
                                    + spec.datasets().get(d).name() + ": " + e.getMessage(),
                            e);
                }
                // Nobody asked for it, so the run goes on. The default k-fold, which comes just before, says what is
                // missing.
                int last = trials.size() - 1;
                trials.set(
                        last,
                        trials.get(last)
                                .noting(Spec.BY_STUDY + ", the stricter default protocol, was not run: "
                                        + e.getMessage()));
            }
        }
    }

    /** Returns the spec. */
    public Spec spec() {
        return spec;
    }

    /** Returns the settings, with the spec's seed and folder. */
    public Settings settings() {
        return settings;
    }

    /** Returns the most threads that the run may use. */
    public int threads() {
        return settings.threads();
    }

    /** Returns the installed plugins. */
    public Registry registry() {
        return settings.rules().registry();
    }

    /** Returns the datasets, in the spec's order. */
    public List<Dataset> datasets() {
        return datasets.stream().map(PreparedDataset::dataset).toList();
    }

    /** Returns the id of every dataset that was loaded, by the spec or by a protocol. */
    public Set<String> sources() {
        return Collections.unmodifiableSet(sources);
    }

    /** Returns the contestants, in the spec's order. */
    public List<Contestant> contestants() {
        return contestants;
    }

    /** Returns the spec's metrics and, if any split samples its candidates, the two that take them all. */
    public List<SpecItem> metrics() {
        Stream<SpecItem> unsampled = UNSAMPLED.stream()
                .filter(id -> trials.stream().anyMatch(Trial::sampled)
                        && spec.metrics().stream().noneMatch(own -> own.name().equals(id)))
                .map(id -> new SpecItem(
                        id,
                        settings.rules().bind(Kind.METRIC, id, Map.of()),
                        Place.inCode("sampling"),
                        List.of(),
                        Set.of()));
        return Stream.concat(spec.metrics().stream(), unsampled).toList();
    }

    /** Returns every dataset under every protocol. */
    public List<Trial> trials() {
        return Collections.unmodifiableList(trials);
    }

    /** Returns the checksum of every input file, by path. */
    public Map<String, String> checksums() {
        return Collections.unmodifiableMap(inputs.checksums());
    }

    /** Returns the estimate of memory. */
    public Memory memory() {
        return memory;
    }

    /** Returns how many tasks this machine runs at once: its threads, or fewer if memory is short. */
    public int tasksAtOnce() {
        return tasksAtOnce;
    }

    /** Returns what runs the tasks. */
    public Job job() {
        return job;
    }

    /** Returns a trial's tasks, each with every contestant; the audit's copies leave out sweeps and what is not fitted here. */
    public List<Task> tasks(Trial trial, boolean leaked) {
        List<Integer> all = IntStream.range(0, contestants.size())
                .filter(c -> !leaked || (contestants.get(c).sweep() == null && !importers.contains(c)))
                .boxed()
                .toList();
        return trial.splits().stream()
                .map(split -> new Task(trial.dataset(), trial.protocol(), split, leaked, all))
                .toList();
    }

    /** Returns the number of fits in one split, those of tuning included. */
    public long fitsPerSplit() {
        return contestants.stream()
                .map(Contestant::tuning)
                .mapToLong(tuning -> 1
                        + (tuning == null
                                ? 0
                                : (long) tuning.folds() * tuning.points().size()))
                .sum();
    }

    /** Tells whether a contestant's scores are made where mda cannot see what they rest on: by a program, or elsewhere. */
    public boolean scoresOutOfSight(int contestant) {
        return importers.contains(contestant) || inputs.programs().containsKey(contestant);
    }

    /** Returns the hash of the parameters and known files of a contestant that runs a program, whatever the data. */
    public String programKey(int contestant) {
        Map<Path, String> files = new HashMap<>(inputs.ofPrograms());
        files.keySet()
                .retainAll(Objects.requireNonNull(inputs.programs().get(contestant))
                        .pathsByRoot()
                        .keySet());
        return datasets.get(0).keys().keyWithoutData(contestants.get(contestant), files);
    }

    /** Returns, for each contestant's place, the hash of all that determines its fit in a task. */
    public IntFunction<String> keys(Task task) {
        String split = task.hash();
        List<Double> thresholds = spec.thresholds();
        return contestant -> {
            Digest digest = new Digest()
                    .add(keys.get(task.dataset()).get(contestant))
                    .add(split)
                    .addValue(thresholds);
            Optional.ofNullable(imports.get(new ImportedFile.Key(task, contestant)))
                    .ifPresent(file -> digest.add(file.checksum()).addValue(file.inputs()));
            return digest.hex();
        };
    }
}
