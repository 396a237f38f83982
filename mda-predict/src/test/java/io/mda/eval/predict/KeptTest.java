package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Dataset;
import io.mda.api.Entity;
import io.mda.api.Side;
import io.mda.cache.Cache;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptTest {
    @TempDir
    Path folder;

    @AfterEach
    void forget() {
        System.clearProperty("mda.cache");
    }

    /** Makes work slow enough to be kept. */
    private static String slowly(String value) {
        long end = System.nanoTime() + 2 * Cache.standard().worthKeeping().toNanos();
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(1_000_000);
        }
        return value;
    }

    @Test
    void anEntryServesOnlyItsOwnDataBackEndAndQuestion() {
        System.setProperty("mda.cache", folder.toString());
        Dataset dataset = Clinic.dataset("Gout: a b", "Mumps: b");
        Kept kept = Kept.of(Mda.create(), dataset);
        assertThat(kept.once(String.class, List.of("One"), "Working", () -> slowly("first")))
                .isEqualTo("first");
        assertThat(kept.once(String.class, List.of("One"), "In other words", () -> "afresh"))
                .isEqualTo("first");

        assertThat(kept.once(String.class, List.of("Another"), "Working", () -> "afresh"))
                .isEqualTo("afresh");
        for (Kept other : List.of(
                Kept.of(Mda.builder().backend(Backend.OJALGO).build(), dataset),
                Kept.of(Mda.create(), Clinic.with(dataset, Side.DISEASE, Entity.ALIAS, Map.of("Gout", "Mumps"))),
                Kept.of(Mda.create(), Clinic.withSemantic(dataset, Map.of("Gout~Mumps", 0.6))))) {
            assertThat(other.once(String.class, List.of("One"), "Working", () -> "afresh"))
                    .isEqualTo("afresh");
        }
    }
}
