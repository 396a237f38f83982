package io.mda.eval.run;

import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import java.util.List;

/** A way to run tasks: on this machine's threads, or on a cluster. Where results go is not its concern. */
public interface TaskRunner {
    /** Takes results as they come, from any thread. */
    interface Sink {
        /** Returns the task without the contestants that have already failed in its trial. */
        Task stillWanted(Task task);

        /** Stores a fit, or records a failure. Of the task, only the contestants may differ from what was handed out. */
        void accept(Task task, FitOutcome outcome);
    }

    /** Runs every task with {@link Plan#job()}, and returns when the sink has had every outcome. */
    void run(Plan plan, List<Task> tasks, Sink sink);
}
