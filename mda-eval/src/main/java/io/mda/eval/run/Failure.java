package io.mda.eval.run;

import io.mda.eval.plan.FitOutcome;

/**
 * A predictor that failed in one trial, and so has no results there.
 *
 * @param repeat of the first fold seen to fail
 * @param fold that fold
 * @param leaked whether only the audit's copy failed
 */
public record Failure(
        String dataset,
        String protocol,
        String predictor,
        int repeat,
        int fold,
        boolean leaked,
        FitOutcome.Failed cause) {
    /** Names the predictor, the fold and the cause. */
    public String message() {
        return predictor + " failed on " + dataset + ", " + protocol + (leaked ? " (leakage audit)" : "") + ", repeat "
                + repeat + ", fold " + fold + ": " + cause.reason();
    }
}
