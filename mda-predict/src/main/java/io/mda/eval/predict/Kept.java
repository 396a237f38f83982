package io.mda.eval.predict;

import io.mda.biology.Wording;
import io.mda.tables.cache.Cache;
import io.mda.tables.cache.CacheKey;
import io.mda.tables.cache.Waiting;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Keeps what is worked out for one question, for later commands. */
final class Kept {
    private Kept() {}

    /** Returns the value of this type that is kept under a key, or else does the work. Without a key nothing is kept. */
    static <T extends Serializable> T under(Optional<CacheKey> key, Class<T> type, String doing, Supplier<T> work) {
        return key.map(it -> it.with(type.getName())
                        .with(CacheKey.ofCode(List.of(CacheKey.jarOf(Kept.class), CacheKey.jarOf(Wording.class)))
                                .text()))
                .map(it -> Cache.standard().once(it, type, doing, work))
                .orElseGet(() -> Waiting.during(doing, work));
    }
}
