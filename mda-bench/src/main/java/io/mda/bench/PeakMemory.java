package io.mda.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/** Watches the most memory that this JVM's child processes hold at once. Only Linux tells, and only while a process lives. */
final class PeakMemory implements AutoCloseable {
    private static final Pattern HIGH_WATER = Pattern.compile("VmHWM:\\s*(\\d+) kB");
    private static final long EVERY_MILLIS = 5;

    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong kilobytes = new AtomicLong();

    private PeakMemory() {}

    @SuppressWarnings("FutureReturnValueIgnored") // Closing ends it, and a look cannot fail.
    static PeakMemory ofChildren() {
        PeakMemory peak = new PeakMemory();
        peak.watcher.scheduleWithFixedDelay(peak::look, 0, EVERY_MILLIS, TimeUnit.MILLISECONDS);
        return peak;
    }

    private void look() {
        kilobytes.accumulateAndGet(
                ProcessHandle.current()
                        .descendants()
                        .mapToLong(PeakMemory::highWater)
                        .sum(),
                Math::max);
    }

    private static long highWater(ProcessHandle process) {
        // Until a child has started its program, it shares the JVM's memory.
        if (process.info()
                .arguments()
                .map(List::of)
                .equals(ProcessHandle.current().info().arguments().map(List::of))) {
            return 0;
        }
        try {
            return HIGH_WATER
                    .matcher(Files.readString(
                            Path.of("/proc", Long.toString(process.pid()), "status"), StandardCharsets.ISO_8859_1))
                    .results()
                    .mapToLong(found -> Long.parseLong(found.group(1)))
                    .sum();
        } catch (IOException e) {
            // It has ended, or this is not Linux.
            return 0;
        }
    }

    /** Returns the peak, if any process was seen. */
    OptionalDouble bytes() {
        return kilobytes.get() == 0 ? OptionalDouble.empty() : OptionalDouble.of(1024.0 * kilobytes.get());
    }

    @Override
    public void close() {
        watcher.shutdownNow();
    }
}
