package io.mda.eval;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Plugin;
import io.mda.api.PredictorSpec;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.cache.CacheKey;
import io.mda.eval.engine.FitKeys;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.engine.Settings;
import io.mda.eval.engine.SimilarityCheck;
import io.mda.eval.guard.KernelCheck;
import io.mda.eval.guard.Memory;
import io.mda.eval.plan.Plan;
import io.mda.eval.run.Results;
import io.mda.eval.run.Run;
import io.mda.eval.run.RunOptions;
import io.mda.linalg.Backend;
import io.mda.spec.Contestant;
import io.mda.spec.Spec;
import io.mda.spec.SpecReader;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The whole product for a Java program.
 *
 * <pre>{@code
 * Mda mda = Mda.create();
 * Fit fit = mda.fit(mda.dataset("hmdd-2.0"), "scmfmda");
 * fit.top(Side.DISEASE, "lung neoplasms", 10).forEach(System.out::println);
 * }</pre>
 */
public final class Mda {
    private final BindingRules rules;
    private final Optional<Backend> backend;
    private final int threads;
    private final long seed;
    private final Path folder;

    private Mda(BindingRules rules, Optional<Backend> backend, int threads, long seed, Path folder) {
        this.rules = rules;
        this.backend = backend;
        this.threads = threads;
        this.seed = seed;
        this.folder = folder;
    }

    /** Starts with the plugins on the class path, all cores and seed 1. */
    public static Mda create() {
        return builder().build();
    }

    /** Starts to choose the settings. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the installed plugins. */
    public Registry registry() {
        return rules.registry();
    }

    /** Returns the plugins with what may be bound, for checking parameters. */
    public BindingRules rules() {
        return rules;
    }

    /** Returns the settings of a fit; the back end is loaded when they are first asked for. */
    public Settings settings() {
        return new Settings(rules, backend.orElseGet(Backend::preferred), threads, seed, folder);
    }

    /** Loads a dataset with its defaults. */
    public Dataset dataset(String id) {
        return dataset(DatasetSpec.of(id));
    }

    /** Loads a dataset. */
    public Dataset dataset(DatasetSpec spec) {
        return rules.bind(Kind.DATASET, spec.type(), spec.parameters()).load(seed);
    }

    /** Loads a dataset to fit a predictor on. If its size is known beforehand and is too large, it is refused at once. */
    public Dataset dataset(DatasetSpec spec, Contestant contestant) {
        BoundPlugin source = rules.bind(Kind.DATASET, spec.type(), spec.parameters());
        Memory.of(Memory.DataSize.before(source).stream().toList(), List.of(contestant), rules)
                .requireRoom();
        return source.load(seed);
    }

    /** Checks a dataset as a run does, and readies it for fits. All other ways to a fit do this first. */
    public PreparedDataset prepare(Dataset dataset) {
        return PreparedDataset.of(dataset, "The dataset", settings());
    }

    /** Checks a dataset as a run does, and returns it as a run has it: with its synonyms found. */
    public Dataset checked(Dataset dataset) {
        return prepare(dataset).dataset();
    }

    /** Returns the matrices that were plainly made from all pairs, for which {@link #prepare} would refuse a dataset. */
    public List<KernelCheck.FoundLeak> leaks(Dataset dataset) {
        return PreparedDataset.leaksOf(dataset, "The dataset", settings());
    }

    /** Refuses similarities that a user has named and that a dataset, which messages call by a name, cannot give. */
    public void check(List<SimilarityMention> similarities, Dataset dataset, String name) {
        new SimilarityCheck(withoutFallback().settings(), name, dataset, Set.of()).check(similarities);
    }

    /** Returns all of a dataset's pairs as a plugin would receive them. */
    public Training training(Dataset dataset) {
        return prepare(dataset).whole().training();
    }

    /** Prepares one split of a dataset, as a run would. */
    public OneFold fold(Dataset dataset, Split split) {
        return new OneFold(prepare(dataset), split);
    }

