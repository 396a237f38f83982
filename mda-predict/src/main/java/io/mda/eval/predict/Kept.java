package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.biology.Wording;
import io.mda.eval.Mda;
import io.mda.tables.cache.Cache;
import io.mda.tables.cache.CacheKey;
import io.mda.tables.cache.Waiting;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Keeps what is worked out for one question, for later commands.
 *
 * @param keyOf gives the key of all that the work depends on; where there is none, nothing is kept
 */
record Kept(Mda mda, Function<Mda, Optional<CacheKey>> keyOf) {
    /** Keeps what follows from a dataset with its similarities. */
    static Kept of(Mda mda, Dataset dataset) {
        return new Kept(mda, it -> it.cacheKey(dataset));
    }

    /** Returns the value that is kept for this type and wording, or else does the work. */
    <T extends Serializable> T once(Class<T> type, String doing, Supplier<T> work) {
        Function<Mda, Optional<CacheKey>> full = keyOf.andThen(key -> key.map(it -> it.with(type.getName())
                .with(doing)
                .with(CacheKey.ofCode(List.of(CacheKey.jarOf(Kept.class), CacheKey.jarOf(Wording.class)))
                        .text())));
        // To learn whether OpenBLAS loads takes longer than reading an entry, so one that it made is looked for first.
        return full.apply(mda.withoutFallback())
                .flatMap(key -> Cache.standard().find(key, type))
                .or(() -> full.apply(mda).map(key -> Cache.standard().once(key, type, doing, work)))
                .orElseGet(() -> Waiting.during(doing, work));
    }
}
