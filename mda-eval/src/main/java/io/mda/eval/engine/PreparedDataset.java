package io.mda.eval.engine;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.LeakRisk;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Split;
import io.mda.cache.Cache;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.guard.KernelCheck;
import io.mda.eval.guard.Memory;
import io.mda.eval.guard.SplitCheck;
import io.mda.names.Synonyms;
import io.mda.spec.Contestant;
import io.mda.tables.Phrases;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * A dataset that has passed every guard, and the only source of a {@link Training}. Runs, exports, questions, benchmarks and
 * Java programs all come through here, so none of them can skip a check.
 *
 * <p>Preparing a dataset refuses one that is too large, loads its fixed matrices, finds its synonyms, and stops at a matrix that
 * plainly holds the associations. Preparing a split refuses an empty one, hides its twins, and applies its cut-off.
 */
public final class PreparedDataset {
    private final Settings settings;
    private final Dataset dataset;
    private final FitKeys keys;

    /** Under a cut-off, the entities in sight follow from the whole split. All other splits share one stage. */
    private final Map<Optional<Split>, Stage> stages = new ConcurrentHashMap<>();

    /** A prepared dataset as it travels to another machine. */
    public static final class PortableDataset implements Serializable {
        private final Associations associations;
        private final Offers offers;

        private PortableDataset(Dataset dataset) {
            this.associations = dataset.associations();
            this.offers = Offers.of(dataset);
        }

        /** Opens it with that machine's settings. It has been checked already. */
        public PreparedDataset open(Settings settings) {
            return new PreparedDataset(settings, offers.addedTo(Dataset.of(associations)));
        }
    }

    /** What the leak check found, as the cache keeps it. */
    private record Leaks(List<KernelCheck.FoundLeak> findings) implements Serializable {}

    private PreparedDataset(Settings settings, Dataset dataset) {
        this.settings = settings;
        this.dataset = dataset;
        this.keys = new FitKeys(settings, dataset);
    }

    /** Checks and prepares a dataset. A fault is an {@link InputException} that starts with these words for the dataset. */
    public static PreparedDataset of(Dataset given, String called, Settings settings) {
        PreparedDataset prepared = unchecked(given, called, settings);
        List<String> leaks =
                prepared.leaks().stream().map(KernelCheck.FoundLeak::advice).toList();
        if (!leaks.isEmpty()) {
            throw new InputException(called + " would leak held-out pairs into training.\n" + String.join("\n", leaks));
        }
        return prepared;
    }

    /** Returns the matrices for which {@link #of} would refuse a dataset. */
    public static List<KernelCheck.FoundLeak> leaksOf(Dataset given, String called, Settings settings) {
        return unchecked(given, called, settings).leaks();
    }

    private static PreparedDataset unchecked(Dataset given, String called, Settings settings) {
        if (Math.max(given.associations().diseases(), given.associations().mirnas()) > Entities.LIMIT) {
            throw new InputException(
                    called + " is past the limit of " + Phrases.count(Entities.LIMIT, "name") + " a side.");
        }
        Memory.of(List.of(Memory.DataSize.of(given)), List.of(), settings.rules())
                .requireRoom();
        Dataset loaded = Offers.of(given).loaded().addedTo(given);
        return new PreparedDataset(
                settings, Synonyms.areGrouped(loaded) ? loaded : Synonyms.grouped(loaded, ontology(loaded, settings)));
    }

    private static Optional<Similarity> ontology(Dataset dataset, Settings settings) {
        return Synonyms.ontology(dataset, Side.DISEASE)
                .filter(any -> Synonyms.needOntology(dataset))
                .map(name -> new PreparedDataset(settings, dataset)
                        .whole()
                        .training()
                        .similarity(Side.DISEASE, name));
    }

    private List<KernelCheck.FoundLeak> leaks() {
        if (FixedInput.all(dataset).stream().allMatch(input -> input.risk() == LeakRisk.FROM_ASSOCIATIONS)) {
            return List.of();
        }
        Supplier<Leaks> check =
                () -> new Leaks(new KernelCheck(dataset, settings.rules(), new MatricesOfAllPairs()).leaks());
        return keys.cacheKey()
                .map(key -> Cache.standard()
                        .once(key.with(Leaks.class.getName()), Leaks.class, "Checking the matrices for leaks", check))
                .orElseGet(check)
                .findings();
    }

    private final class MatricesOfAllPairs implements KernelCheck.Matrices {
        @Override
        public Similarity kernel(Side side, SimilaritySpec spec) {
            // Without the side's own offers, since a file may be offered under a kernel's id.
            Offers others =
                    new Offers(side == Side.MIRNA ? dataset.offers(Side.DISEASE) : Map.of(), Map.of(), Map.of());
            return new SharedWork(settings, others, Optional.empty())
                    .whole(dataset.associations(), settings.threads())
                    .training()
                    .similarity(side, spec);
        }

        @Override
        public Optional<Similarity> fixed(Side side, String name) {
            if (dataset.offers(side).get(name) instanceof Offer.Fixed fixed) {
                return Optional.of(fixed.matrix().get());
            }
            try {
                return Biology.of(whole().training(), side, name).map(Biology::similarity);
            } catch (InputException unusable) {
                // The fit that asks for it reports the fault.
                return Optional.empty();
            }
        }

        @Override
        public Algebra algebra() {
            return settings.backend().open(settings.threads());
        }
    }

    /** Returns the dataset, with its synonyms and with its fixed matrices loaded. */
    public Dataset dataset() {
        return dataset;
    }

    public Settings settings() {
        return settings;
    }

    /** Returns the keys of work on it. */
    public FitKeys keys() {
        return keys;
    }

    /** Returns it as a value. */
    public PortableDataset portable() {
        return new PortableDataset(dataset);
    }

    /** Refuses a contestant whose fits would not have room in memory. */
    public void requireRoom(Contestant contestant) {
        Memory.of(List.of(Memory.DataSize.of(dataset)), List.of(contestant), settings.rules())
                .requireRoom();
    }

    /** Opens all of its pairs. What is to be predicted from them lies in the future. */
    public Fold whole() {
        return stage(Optional.empty()).whole(settings.threads());
    }

    public PreparedSplit split(Split given) {
        Split split = SplitCheck.checked(given, dataset.associations());
        return new PreparedSplit(
                stage(Optional.of(split).filter(any -> split.withheld().byDate())), dataset.associations(), split);
    }

    private Stage stage(Optional<Split> byDate) {
        return stages.computeIfAbsent(byDate, any -> {
            Dataset seen = byDate.map(dataset::seenBy).orElse(dataset);
            return new Stage(
                    dataset.associations(), seen, settings, byDate.isEmpty() ? keys : new FitKeys(settings, seen));
        });
    }
}
