package io.mda.linalg;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a loop on the calling thread and on as many helpers as are free. A loop never waits for a helper to come free,
 * so nested loops cannot deadlock; and it never returns while a helper is in its body, so native memory can be freed.
 */
final class Workers {
    private static final ExecutorService POOL = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "mda-algebra");
        thread.setDaemon(true);
        return thread;
    });

    private final Semaphore free;

    Workers(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
        free = new Semaphore(threads - 1);
    }

    void forEach(int count, IntConsumer body) {
        if (count < 2 || free.availablePermits() == 0) {
            for (int i = 0; i < count; i++) {
                body.accept(i);
            }
            return;
        }
        Loop loop = new Loop(count, body);
        int helpers = 0;
        try {
            while (helpers < count - 1 && free.tryAcquire()) {
                helpers++;
                POOL.execute(loop::help);
            }
            loop.work();
        } finally {
            loop.awaitHelpers();
            free.release(helpers);
        }
        loop.rethrow();
    }

    private static final class Loop {
        private final int count;
        private final IntConsumer body;
        private final AtomicInteger next = new AtomicInteger();
        private final List<Thread> helping = new ArrayList<>();
        private int failedAt = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Loop(int count, IntConsumer body) {
            this.count = count;
            this.body = body;
        }

        void work() {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    body.accept(i);
                } catch (RuntimeException | Error e) {
                    fail(i, e);
                }
            }
        }

        void help() {
            synchronized (this) {
                helping.add(Thread.currentThread());
            }
            try {
                work();
            } finally {
                synchronized (this) {
                    helping.remove(Thread.currentThread());
                    notifyAll();
                }
            }
        }

        /** Keeps the failure of the lowest index, which is the one that a single thread would meet. */
        private synchronized void fail(int index, Throwable cause) {
            next.set(count);
            if (index < failedAt) {
                failedAt = index;
                failure = cause;
            }
        }

        /** An interrupt is passed on to the helpers, so that a solver running on one of them stops too. */
        synchronized void awaitHelpers() {
            next.set(count);
            boolean interrupted = false;
            while (!helping.isEmpty()) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                    helping.forEach(Thread::interrupt);
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }

        synchronized void rethrow() {
            if (failure instanceof RuntimeException e) {
                throw e;
            }
            if (failure instanceof Error e) {
                throw e;
            }
        }
    }
}
