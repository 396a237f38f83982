package io.mda.eval.engine;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.linalg.Backend;
import io.mda.spec.Contestant;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.SimilarityMention;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import io.mda.spec.yaml.Node;
import io.mda.spec.yaml.Place;
import io.mda.tables.cache.Cache;
import io.mda.tables.cache.CacheKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names all that a similarity or a fit of one dataset depends on: data, parameters, files, seed, back end and code. */
public final class CacheKeys {
    private final Settings settings;
    private final Associations known;
    private final Offers offers;
    private @Nullable CacheKey ofData;

    /** Computes nothing until a key is asked for. There are no keys where a plugin's state cannot be seen. */
    public static Optional<CacheKeys> of(Settings settings, Dataset dataset) {
        return settings.rules().registry().hasInstances()
                ? Optional.empty()
                : Optional.of(new CacheKeys(settings, dataset.associations(), Offers.of(dataset)));
    }

    private CacheKeys(Settings settings, Associations known, Offers offers) {
        this.settings = settings;
        this.known = known;
        this.offers = offers;
    }

    /** Returns the key of the dataset with its similarities. */
    public synchronized CacheKey ofData() {
        if (ofData == null) {
            Registry registry = settings.rules().registry();
            List<Path> code = new ArrayList<>(registry.jars());
            registry.all().forEach(plugin -> code.add(plugin.origin().location()));
            Stream.of(Side.class, Backend.class, Cache.class, Registry.class, CacheKeys.class)
                    .map(CacheKey::jarOf)
                    .forEach(code::add);
            CacheKey key = CacheKey.ofCode(code)
                    .with(settings.backend())
                    .with(settings.seed())
                    .with(known.checksum())
                    .with(offers.checksum());
            List<SimilaritySpec> computed = Stream.of(Side.values())
                    .flatMap(side -> offers.on(side).values().stream())
                    .flatMap(offer -> offer instanceof Offer.Computed it ? Stream.of(it.spec()) : Stream.empty())
                    .toList();
            ofData = key.with(computed.stream().map(Node::plain).toList()).reading(files(binder(), computed));
        }
        return ofData;
    }

    CacheKey of(Side side, SimilaritySpec similarity) {
        return ofData().with(side).with(Node.plain(similarity)).reading(files(binder(), List.of(similarity)));
    }

    /** Returns the key of a fit on all pairs; none if it runs a program, whose code mda cannot be sure to see. */
    public Optional<CacheKey> of(Contestant contestant) {
        Binder binder = binder();
        contestant.specs().forEach(spec -> binder.plugin(Kind.PREDICTOR, spec.type(), spec.parameters()));
        if (!binder.programs().isEmpty()) {
            return Optional.empty();
        }
        List<Object> tuning = Stream.ofNullable(contestant.tuning())
                .<Object>flatMap(it -> Stream.of(it.folds(), it.metric(), it.metricParameters()))
                .toList();
        return Optional.of(
                ofData().with(contestant.specs().stream().map(Node::plain).toList())
                        .with(tuning)
                        .reading(files(binder, List.of())));
    }

    private Binder binder() {
        return new Binder(settings.rules(), Map.of());
    }

    /** Lists the files of all that a binder has met, of these similarities, and of those within either. */
    private Set<Path> files(Binder binder, List<SimilaritySpec> similarities) {
        similarities.stream()
                .filter(this::installed)
                .forEach(spec -> binder.similarity(Node.of(Node.plain(spec), Place.inCode(spec.type())), spec.type()));
        for (SimilarityMention mention : binder.mentions()) {
            for (Side side : Side.values()) {
                if (offers.resolve(side, mention.spec()) instanceof Offer.Computed computed
                        && installed(computed.spec())) {
                    try {
                        binder.plugin(
                                Kind.SIMILARITY,
                                computed.spec().type(),
                                computed.spec().parameters());
                    } catch (InputException incomplete) {
                        // It is meant for the other side, or the fit fails on it and nothing is kept.
                    }
                }
            }
        }
        return binder.files(settings.folder());
    }

    private boolean installed(SimilaritySpec spec) {
        return settings.rules().registry().find(Kind.SIMILARITY, spec.type()).isPresent();
    }
}
