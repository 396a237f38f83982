package io.mda.eval.predict;

import io.mda.api.Dataset;
import io.mda.biology.Resolver;
import io.mda.cache.Cache;
import io.mda.cache.CacheKey;
import io.mda.cache.Waiting;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Keeps what is worked out for one question, for later commands. */
final class Kept {
    private final Mda mda;
    private final Function<Mda, Optional<CacheKey>> keyOf;

    /** A key reads all of a dataset's matrices, so each is made once. */
    private final Map<Backend, Optional<CacheKey>> keys = new EnumMap<>(Backend.class);

    /** Takes what gives the key of all that the work depends on. Where there is none, nothing is kept. */
    Kept(Mda mda, Function<Mda, Optional<CacheKey>> keyOf) {
        this.mda = mda;
        this.keyOf = keyOf;
    }

    /** Keeps what follows from a dataset with its similarities. */
    static Kept of(Mda mda, Dataset dataset) {
        return new Kept(mda, it -> it.cacheKey(dataset));
    }

    /** Returns the value that is kept for this type and these further parts of its key, or else does the work. The user is told what it is doing if it is slow. */
    <T extends Serializable> T once(Class<T> type, List<?> parts, String doing, Supplier<T> work) {
        // To learn whether OpenBLAS loads takes longer than reading an entry, so one that it made is looked for first.
        return key(mda.withoutFallback(), type, parts)
                .flatMap(key -> Cache.standard().find(key, type))
                .or(() -> key(mda, type, parts).map(key -> Cache.standard().once(key, type, doing, work)))
                .orElseGet(() -> Waiting.during(doing, work));
    }

    private Optional<CacheKey> key(Mda under, Class<?> type, List<?> parts) {
        CacheKey code = CacheKey.ofCode(List.of(CacheKey.jarOf(Kept.class), CacheKey.jarOf(Resolver.class)));
        return keys.computeIfAbsent(under.settings().backend(), any -> keyOf.apply(under))
                .map(key -> key.with(type.getName()).with(parts).with(code.text()));
    }
}
