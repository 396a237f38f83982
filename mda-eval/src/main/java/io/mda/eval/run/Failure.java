package io.mda.eval.run;

import io.mda.eval.plan.FitOutcome;

/**
 * A predictor that failed in one trial, and so has no results there.
 *
 * @param dataset its name
 * @param protocol its name
 * @param predictor its name
 * @param repeat of the first fold seen to fail
 * @param fold that fold
 * @param leaked whether only the audit's copy failed
 * @param cause why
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
