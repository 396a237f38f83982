package io.mda.cli;

import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import io.mda.cli.options.EngineOptions;
import io.mda.cli.options.SpecOptions;
import io.mda.command.Export;
import io.mda.command.FoldContents;
import io.mda.command.MatrixFormat;
import io.mda.command.SplitFolder;
import io.mda.eval.Mda;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.guard.Memory;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.eval.plan.Trial;
import io.mda.report.layout.Terminal;
import io.mda.spec.bind.SimilarityMention;
import io.mda.tables.Phrases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = {
            "Write each split's training files, to be scored elsewhere and read back by the 'scores' predictor.",
            "Unless you name some, it writes all similarities and all feature tables that the dataset offers. An empty name, '', selects none."
        })
final class ExportCommand extends Subcommand implements Runnable {
    @Mixin
    private SpecOptions specOptions;

    @Mixin
    private EngineOptions engine;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder to write. Each split goes into DATASET/PROTOCOL/REPEAT-FOLD/ below it.")
    private Path folder = Path.of("");

    @Option(
            names = "--similarities",
            split = ",",
            paramLabel = "NAME",
            description = "The similarities to write, for each side that has them.")
    private List<String> similarities = new ArrayList<>();

    @Option(
            names = "--disease-similarities",
            split = ",",
            paramLabel = "NAME",
            description = "The similarities to write for diseases.")
    private List<String> diseaseSimilarities = new ArrayList<>();

    @Option(
            names = "--mirna-similarities",
            split = ",",
            paramLabel = "NAME",
            description = "The similarities to write for miRNAs.")
    private List<String> mirnaSimilarities = new ArrayList<>();

    @Option(
            names = "--disease-features",
            split = ",",
            paramLabel = "NAME",
            description = "The feature tables to write for diseases.")
    private List<String> diseaseFeatures = new ArrayList<>();

    @Option(
            names = "--mirna-features",
            split = ",",
            paramLabel = "NAME",
            description = "The feature tables to write for miRNAs.")
    private List<String> mirnaFeatures = new ArrayList<>();

    @Option(
            names = "--matrices",
            paramLabel = "FORMAT",
            description = "csv (the default), or npy: NumPy's binary files, which are far smaller and quicker.")
    private MatrixFormat matrices = MatrixFormat.CSV;

    @Option(
            names = "--reports",
            negatable = true,
            description =
                    "Whether to write each split's reports.csv, which is large. Default: with csv, but not with npy.")
    private Optional<Boolean> reports = Optional.empty();

    private final Set<String> leftOut = new LinkedHashSet<>();

    /** The keys of the unverified files that are exported, by the dataset's place in the spec. */
    private final Map<Integer, Set<String>> unverified = new TreeMap<>();

    @Override
    public void run() {
        Export export = new Export(folder);
        Mda mda = engine.mda();
        Plan plan = mda.plan(specOptions.readWithoutPredictors(mda));
        try {
            Map<Trial, FoldContents> contents = new LinkedHashMap<>();
            Map<Integer, Map.Entry<FoldContents, Long>> byDataset = new HashMap<>();
            long bytes = 0;
            for (Trial trial : plan.trials()) {
                Task first = plan.tasks(trial, false).get(0);
                // What a dataset can give is the same under every protocol, and one split is enough for a rough size.
                if (!byDataset.containsKey(first.dataset())) {
                    FoldContents chosen = contents(plan, first);
                    byDataset.put(
                            first.dataset(),
                            Map.entry(chosen, Export.bytes(plan.job().training(first), chosen)));
                }
                Map.Entry<FoldContents, Long> ofDataset = Objects.requireNonNull(byDataset.get(first.dataset()));
                contents.put(trial, ofDataset.getKey());
                bytes += trial.splits().size() * ofDataset.getValue();
            }
            Export.requireSensible(
                    plan.trials().stream()
                            .mapToLong(trial -> trial.splits().size())
                            .sum(),
                    bytes);
            List<Export.ExportedSplit> items = new ArrayList<>();
            contents.forEach((trial, chosen) -> plan.tasks(trial, false).forEach(task -> {
                Supplier<Training> training = plan.job().trainings(task);
                items.add(new Export.ExportedSplit(
                        plan.folder(task, training.get()),
                        training,
                        chosen,
                        unverified.getOrDefault(task.dataset(), Set.of())));
            }));
            long written = export.write(items);
            unverified.forEach((d, keys) -> FixedInput.question(plan.datasets().get(d), keys::contains)
                    .ifPresent(question ->
                            tell("Scores made from this export will be marked as unverified. " + question)));
            summarise(items.stream().map(Export.ExportedSplit::folder).toList(), written);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot export to " + folder + " (" + e + ").", e);
        } finally {
            leftOut.forEach(this::tell);
        }
    }

