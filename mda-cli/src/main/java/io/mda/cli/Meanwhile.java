package io.mda.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work that runs on another thread while a command does something else. Closing it gives the work up. */
final class Meanwhile<T> implements AutoCloseable {
    private final FutureTask<T> task;

    Meanwhile(Callable<T> work) {
        task = new FutureTask<>(work);
        Thread thread = new Thread(task, "mda-meanwhile");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for the result, and throws what the work threw. */
    T result() {
        try {
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted.");
        }
    }

    @Override
    public void close() {
        task.cancel(true);
    }
}
