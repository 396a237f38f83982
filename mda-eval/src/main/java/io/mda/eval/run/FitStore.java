package io.mda.eval.run;

import io.mda.cache.Digest;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.FitRecord;
import io.mda.spec.plugin.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The finished fits of a run folder, each under the hash of all that determines it. Which plugins a fit calls is known
 * only afterwards, so each file lists their fingerprints. Where those have changed, the file stays, and the present
 * fingerprints are hashed in to give the next place to look.
 */
record FitStore(RunFolder folder, Registry registry) {
    /** How the names of a fit's files end: its ranks, then what may lie beside them. */
    private static final String RANKS = ".json.gz";

    static final String SCORES = ".tsv";
    static final String LOG = ".log";

    private record StoreSlot(String name, Optional<FitFile> current) {}

    Optional<FitRecord> find(String key) {
        return slot(key).current().map(FitFile::toRecord);
    }

    boolean has(String key) {
        return slot(key).current().isPresent();
    }

    /** Returns a fit's {@link #SCORES} or {@link #LOG}, if it has them. */
    Optional<Path> beside(String key, String ending) {
        StoreSlot slot = slot(key);
        return Optional.of(folder.path().resolve(slot.name() + ending))
                .filter(file -> Files.exists(file)
                        && (ending.equals(LOG) || slot.current().isPresent()));
    }

    /** A program may score otherwise the second time, so new scores replace the ranks too. */
    synchronized void save(String key, FitOutcome.Finished finished) {
        StoreSlot slot = slot(key);
        boolean addsScores = !finished.scores().isEmpty() && beside(key, SCORES).isEmpty();
        if (slot.current().isEmpty() || addsScores) {
            FitRecord fit = finished.fit();
            folder.delete(slot.name() + SCORES);
            folder.write(
                    slot.name() + RANKS,
                    FitFile.of(fit, fingerprints(fit.sources().plugins()))::writeTo);
            replace(slot.name() + LOG, finished.log());
            replace(slot.name() + SCORES, finished.scores());
        }
    }

    synchronized void save(String key, FitOutcome.Failed failed) {
        replace(slot(key).name() + LOG, failed.log());
    }

    private void replace(String name, String text) {
        if (text.isEmpty()) {
            folder.delete(name);
        } else {
            folder.write(name, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        }
    }

    private StoreSlot slot(String firstKey) {
        String key = firstKey;
        while (true) {
            String name = "fits/" + key.substring(0, 2) + "/" + key.substring(2, 40);
            Optional<FitFile> stored = read(folder.path().resolve(name + RANKS));
            Map<String, String> present =
                    stored.map(file -> fingerprints(file.code().keySet())).orElse(Map.of());
            if (stored.isEmpty() || stored.get().code().equals(present)) {
                return new StoreSlot(name, stored);
            }
            key = new Digest().add(key).addValue(present).hex();
        }
    }

    private Map<String, String> fingerprints(Collection<String> plugins) {
        Map<String, String> fingerprints = new TreeMap<>();
        plugins.forEach(id -> fingerprints.put(
                id,
                registry.find(id).map(plugin -> plugin.origin().fingerprint()).orElse("")));
        return fingerprints;
    }

    private static Optional<FitFile> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(FitFile.readFrom(in));
        } catch (IOException damaged) {
            // A power cut can leave a renamed file short. The fit is then made again.
            return Optional.empty();
        }
    }
}
