package io.mda.eval.plan;

import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.LeakRisk;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Training;
import io.mda.cache.Digest;
import io.mda.command.SplitFolder;
import io.mda.eval.engine.Predictions;
import io.mda.eval.guard.FixedInput;
import io.mda.spec.bind.BindingRules;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The scores of one fit, made elsewhere.
 *
 * @param path on the machine that planned the run
 * @param checksum its content then
 * @param inputs the fixed matrices that the scores may rest on and that are not vouched for, by their keys
 */
public record ImportedFile(String path, String checksum, Map<String, LeakRisk> inputs) implements Serializable {
    /** Which fit a file is for: the places in the spec of its contestant, dataset and protocol, and its split's numbers. */
    public record Key(int contestant, int dataset, int protocol, int repeat, int fold) implements Serializable {
        Key(Task task, int contestant) {
            this(
                    contestant,
                    task.dataset(),
                    task.protocol(),
                    task.split().repeat(),
                    task.split().fold());
        }
    }

    /**
     * Describes a file of scores for a dataset. mda cannot see what went into it, so all of the dataset's unverified files count.
     * So does any that was unverified when it was exported, and has since been declared to come from associations.
     */
    static ImportedFile of(Path file, String checksum, Dataset dataset) {
        Map<String, LeakRisk> inputs = new TreeMap<>();
        SplitFolder.unverifiedIn(Objects.requireNonNull(file.getParent()))
                .forEach(key -> inputs.put(key, LeakRisk.UNVERIFIED));
        for (FixedInput input : FixedInput.all(dataset)) {
            if (input.risk() == LeakRisk.UNVERIFIED || inputs.containsKey(input.key())) {
                inputs.put(input.key(), input.risk());
            }
        }
        inputs.values().removeIf(LeakRisk.NONE::equals);
        return new ImportedFile(file.toString(), checksum, inputs);
    }

    Prediction read(Training training, PredictorSpec importer, BindingRules rules) {
        Path file = rules.locate().apply(Path.of(path));
        Prediction scores = Predictions.read(training, importer, file, inputs);
        if (!Digest.of(file).equals(checksum)) {
            throw new InputException(path + " changed during the run, so this fit is not kept. Run again.");
        }
        return scores;
    }
}