    /** Fits a predictor with its defaults on all of a dataset's pairs. */
    public Fit fit(Dataset dataset, String predictor) {
        return fit(dataset, PredictorSpec.of(predictor));
    }

    /** Fits a predictor on all of a dataset's pairs. */
    public Fit fit(Dataset dataset, PredictorSpec predictor) {
        return fit(dataset, new Contestant(predictor.type(), predictor, null, null));
    }

    /** Fits one of a spec's predictors on all of a dataset's pairs, tuning it first if the spec says so. */
    public Fit fit(Dataset dataset, Contestant contestant) {
        return Fit.of(prepare(dataset), contestant);
    }

    /** Returns the key under which what follows from a dataset alone may be kept. */
    public Optional<CacheKey> cacheKey(Dataset dataset) {
        return new FitKeys(settings(), dataset).cacheKey();
    }

    /** Returns the key under which what follows from a fit may be kept; none for a program's. */
    public Optional<CacheKey> cacheKey(Dataset dataset, Contestant contestant) {
        return new FitKeys(settings(), dataset).cacheKey(contestant);
    }

    /** Reads and checks a spec, after applying overrides such as {@code protocols.0.repeats=3}. */
    public Spec read(Path file, String... overrides) {
        return SpecReader.read(file, List.of(overrides), rules);
    }

    /** Returns these settings with a spec's seed and folder, to load and fit what it names. */
    public Mda under(Spec spec) {
        return new Mda(rules, backend, threads, spec.seed(), spec.folder());
    }

    /** Returns these settings with the default back end fixed as OpenBLAS, so that {@link #settings} loads nothing. */
    public Mda withoutFallback() {
        return new Mda(rules, backend.or(() -> Optional.of(Backend.OPENBLAS)), threads, seed, folder);
    }

    /** Loads a spec's data, makes its splits and checks the rest, without fitting anything. */
    public Plan plan(Spec spec) {
        return Plan.of(spec, under(spec).settings(), Runtime.getRuntime().maxMemory());
    }

    /** Evaluates a spec into a run folder, going on from the fits that are there. */
    public Results run(Path spec, Path runFolder) {
        return run(read(spec), RunOptions.into(runFolder));
    }

    /** Evaluates a spec, with a choice of how. */
    public Results run(Spec spec, RunOptions options) {
        return Run.of(plan(spec), options);
    }

    /** Chooses the settings of an {@link Mda}. */
    public static final class Builder {
        private final List<Path> places = new ArrayList<>();
        private final List<Plugin<?>> instances = new ArrayList<>();
        private Optional<Backend> backend = Optional.empty();
        private int threads = Runtime.getRuntime().availableProcessors();
        private long seed = 1;
        private boolean allowCommands;

        private Builder() {}

        /** Adds the plugins in a folder of jars, or in one jar. */
        public Builder plugins(Path place) {
            places.add(place);
            return this;
        }

        /** Adds a plugin that no service file lists. */
        public Builder plugin(Plugin<?> instance) {
            instances.add(instance);
            return this;
        }

        /** Chooses the linear algebra; by default OpenBLAS, where it loads. */
        public Builder backend(Backend choice) {
            backend = Optional.of(choice);
            return this;
        }

        /** Limits the threads, which changes no result. */
        public Builder threads(int count) {
            if (count < 1) {
                throw new IllegalArgumentException("threads must be at least 1, not " + count);
            }
            threads = count;
            return this;
        }

        /** Sets the seed of fits and generated data. A spec has its own. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /** Lets specs start programs. */
        public Builder allowCommands(boolean allow) {
            allowCommands = allow;
            return this;
        }

        /** Loads the plugins. */
        public Mda build() {
            BindingRules rules = new BindingRules(new Registry(places, instances), allowCommands, file -> file);
            return new Mda(rules, backend, threads, seed, Path.of("").toAbsolutePath());
        }
    }
}
