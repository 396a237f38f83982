package io.mda.data.files;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.FeatureTable;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Vocabulary;
import io.mda.biology.Resolver;
import io.mda.cache.Cache;
import io.mda.cache.CacheKey;
import io.mda.cache.Checksums;
import io.mda.cache.Waiting;
import io.mda.data.catalogue.Catalogue;
import io.mda.names.NameMatcher;
import io.mda.names.Synonyms;
import io.mda.tables.Table;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A dataset as the {@link Cache} keeps it. Which files it reads shows only as it is read, so it holds their checksums itself.
 *
 * @param inputs the checksum of each file, by its path
 */
public record ParsedDataset(
        Associations associations,
        Map<Side, ParsedSide> sides,
        Map<String, String> inputs,
        List<String> notes,
        @Nullable Split publishedSplit)
        implements Serializable {
    /** A file this young may have changed as it was read, with no sign in its time. */
    private static final Duration SETTLED = Duration.ofSeconds(2);

    /** What a dataset has for one side. */
    record ParsedSide(
            Map<String, Offer> offers,
            Map<String, FeatureTable> features,
            List<Vocabulary> vocabulary,
            List<String> listed)
            implements Serializable {}

    /** Starts a key with the code that reads data. */
    public static CacheKey key() {
        return CacheKey.ofCode(
                Stream.of(Side.class, NameMatcher.class, Table.class, Cache.class, Resolver.class, ParsedDataset.class)
                        .map(CacheKey::jarOf)
                        .toList());
    }

    /** Returns the dataset that these parameters gave before, if its files are as they were, or else reads it. The name is the dataset's id, or its file. */
    public static Dataset once(String name, Record parameters, Supplier<Dataset> read) {
        return once(Cache.standard(), name, parameters, read);
    }

    static Dataset once(Cache cache, String name, Record parameters, Supplier<Dataset> read) {
        CacheKey key = key().with(name)
                .with(parameters)
                .with(Catalogue.standard().places().get(0));
        return cache.find(key, ParsedDataset.class)
                .filter(ParsedDataset::current)
                .map(ParsedDataset::dataset)
                .orElseGet(() -> {
                    long start = System.nanoTime();
                    long settled = Instant.now().minus(SETTLED).toEpochMilli();
                    Dataset dataset = Waiting.during("Reading " + name, () -> withSynonyms(read.get()));
                    Map<String, String> inputs = new LinkedHashMap<>();
                    dataset.inputs().forEach(file -> inputs.put(file.toString(), Checksums.of(file)));
                    List<Path> pinned = Catalogue.standard().places();
                    if (dataset.inputs().stream()
                            .allMatch(file ->
                                    pinned.contains(file) || file.toFile().lastModified() < settled)) {
                        cache.keep(key, start, () -> of(dataset, inputs));
                    }
                    return dataset;
                });
    }

    private static ParsedDataset of(Dataset dataset, Map<String, String> inputs) {
        Map<Side, ParsedSide> sides = new TreeMap<>();
        for (Side side : Side.values()) {
            Map<String, Offer> offers = new TreeMap<>(dataset.offers(side));
            offers.replaceAll((name, offer) -> offer instanceof Offer.Fixed fixed ? fixed.loaded() : offer);
            sides.put(
                    side,
                    new ParsedSide(
                            offers,
                            dataset.features(side),
                            dataset.vocabulary(side).stream().toList(),
                            dataset.listed(side)));
        }
        return new ParsedDataset(
                dataset.associations(),
                sides,
                inputs,
                dataset.notes(),
                dataset.publishedSplit().orElse(null));
    }

    private boolean current() {
        return inputs.entrySet().stream()
                .allMatch(file -> Checksums.of(Path.of(file.getKey())).equals(file.getValue()));
    }

    /** Finds the synonyms now, so that they are kept too. Those that need an ontology wait until the dataset is prepared. */
    private static Dataset withSynonyms(Dataset dataset) {
        return Synonyms.needOntology(dataset) ? dataset : Synonyms.grouped(dataset, Optional.empty());
    }

    private Dataset dataset() {
        List<UnaryOperator<Dataset>> steps = new ArrayList<>();
        sides.forEach((side, part) -> {
            steps.add(it -> it.listedAs(side, part.listed()));
            part.offers().forEach((name, offer) -> steps.add(it -> it.offering(side, name, offer)));
            part.features().forEach((name, table) -> steps.add(it -> it.featuring(side, name, table)));
            part.vocabulary().forEach(vocabulary -> steps.add(it -> it.knowing(side, vocabulary)));
        });
        inputs.keySet().forEach(file -> steps.add(it -> it.readFrom(Path.of(file))));
        notes.forEach(note -> steps.add(it -> it.noting(note)));
        Dataset dataset = publishedSplit == null
                ? Dataset.of(associations)
                : Dataset.of(associations).splitAs(publishedSplit);
        for (UnaryOperator<Dataset> step : steps) {
            dataset = step.apply(dataset);
        }
        return dataset;
    }
}
