package io.mda.eval.plan;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Loads a spec's datasets, checks the similarities named on them, and splits each by every protocol. */
final class PlannedData {
    private final Spec spec;
    private final Settings settings;
    private final InputFiles inputs;
    final List<Contestant> contestants;
    private final List<PreparedDataset> datasets = new ArrayList<>();
    private final List<SimilarityCheck> checks = new ArrayList<>();
    private final Set<String> sources = new TreeSet<>();
    private final List<Trial> trials = new ArrayList<>();
    /** By dataset, then by contestant. */
    private final List<List<String>> keys = new ArrayList<>();

    /** Every file that is read is added to {@code inputs}. */
    PlannedData(Spec spec, Settings settings, InputFiles inputs) {
        this.spec = spec;
        this.settings = settings;
        this.inputs = inputs;
        this.contestants = spec.contestants();
    }

    /**
     * Returns the memory that the run will need. Data that is too large for the heap is refused before it is made, if
     * its size can be known, and otherwise before any matrix is loaded.
     */
    Memory loadAndSplit(long heap) {
        List<Memory.DataSize> declared = spec.datasets().stream()
                .flatMap(named -> Memory.DataSize.before(named.plugin()).stream())
                .toList();
        Memory.of(declared, contestants, settings.rules()).tasksAtOnce(1, heap);
        List<Dataset> loaded =
                spec.datasets().stream().map(named -> load(named.plugin())).toList();
        Memory ofData = Memory.of(loaded.stream().map(Memory.DataSize::of).toList(), contestants, settings.rules());
        ofData.tasksAtOnce(1, heap);
        for (int d = 0; d < loaded.size(); d++) {
            checks.add(prepare(spec.datasets().get(d), loaded.get(d)));
            addTrials(d);
        }
        return ofData.keeping(
                trials.stream().mapToLong(trial -> trial.splits().size()).sum() * contestants.size());
    }

    /** Refuses a similarity that the spec defines and that no dataset or plugin offers. */
    void refuseUnknownSimilarities() {
        for (SimilarityMention mention : spec.definitions()) {
            String type = mention.spec().type();
            if (checks.stream().noneMatch(check -> check.knows(type))) {
                throw mention.place().fault(settings.rules().registry().unknown(Kind.SIMILARITY, type));
            }
        }
    }

    /** A fault in a similarity's files thus stops the run before any fit. Folds reuse those that read no pair. */
    void readSimilarityFiles() {
        for (int d = 0; d < datasets.size(); d++) {
            Training whole = datasets.get(d).whole().training();
            checks.get(d).readingFiles().forEach(use -> whole.similarity(use.side(), use.spec()));
        }
    }

    List<PreparedDataset> datasets() {
        return Collections.unmodifiableList(datasets);
    }

    Set<String> sources() {
        return Collections.unmodifiableSet(sources);
    }

    List<Trial> trials() {
        return Collections.unmodifiableList(trials);
    }

    /** Returns the hash of a contestant on a dataset, whatever the split. */
    String key(int dataset, int contestant) {
        return keys.get(dataset).get(contestant);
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
                .map(contestant -> prepared.keys().key(contestant, inputs.ofPrograms))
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
}
