package io.mda.eval.plan;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.command.ProgramFiles;
import io.mda.eval.engine.Fold;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.engine.PreparedSplit;
import io.mda.eval.engine.Settings;
import io.mda.eval.engine.Usage;
import io.mda.eval.folder.DrewOn;
import io.mda.linalg.Backend;
import io.mda.spec.Contestant;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import io.mda.tables.stored.TsvWriter;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Runs tasks: the data and the contestants, with nothing of where results go. Any number of threads may share it.
 *
 * @param programs the files of each contestant that runs a user's program, by its place in the spec
 */
public record Job(
        Settings settings,
        List<PreparedDataset> data,
        List<Contestant> contestants,
        List<Double> thresholds,
        Map<Integer, ProgramFiles> programs,
        Map<ImportedFile.Key, ImportedFile> imports) {

    /**
     * A job as it travels to another machine.
     *
     * @param allowCommands as the user gave it
     * @param contestants in the spec's order
     * @param thresholds the scores at which metrics call pairs positive
     * @param imports the files of those that read their scores
     */
    public record PortableJob(
            Backend backend,
            long seed,
            boolean allowCommands,
            List<PreparedDataset.PortableDataset> data,
            List<Contestant> contestants,
            List<Double> thresholds,
            Map<ImportedFile.Key, ImportedFile> imports)
            implements Serializable {
        /** Opens the job with this machine's copies of the plugin jars, of the spec's folder and of the input files. */
        public Job open(List<Path> jars, Path folder, int threads, UnaryOperator<Path> locate) {
            BindingRules rules = new BindingRules(new Registry(jars, List.of()), allowCommands, locate);
            Settings settings = new Settings(rules, backend, threads, seed, folder);
            return new Job(
                    settings,
                    data.stream().map(dataset -> dataset.open(settings)).toList(),
                    contestants,
                    thresholds,
                    InputFiles.programsOf(
                            contestants,
                            settings,
                            List.of(),
                            place -> contestants.get(place).name()),
                    imports);
        }
    }

    private PreparedSplit split(Task task) {
        return data.get(task.dataset()).split(task.split());
    }

    /** Returns a task's training set, as its predictors receive it. */
    public Training training(Task task) {
        return trainings(task).get();
    }

    /** Prepares a task's split once, and returns what opens its training set afresh. */
    public Supplier<Training> trainings(Task task) {
        PreparedSplit split = split(task);
        return () -> split.fold(settings.threads()).training();
    }

    /** Does work on a task's training set, and returns what it drew on. */
    public DrewOn drawnOn(Task task, Function<Training, Object> work) {
        return split(task).fold(settings.threads()).measure(work).usage().drewOn();
    }

    /** Returns the job as a value. The files of {@link Plan#checksums()} must travel with it. */
    public PortableJob portable() {
        return new PortableJob(
                settings.backend(),
                settings.seed(),
                settings.rules().allowCommands(),
                data.stream().map(PreparedDataset::portable).toList(),
                contestants,
                thresholds,
                imports);
    }

    /** Runs a task on this many threads, and hands over each fit as it ends. */
    public void run(Task task, int threads, Consumer<FitOutcome> outcomes) {
        PreparedSplit split = split(task);
        Fold fold = task.leaked() ? split.leakingFold(threads) : split.fold(threads);
        for (int contestant : task.contestants()) {
            outcomes.accept(attempt(task, contestant, fold, split));
        }
    }

    /** Returns an outcome from another machine, or a failure if its program's files have changed on this one. */
    public FitOutcome confirm(FitOutcome outcome) {
        try {
            requireUnchanged(outcome.contestant());
            return outcome;
        } catch (InputException changed) {
            return failure(outcome.contestant(), changed, outcome.log());
        }
    }

    private void requireUnchanged(int contestant) {
        Optional.ofNullable(programs.get(contestant)).ifPresent(ProgramFiles::requireUnchanged);
    }

    private FitOutcome attempt(Task task, int contestant, Fold fold, PreparedSplit split) {
        try {
            requireUnchanged(contestant);
            Fold.WithUsage<Tuner.Fitted> fitted = fold.measure(training -> fit(task, contestant, training));
            requireUnchanged(contestant);
            Prediction prediction = fitted.value().prediction();
            Usage usage = fitted.usage();
            return new FitOutcome.Finished(
                    contestant,
                    new FitRecord(
                            split.rank(prediction.scores(), thresholds),
                            usage.seconds(),
                            prediction.trace(),
                            prediction.diagnostics(),
                            fitted.value().choice(),
                            usage.drewOn()),
                    task.keepScores() ? table(prediction.scores(), fold.associations()) : "",
                    fold.takeLog());
        } catch (Exception | LinkageError | AssertionError | VirtualMachineError e) {
            // Exception, since plugins in other JVM languages throw checked ones undeclared.
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException(
                        "Stopped while fitting " + contestants.get(contestant).name());
            }
            return failure(contestant, e, fold.takeLog());
        }
    }

    private Tuner.Fitted fit(Task task, int contestant, Training training) {
        ImportedFile file = imports.get(new ImportedFile.Key(task, contestant));
        return file == null
                ? Tuner.fit(contestants.get(contestant), training, settings.rules())
                : new Tuner.Fitted(
                        file.read(training, contestants.get(contestant).spec(), settings.rules()), null);
    }

    private static String table(Matrix scores, Associations training) {
        List<Object> row = new ArrayList<>(List.of(Side.DISEASE.id()));
        row.addAll(training.entities(Side.MIRNA).names());
        StringBuilder table = new StringBuilder(TsvWriter.line(row));
        for (int disease = 0; disease < scores.rows(); disease++) {
            row.set(0, training.entities(Side.DISEASE).name(disease));
            for (int mirna = 0; mirna < scores.columns(); mirna++) {
                row.set(mirna + 1, scores.get(disease, mirna));
            }
            table.append(TsvWriter.line(row));
        }
        return table.toString();
    }

    private FitOutcome failure(int contestant, Throwable thrown, String log) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return new FitOutcome.Failed(
                contestant,
                reason(contestants.get(contestant), thrown),
                trace.toString(),
                thrown instanceof InputException,
                log);
    }

    private String reason(Contestant contestant, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            return "it ran out of memory. Use fewer --threads, or give Java more, as in MDA_JAVA_OPTS=-Xmx16g.";
        }
        if (thrown instanceof LinkageError) {
            return thrown + ". "
                    + settings.rules()
                            .registry()
                            .find(Kind.PREDICTOR, contestant.spec().type())
                            .orElseThrow()
                            .origin()
                            .location()
                    + " was built for another version of mda, or lacks a library that it needs.";
        }
        boolean speaksForItself =
                thrown.getClass().getName().startsWith("io.mda.") || thrown.getClass() == IllegalStateException.class;
        return speaksForItself && thrown.getMessage() != null ? thrown.getMessage() : thrown.toString();
    }
}
