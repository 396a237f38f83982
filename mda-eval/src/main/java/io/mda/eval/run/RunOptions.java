package io.mda.eval.run;

import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * How to run a plan. Start with {@link #into}.
 *
 * @param folder the run folder
 * @param auditLeakage whether to evaluate again with similarities built before splitting
 * @param runner what runs the tasks
 * @param progress who hears how far the run is
 * @param reporter called with the folder once its tables are written, while no other run can enter it
 */
public record RunOptions(
        Path folder, boolean auditLeakage, TaskRunner runner, Progress progress, Consumer<Path> reporter) {
    /** Hears of a run's fits, from any thread. */
    public interface Progress {
        /** Says how many fits the run has, and how many of them an earlier run left. */
        default void planned(long fits, long stored) {}

        /** Says that more fits have ended, or were dropped after a failure. */
        default void advanced(int fits) {}

        /** Says that no fit is left. */
        default void finished() {}
    }

    /** Runs on this machine's threads, in silence. */
    public static RunOptions into(Path folder) {
        return new RunOptions(folder, false, new LocalRunner(), new Progress() {}, written -> {});
    }

    /** Adds the leakage audit. */
    public RunOptions auditing() {
        return new RunOptions(folder, true, runner, progress, reporter);
    }
}
