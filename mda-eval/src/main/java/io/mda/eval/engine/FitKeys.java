package io.mda.eval.engine;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.cache.Cache;
import io.mda.cache.CacheKey;
import io.mda.cache.Checksums;
import io.mda.cache.Digest;
import io.mda.command.Command;
import io.mda.command.UsersCode;
import io.mda.linalg.Backend;
import io.mda.names.NameMatcher;
import io.mda.spec.Contestant;
import io.mda.spec.bind.Binder;
import io.mda.spec.plugin.Registry;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link FitInputs} of work on one dataset, and makes its keys. Nothing is read until a key is asked for. */
public final class FitKeys {
    private final Settings settings;
    private final Associations known;
    private final Offers offers;
    private final SimilarityCheck similarities;
    private final Map<Path, String> checksums = new HashMap<>();
    private @Nullable String matrices;

    public FitKeys(Settings settings, Dataset dataset) {
        this.settings = settings;
        this.known = dataset.associations();
        this.offers = Offers.of(dataset);
        this.similarities = new SimilarityCheck(settings, "the dataset", dataset, Set.of());
    }

    /** Returns the jars that any fit may run through. */
    public static List<Path> coreJars() {
        return Stream.of(
                        Side.class,
                        Backend.class,
                        NameMatcher.class,
                        Table.class,
                        Cache.class,
                        Command.class,
                        Registry.class,
                        FitKeys.class)
                .map(CacheKey::jarOf)
                .toList();
    }

    /** Returns the files that a contestant's fits may read: its own, and those of the dataset's similarities. */
    public synchronized Set<Path> files(Contestant contestant) {
        Binder binder = contestant.bind(settings.rules());
        Set<Path> files = offeredFiles();
        files.addAll(binder.files(settings.folder()));
        files.addAll(similarities.check(binder.mentions()));
        return files;
    }

    /** Returns the key of a contestant's fits, given the checksums that are already known, as those of a program's folders are. */
    public synchronized String key(Contestant contestant, Map<Path, String> knownChecksums) {
        return inputs(work(contestant), checksums(files(contestant), knownChecksums))
                .hash();
    }

    /** Returns the hash of a contestant's own parameters and of these files, whatever the data. */
    public synchronized String keyWithoutData(Contestant contestant, Map<Path, String> files) {
        return new Digest()
                .addValue(byContent(work(contestant), files))
                .addValue(files.values().stream().sorted().toList())
                .hex();
    }

    /** Returns the cache's key for what follows from the dataset alone. */
    public synchronized Optional<CacheKey> cacheKey() {
        return cacheKey(List.of(), offeredFiles());
    }

    /** Returns the cache's key for a fit on all pairs; none if it runs a program, whose code mda cannot be sure to see. */
    public synchronized Optional<CacheKey> cacheKey(Contestant contestant) {
        return contestant.bind(settings.rules()).parameters(UsersCode.class).isEmpty()
                ? cacheKey(work(contestant), files(contestant))
                : Optional.empty();
    }

    synchronized Optional<CacheKey> cacheKey(Side side, SimilaritySpec similarity) {
        try {
            Set<Path> files = offeredFiles();
            files.addAll(similarities.files(side, similarity));
            return cacheKey(List.of(side, Node.plain(similarity)), files);
        } catch (InputException unclear) {
            // A plugin may hand its parts to the other side in ways that no key shows. If the fault is real, computing
            // it says so.
            return Optional.empty();
        }
    }

    /** There is no key where a program made a plugin itself, since no jar shows its state. */
    private Optional<CacheKey> cacheKey(Object work, Set<Path> files) {
        Registry registry = settings.rules().registry();
        if (registry.hasInstances()) {
            return Optional.empty();
        }
        List<Path> onClassPath = registry.all().stream()
                .map(plugin -> plugin.origin().location())
                .filter(jar -> !registry.jars().contains(jar))
                .toList();
        Map<Path, String> read = checksums(files, Map.of());
        return Optional.of(CacheKey.ofCode(onClassPath)
                .with(registry.jarChecksums())
                .with(inputs(work, read))
                .watching(read));
    }

    private FitInputs inputs(Object work, Map<Path, String> files) {
        if (matrices == null) {
            matrices = offers.checksum();
        }
        List<Object> computed = Stream.of(Side.values())
                .flatMap(side -> offers.on(side).entrySet().stream()
                        .flatMap(named -> named.getValue() instanceof Offer.Computed it
                                ? Stream.<Object>of(List.of(side, named.getKey(), Node.plain(it.spec())))
                                : Stream.empty()))
                .toList();
        return new FitInputs(
                coreJars().stream().map(CacheKey::checksumOfCode).toList(),
                settings.backend(),
                settings.seed(),
                known.checksum(),
                matrices,
                byContent(computed, files),
                byContent(work, files),
                files.values().stream().sorted().toList());
    }

    private Object work(Contestant contestant) {
        List<Object> work =
                new ArrayList<>(contestant.specs().stream().map(Node::plain).toList());
        Contestant.Tuning tuning = contestant.tuning();
        if (tuning != null) {
            String metricCode =
                    settings.rules().registry().get(tuning.metric()).origin().fingerprint();
            work.add(List.of(
                    tuning.folds(),
                    tuning.metric(),
                    metricCode,
                    tuning.metricParameters(),
                    tuning.points().stream().map(Contestant.TuningPoint::values).toList()));
        }
        return work;
    }

    /** Puts each file's checksum in the place of its path, so that moving a project refits nothing. */
    private static Object byContent(Object data, Map<Path, String> files) {
        if (data instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new HashMap<>();
            map.forEach((key, value) -> copy.put(key, byContent(value, files)));
            return copy;
        }
        if (data instanceof List<?> items) {
            return items.stream().map(item -> byContent(item, files)).toList();
        }
        return files.entrySet().stream()
                .filter(file ->
                        file.getKey().equals(data) || file.getKey().toString().equals(data))
                .<Object>map(Map.Entry::getValue)
                .findAny()
                .orElse(data);
    }

    private Map<Path, String> checksums(Set<Path> files, Map<Path, String> given) {
        return files.stream()
                .collect(Collectors.toMap(
                        file -> file,
                        file -> given.containsKey(file)
                                ? given.get(file)
                                : checksums.computeIfAbsent(file, Checksums::of)));
    }

    private Set<Path> offeredFiles() {
        return similarities.offeredFiles(Place.inCode("the dataset's similarities"));
    }
}
