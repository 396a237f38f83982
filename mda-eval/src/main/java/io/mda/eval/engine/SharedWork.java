package io.mda.eval.engine;

import io.mda.api.Associations;
import io.mda.api.PluginSpec;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.SplitBy;
import io.mda.cache.Cache;
import io.mda.cache.CacheKey;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What all folds of one dataset share: its offers, and the work that read no association. It holds no pair. */
final class SharedWork {
    final Settings settings;
    final Offers offers;
    private final Optional<FitKeys> keys;
    private final Map<PluginSpec, BoundPlugin> bound = new ConcurrentHashMap<>();
    private final Map<Object, Object> locks = new ConcurrentHashMap<>();
    /** Empty for work that was seen to read associations. */
    private final Map<Object, Optional<Memo>> settled = new ConcurrentHashMap<>();

    /** Starts with nothing computed. With keys, it takes the similarities that earlier commands kept, and keeps its own. */
    SharedWork(Settings settings, Offers offers, Optional<FitKeys> keys) {
        this.settings = settings;
        this.offers = offers;
        this.keys = keys;
    }

    /** Returns a similarity from the cache, or else computes it, and keeps it if it read no pair. */
    Memo keptOr(Side side, SimilaritySpec similarity, Supplier<Memo> work) {
        Optional<CacheKey> found = keys.flatMap(it -> it.cacheKey(side, similarity));
        if (found.isEmpty()) {
            return work.get();
        }
        CacheKey key = found.get();
        return Cache.standard().find(key, Memo.class).orElseGet(() -> {
            long start = System.nanoTime();
            Memo memo = work.get();
            if (!memo.usage().dependsOnAssociations()) {
                Cache.standard().keep(key, start, () -> memo);
            }
            return memo;
        });
    }

    /** Opens a fold on these training pairs, whose fits may each use this many threads. */
    Fold fold(Associations training, SplitBy splitBy, int threads, Optional<Fold> leakSource) {
        return new Fold(this, training, splitBy, settings.backend().open(threads), leakSource, new StringBuilder());
    }

    /** Opens all of a dataset's pairs. What is to be predicted from them lies in the future. */
    Fold whole(Associations known, int threads) {
        return fold(known, SplitBy.DATES, threads, Optional.empty());
    }

    BoundPlugin bind(Kind kind, PluginSpec spec) {
        return bound.computeIfAbsent(spec, key -> settings.rules().bind(kind, spec.type(), spec.parameters()));
    }

    /**
     * Returns work that holds for every fold, or nothing if each fold must do its own. The first caller finds out which
     * by trying, while the others wait.
     */
    Optional<Memo> settle(Object key, Supplier<Memo> attempt) {
        if (!settled.containsKey(key)) {
            synchronized (locks.computeIfAbsent(key, any -> new Object())) {
                if (!settled.containsKey(key)) {
                    settled.put(
                            key,
                            Optional.of(attempt.get())
                                    .filter(memo -> !memo.usage().dependsOnAssociations()));
                }
            }
        }
        return settled.getOrDefault(key, Optional.empty());
    }
}
