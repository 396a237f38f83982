package io.mda.eval.plan;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Training;
import io.mda.cache.Digest;
import io.mda.command.ProgramHistory.PlannedProgram;
import io.mda.command.Scores;
import io.mda.command.SplitFolder;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.engine.Settings;
import io.mda.eval.guard.Memory;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import io.mda.spec.yaml.Place;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A spec with its data loaded, its splits made and everything checked. Making one fits nothing and writes nothing.
 *
 * @param tasksAtOnce how many tasks this machine runs at once: its threads, or fewer if memory is short
 * @param job what runs the tasks
 */
public record Plan(
        Spec spec,
        PlannedData data,
        InputFiles inputs,
        FolderNames folderNames,
        Memory memory,
        int tasksAtOnce,
        Job job) {
    /** The metrics that stand beside those of a sample of the candidates. */
    public static final List<String> UNSAMPLED = List.of("auc-all", "average-precision-all");

    /** Plans a spec for a heap of this many bytes; every fault of the user's is an {@link InputException}. */
    public static Plan of(Spec spec, Settings settings, long heap) {
        ImportedFiles.refuseToFit(spec, settings.rules());
        InputFiles inputs = new InputFiles(spec, settings);
        FolderNames folderNames = new FolderNames(spec);
        PlannedData data = new PlannedData(spec, settings, inputs);
        Memory memory = data.loadAndSplit(heap);
        int tasksAtOnce = memory.tasksAtOnce(settings.threads(), heap);
        data.refuseUnknownSimilarities();
        Map<ImportedFile.Key, ImportedFile> imports = ImportedFiles.locate(spec, data, inputs, folderNames);
        data.readSimilarityFiles();
        Job job = new Job(
                settings, List.copyOf(data.datasets()), data.contestants, spec.thresholds(), inputs.programs, imports);
        return new Plan(spec, data, inputs, folderNames, memory, tasksAtOnce, job);
    }

    /** Returns the settings, with the spec's seed and folder. */
    public Settings settings() {
        return job.settings();
    }

    /** Returns the files from which scores are read. */
    public Set<Path> importedFiles() {
        return job.imports().values().stream().map(file -> Path.of(file.path())).collect(Collectors.toSet());
    }

    /** Returns where a task's files go in an export. */
    public SplitFolder folder(Task task) {
        return folder(task, job.training(task));
    }

    /** Does the same for a task whose training set is at hand. */
    public SplitFolder folder(Task task, Training training) {
        return folderNames.folder(
                task.dataset(), task.protocol(), task.split(), SplitFolder.trainingId(training.associations()));
    }

    /** Returns the most threads that the run may use. */
    public int threads() {
        return settings().threads();
    }

    public Registry registry() {
        return settings().rules().registry();
    }

    /** Returns the datasets, in the spec's order. */
    public List<Dataset> datasets() {
        return data.datasets().stream().map(PreparedDataset::dataset).toList();
    }

    /** Returns the id of every dataset that was loaded, by the spec or by a protocol. */
    public Set<String> sources() {
        return data.sources();
    }

    /** Returns the contestants, in the spec's order. */
    public List<Contestant> contestants() {
        return job.contestants();
    }

    /** Returns the spec's metrics and, if any split samples its candidates, the two that take them all. */
    public List<SpecItem> metrics() {
        Stream<SpecItem> unsampled = UNSAMPLED.stream()
                .filter(id -> trials().stream().anyMatch(Trial::sampled)
                        && spec.metrics().stream().noneMatch(own -> own.name().equals(id)))
                .map(id -> new SpecItem(
                        id,
                        settings().rules().bind(Kind.METRIC, id, Map.of()),
                        Place.inCode("sampling"),
                        List.of(),
                        Set.of()));
        return Stream.concat(spec.metrics().stream(), unsampled).toList();
    }

    /** Returns every dataset under every protocol. */
    public List<Trial> trials() {
        return data.trials();
    }

    /** Returns the checksum of every input file, by path. */
    public Map<String, String> checksums() {
        return Collections.unmodifiableMap(inputs.checksums);
    }

    /** Returns a trial's tasks, each with every contestant; the audit's copies leave out sweeps and what is not fitted here. */
    public List<Task> tasks(Trial trial, boolean leaked) {
        List<Integer> all = IntStream.range(0, contestants().size())
                .filter(c -> !leaked || (contestants().get(c).sweep() == null && !readsScores(c)))
                .boxed()
                .toList();
        return trial.splits().stream()
                .map(split -> new Task(trial.dataset(), trial.protocol(), split, leaked, all, false))
                .toList();
    }

    /** Returns the number of fits in one split, those of tuning included. */
    public long fitsPerSplit() {
        return contestants().stream()
                .map(Contestant::tuning)
                .mapToLong(tuning -> 1
                        + (tuning == null
                                ? 0
                                : (long) tuning.folds() * tuning.points().size()))
                .sum();
    }

    /** Tells whether a contestant's scores are made where mda cannot see what they rest on: by a program, or elsewhere. */
    public boolean scoresOutOfSight(int contestant) {
        return readsScores(contestant) || inputs.programs.containsKey(contestant);
    }

    private boolean readsScores(int contestant) {
        return spec.predictors().get(contestant).source().plugin().parameters() instanceof Scores.Parameters;
    }

    /** Returns the contestants that run a program, by their places in the spec. */
    public Map<Integer, PlannedProgram> programs() {
        Map<Integer, PlannedProgram> programs = new TreeMap<>();
        inputs.programs.forEach((place, files) -> {
            Contestant contestant = contestants().get(place);
            Map<Path, String> checksums = new HashMap<>(inputs.ofPrograms);
            checksums.keySet().retainAll(files.pathsByRoot().keySet());
            String key = data.datasets().get(0).keys().keyWithoutData(contestant, checksums);
            programs.put(place, new PlannedProgram(contestant.name(), contestant.listedAs(), key, files));
        });
        return programs;
    }

    /** Returns, for each contestant's place, the hash of all that determines its fit in a task. */
    public IntFunction<String> keys(Task task) {
        String split = task.hash();
        List<Double> thresholds = spec.thresholds();
        return contestant -> {
            Digest digest = new Digest()
                    .add(data.key(task.dataset(), contestant))
                    .add(split)
                    .addValue(thresholds);
            Optional.ofNullable(job.imports().get(new ImportedFile.Key(task, contestant)))
                    .ifPresent(file -> digest.add(file.checksum()).addValue(file.inputs()));
            return digest.hex();
        };
    }
}
