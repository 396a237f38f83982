package io.mda.cache;

import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.logging.log4j.LogManager;

/** Says what a user is waiting for, once that takes long. */
public final class Waiting {
    private static final long FIRST_MILLIS = 1000;
    private static final long EVERY_MILLIS = 10_000;
    private static final Set<String> TOLD = ConcurrentHashMap.newKeySet();

    private Waiting() {}

    /** Does some work, and logs what it is after a second, and then every ten. */
    public static <T> T during(String doing, Supplier<T> work) {
        long start = System.nanoTime();
        Timer timer = new Timer(true);
        AtomicBoolean done = new AtomicBoolean();
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        synchronized (timer) {
                            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
                            if (!done.get()) {
                                LogManager.getLogger(Waiting.class)
                                        .info("{}...{}", doing, seconds < 10 ? "" : " " + seconds + " s");
                            }
                        }
                    }
                },
                FIRST_MILLIS,
                EVERY_MILLIS);
        try {
            return work.get();
        } finally {
            // A message under way is finished first, since logging cannot start once the program is ending.
            synchronized (timer) {
                done.set(true);
                timer.cancel();
            }
        }
    }

    static void tellOnce(String message) {
        if (TOLD.add(message)) {
            LogManager.getLogger(Waiting.class).info("{}", message);
        }
    }
}
