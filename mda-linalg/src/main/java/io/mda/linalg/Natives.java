package io.mda.linalg;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** Loads a build of OpenBLAS on first use, or finds out why none loads. */
final class Natives {
    private static final LoadResult OUTCOME = attempt();

    private record LoadResult(@Nullable Routines routines, Optional<String> failure) {}

    private Natives() {}

    /** Returns a sentence that names the cause, if nothing loaded. */
    static Optional<String> failure() {
        return OUTCOME.failure();
    }

    static Routines routines() {
        return Objects.requireNonNull(OUTCOME.routines(), "OpenBLAS did not load");
    }

    private static LoadResult attempt() {
        try {
            Routines routines = load();
            Pointer.free(Pointer.malloc(1));
            return new LoadResult(routines, Optional.empty());
        } catch (IOException | IllegalAccessException | LinkageError | RuntimeException e) {
            String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
            return new LoadResult(
                    null, Optional.of("OpenBLAS does not load on " + system + " (" + rootCause(e) + ")."));
        }
    }

    private static Routines load() throws IOException, IllegalAccessException {
        try {
            return Routines.current();
        } catch (LinkageError e) {
            if (rootCause(e).toString().contains("`GLIBC_")) {
                return OlderLinux.load();
            }
            throw e;
        }
    }

    /** JavaCPP reports its last resort, "no jniopenblas in java.library.path"; what the system said lies beneath. */
    private static Throwable rootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : rootCause(cause);
    }
}
