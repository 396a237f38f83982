package io.mda.linalg;

import io.mda.api.Algebra;
import io.mda.api.InputException;
import java.util.Locale;
import java.util.Optional;
import org.apache.logging.log4j.LogManager;

/** The library that does the dense linear algebra. */
public enum Backend {
    /** Native and tuned; there for Linux, macOS and Windows. */
    OPENBLAS,
    /** Pure Java, and several times slower. */
    OJALGO;

    /** Returns OpenBLAS, or ojAlgo with one warning where OpenBLAS does not load. */
    public static Backend preferred() {
        return Preferred.BACKEND;
    }

    /** Returns the name that {@code --backend} takes. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns an algebra that any number of threads may share, and that needs no closing.
     *
     * @param threads how many may work on one call; no result depends on it
     * @throws InputException if this back end does not load here
     */
    public Algebra open(int threads) {
        Workers workers = new Workers(threads);
        if (this == OJALGO) {
            return new OjAlgo(workers);
        }
        Optional<String> failure = Natives.failure();
        if (failure.isPresent()) {
            throw new InputException(failure.get() + " Use --backend ojalgo.");
        }
        return new OpenBlas(workers);
    }

    /** Chooses, and warns, once. */
    private static final class Preferred {
        static final Backend BACKEND = choose();

        private static Backend choose() {
            Optional<String> failed = Natives.failure();
            failed.ifPresent(failure ->
                    LogManager.getLogger(Backend.class).warn("{} Running on ojAlgo, which is slower.", failure));
            return failed.isEmpty() ? OPENBLAS : OJALGO;
        }
    }
}
