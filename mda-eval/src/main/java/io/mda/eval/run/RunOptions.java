package io.mda.eval.run;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.logging.log4j.LogManager;

/**
 * How to run a plan. Start with {@link #into}.
 *
 * @param auditLeakage whether to evaluate again with similarities built before splitting
 * @param runner what runs the tasks
 * @param progress who hears how far the run is
 * @param reporter called with the folder once its tables are written, while no other run can enter it
 * @param resume whether to reuse the latest run's fits of programs that have no {@code watch}
 * @param keepScores whether to write every fit's scores into the run folder
 */
public record RunOptions(
        Path folder,
        boolean auditLeakage,
        TaskRunner runner,
        Progress progress,
        Consumer<Path> reporter,
        boolean resume,
        boolean keepScores) {

    /** Hears of a run's fits, from any thread. */
    public interface Progress {
        /** Says why a program's fits are not reused, or will not be, and what to do. By default it is logged. */
        default void programNote(String explanation) {
            LogManager.getLogger(Run.class).warn(explanation);
        }

        /** Says that from now on, a stopped run keeps all its fits only if the next one is told to resume. */
        default void needsResume() {}

        /** Says how many fits the run has, and how many of them an earlier run left. */
        default void planned(long fits, long stored) {}

        /** Says that more fits have ended, or were dropped after a failure. */
        default void advanced(int fits) {}

        /** Says that no fit is left. */
        default void finished() {}
    }

    /** Runs on this machine's threads, and shows no progress. */
    public static RunOptions into(Path folder) {
        return new RunOptions(folder, false, new LocalRunner(), new Progress() {}, Reporter::installed, false, false);
    }

    /** Adds the leakage audit. */
    public RunOptions auditing() {
        return new RunOptions(folder, true, runner, progress, reporter, resume, keepScores);
    }

    /** Vouches that programs without {@code watch} are as the latest run had them, as {@code --resume} does. */
    public RunOptions resuming() {
        return new RunOptions(folder, auditLeakage, runner, progress, reporter, true, keepScores);
    }

    /** Writes every fit's scores, as {@code --keep-scores} does. */
    public RunOptions keepingScores() {
        return new RunOptions(folder, auditLeakage, runner, progress, reporter, resume, true);
    }
}
