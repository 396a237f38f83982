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
        Optional<Throwable> failure = Natives.FAILURE;
        if (failure.isPresent()) {
            throw new InputException(explain(failure.get()) + " Use --backend ojalgo.", failure.get());
        }
        return new OpenBlas(workers);
    }

    private static String explain(Throwable failure) {
        return "OpenBLAS does not load on " + System.getProperty("os.name") + " " + System.getProperty("os.arch") + " ("
                + failure.getMessage() + ").";
    }

    /** Loads the native library on first use. */
    private static final class Natives {
        static final Optional<Throwable> FAILURE = load();

        private static Optional<Throwable> load() {
            try {
                OpenBlas.load();
                return Optional.empty();
            } catch (LinkageError | RuntimeException e) {
                return Optional.of(e);
            }
        }
    }

    /** Chooses, and warns, once. */
    private static final class Preferred {
        static final Backend BACKEND = choose();

        private static Backend choose() {
            Natives.FAILURE.ifPresent(failure -> LogManager.getLogger(Backend.class)
                    .warn("{} Running on ojAlgo, which is slower.", explain(failure)));
            return Natives.FAILURE.isEmpty() ? OPENBLAS : OJALGO;
        }
    }
}
