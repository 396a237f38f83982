package io.mda.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Elapsed time, less the time that this thread stood in line for a core, which Linux reports. Unlike CPU time it counts
 * sleeping, locks and work handed to other threads; unlike wall time it does not count other programs.
 */
final class Clock {
    private static final Path SCHEDULER = Path.of("/proc/thread-self/schedstat");
    private static final boolean KNOWS_QUEUE = Files.isReadable(SCHEDULER);

    private Clock() {}

    static double seconds() {
        // A wait between the two readings would be in one and not in the other.
        long queued = queuedNanos();
        while (true) {
            long now = System.nanoTime();
            long again = queuedNanos();
            if (again == queued) {
                return (now - queued) / 1e9;
            }
            queued = again;
        }
    }

    private static long queuedNanos() {
        try {
            return KNOWS_QUEUE ? Long.parseLong(Files.readString(SCHEDULER).split(" ")[1]) : 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
