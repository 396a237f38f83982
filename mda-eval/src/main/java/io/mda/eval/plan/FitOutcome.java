package io.mda.eval.plan;

import java.io.Serializable;

/** How one fit of a task ended. */
public sealed interface FitOutcome extends Serializable {
    /** Returns the contestant's place in the spec. */
    int contestant();

    /** Returns what the fit logged, such as a program's output; mostly nothing. */
    String log();

    /**
     * A finished fit.
     *
     * @param contestant its place in the spec
     * @param fit what is kept of it
     * @param scores a table with names, if the task keeps scores; else empty
     */
    record Finished(int contestant, FitRecord fit, String scores, String log) implements FitOutcome {}

    /**
     * A fit that threw, or returned scores that cannot be ranked. It is text, so it needs none of a plugin's classes.
     *
     * @param contestant its place in the spec
     * @param reason one line
     * @param stackTrace for {@code --verbose}
     * @param badInput whether the fault lies in what the user gave
     */
    record Failed(int contestant, String reason, String stackTrace, boolean badInput, String log)
            implements FitOutcome {}
}
