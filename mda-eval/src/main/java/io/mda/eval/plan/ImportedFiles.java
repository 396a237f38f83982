package io.mda.eval.plan;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Split;
import io.mda.cache.Cache;
import io.mda.cache.Checksums;
import io.mda.command.MisplacedScores;
import io.mda.command.Scores;
import io.mda.command.SplitFolder;
import io.mda.eval.engine.PreparedDataset;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import io.mda.spec.bind.BindingRules;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Finds the file of every fit whose scores were made elsewhere. */
final class ImportedFiles {
    /** For each known pair, the share of unknown cells that it outranks in one file. */
    private record PairShares(double[] shares) implements Serializable {}

    private ImportedFiles() {}

    /** Refuses {@code scores} where it would have to be fitted: under tuning, or inside another predictor. */
    static void refuseToFit(Spec spec, BindingRules rules) {
        for (Spec.PredictorItem item : spec.predictors()) {
            boolean readAsItIs = item.contestant().tuning() == null
                    && item.source().plugin().parameters() instanceof Scores.Parameters;
            if (!readAsItIs
                    && !item.contestant()
                            .bind(rules)
                            .parameters(Scores.Parameters.class)
                            .isEmpty()) {
                throw item.source().place().fault(Scores.REFUSAL);
            }
        }
    }

    /** Returns the files, or names in one fault all that are missing or misplaced. */
    static Map<ImportedFile.Key, ImportedFile> locate(
            Spec spec, PlannedData data, InputFiles inputs, FolderNames names) {
        Map<ImportedFile.Key, ImportedFile> imports = new HashMap<>();
        List<SplitFolder> folders = List.of();
        List<String> faults = new ArrayList<>();
        for (int c = 0; c < spec.predictors().size(); c++) {
            SpecItem item = spec.predictors().get(c).source();
            if (!(item.plugin().parameters() instanceof Scores.Parameters scores)) {
                continue;
            }
            folders = folders.isEmpty() ? folders(data, names) : folders;
            try {
                Iterator<Path> files = scores.locate(folders).iterator();
                for (Trial trial : data.trials()) {
                    PreparedDataset dataset = data.datasets().get(trial.dataset());
                    List<Path> own = new ArrayList<>();
                    for (Split split : trial.splits()) {
                        Path file = files.next().toAbsolutePath();
                        own.add(file);
                        imports.put(
                                new ImportedFile.Key(
                                        c, trial.dataset(), trial.protocol(), split.repeat(), split.fold()),
                                ImportedFile.of(file, inputs.add(file), dataset.dataset()));
                    }
                    if (!scores.confirmed()) {
                        refuseMisplaced(scores, dataset, trial.splits(), own);
                    }
                }
            } catch (InputException e) {
                faults.add(item.place() + ": " + item.name() + ": " + e.getMessage());
            }
        }
        if (!faults.isEmpty()) {
            throw new InputException(String.join("\n", faults));
        }
        return imports;
    }

    private static List<SplitFolder> folders(PlannedData data, FolderNames names) {
        List<SplitFolder> folders = new ArrayList<>();
        for (Trial trial : data.trials()) {
            for (Split split : trial.splits()) {
                Associations training = training(data.datasets().get(trial.dataset()), split);
                folders.add(names.folder(trial.dataset(), trial.protocol(), split, SplitFolder.trainingId(training)));
            }
        }
        return folders;
    }

    private static Associations training(PreparedDataset data, Split split) {
        return data.split(split).fold(1).associations();
    }

    /** Reading every file takes long, so what the check needs of each is cached. */
    private static void refuseMisplaced(
            Scores.Parameters scores, PreparedDataset data, List<Split> splits, List<Path> files) {
        MisplacedScores check = new MisplacedScores(data.dataset().associations(), splits, files);
        check.refuse(split -> {
            Path file = files.get(split);
            Supplier<PairShares> read =
                    () -> new PairShares(check.shares(scores.read(file, training(data, splits.get(split)))));
            String checksum = Checksums.of(file);
            return data.keys()
                    .cacheKey()
                    .map(key -> key.with(PairShares.class.getName())
                            .with(checksum)
                            .with(splits.get(split).heldOut())
                            .watching(Map.of(file, checksum)))
                    .map(key -> Cache.standard().once(key, PairShares.class, "Checking " + file, read))
                    .orElseGet(read)
                    .shares();
        });
    }
}
