package io.mda.eval.engine;

import io.mda.cache.Digest;
import io.mda.linalg.Backend;
import java.util.List;

/**
 * All that a fit, or a similarity, depends on. The run folder and the cache both store work under the hash of this record,
 * so what is not here must change no result. A file counts by its content and not by its path, and no display name counts.
 *
 * <p>Which plugins a fit calls shows only as it runs. The run folder checks those jars where it stores the fit; the cache adds all that are installed.
 *
 * @param code the checksums of the {@linkplain FitKeys#coreJars jars that any fit runs through}
 * @param associations the checksum of the entities, the pairs and their reports
 * @param matrices the checksum of the fixed similarities and the features
 * @param computed the similarities that the dataset offers to have computed, as plain data
 * @param work what is fitted or computed, as plain data
 * @param files the checksums of the files that the last two read, sorted
 */
record FitInputs(
        List<String> code,
        Backend backend,
        long seed,
        String associations,
        String matrices,
        Object computed,
        Object work,
        List<String> files) {
    String hash() {
        return new Digest().addValue(this).hex();
    }
}