    private FoldContents contents(Plan plan, Task task) {
        try {
            return new FoldContents(
                    List.of(),
                    similarities(plan, task, Side.DISEASE, diseaseSimilarities),
                    similarities(plan, task, Side.MIRNA, mirnaSimilarities),
                    features(plan, task, Side.DISEASE, diseaseFeatures),
                    features(plan, task, Side.MIRNA, mirnaFeatures),
                    matrices,
                    reports.orElse(matrices == MatrixFormat.CSV));
        } catch (IllegalArgumentException e) {
            throw new InputException(e.getMessage() + ".", e);
        }
    }

    private List<SimilaritySpec> similarities(Plan plan, Task task, Side side, List<String> own) {
        Training training = plan.job().training(task);
        boolean asked = !similarities.isEmpty() || !diseaseSimilarities.isEmpty() || !mirnaSimilarities.isEmpty();
        Set<String> names = new LinkedHashSet<>(
                asked
                        ? named(similarities)
                        : plan.datasets().get(task.dataset()).offers(side).keySet());
        names.removeIf(name -> training.lacks(side, SimilaritySpec.of(name))
                && !training.lacks(side.other(), SimilaritySpec.of(name)));
        names.addAll(named(own));
        List<SimilaritySpec> specs = new ArrayList<>();
        for (String name : names) {
            SimilarityMention defined = plan.spec().similarities().get(name);
            SimilaritySpec spec = defined == null ? SimilaritySpec.of(name) : defined.spec();
            String what = title(plan, task, side) + " similarity '" + name + "'";
            if (training.lacks(side, spec)) {
                throw new InputException(
                        what
                                + " is not offered. You can always use 'cosine' or 'gip', which are computed from the known pairs.");
            }
            if (isInflated(plan, task, fold -> fold.similarity(side, spec))) {
                leaveOut(what, asked);
            } else {
                specs.add(spec);
            }
        }
        return specs;
    }

    private List<String> features(Plan plan, Task task, Side side, List<String> own) {
        boolean asked = !diseaseFeatures.isEmpty() || !mirnaFeatures.isEmpty();
        List<String> names = new ArrayList<>();
        for (String name : asked ? named(own) : plan.job().training(task).featureNames(side)) {
            if (isInflated(plan, task, fold -> fold.requireFeatures(side, name))) {
                leaveOut(title(plan, task, side) + " feature table '" + name + "'", asked);
            } else {
                names.add(name);
            }
        }
        return names;
    }

    /** Tells whether an input comes from associations. If it does not, it is exported, and any unverified files in it are noted. */
    private boolean isInflated(Plan plan, Task task, Function<Training, Object> input) {
        DrewOn sources = plan.job().drawnOn(task, input);
        if (!sources.inflated()) {
            unverified.computeIfAbsent(task.dataset(), any -> new TreeSet<>()).addAll(sources.unverified());
        }
        return sources.inflated();
    }

    /** Scores made from such a matrix would come back without the mark that a 'command' gets for using it. */
    private void leaveOut(String what, boolean asked) {
        String fault = what + " was computed from associations, held-out ones too, so it is not exported.";
        if (asked) {
            throw new InputException(fault);
        }
        leftOut.add(fault);
    }

    private static String title(Plan plan, Task task, Side side) {
        return plan.spec().datasets().get(task.dataset()).name() + ": the "
                + plan.datasets().get(task.dataset()).entities(side).label();
    }

    private static List<String> named(List<String> names) {
        return names.stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    private void summarise(List<SplitFolder> folders, long bytes) {
        out().println(Terminal.printable("Exported " + Phrases.count(folders.size(), "split") + ", about "
                + Memory.show(bytes) + ", to " + folder + "."));
        long repeated = folders.size()
                - folders.stream()
                        .map(one -> one.dataset() + "/" + one.trainingId())
                        .distinct()
                        .count();
        out().println("Add scores.csv, scores.npy or scores.mat to each folder, made from that folder's files alone.");
        if (repeated > 0) {
            out().println(
                            "Some splits have the same training pairs as an earlier one: "
                                    + Phrases.count(repeated, "folder")
                                    + ". Where folders of one dataset have the same training-*.id file, only one of them needs scores.");
        }
    }
}
