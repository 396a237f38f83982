package io.mda.eval.summary;

import java.util.OptionalDouble;

/**
 * Two predictors on the same splits: a row of {@code comparisons.tsv}.
 *
 * @param other the other's; the baseline is always this one
 * @param difference the predictor's mean less the other's
 * @param adjustedP after Holm's adjustment within its family; empty if there is no test, or if the one that is ahead may earn no win
 */
public record Comparison(String metric, String predictor, String other, Estimate difference, OptionalDouble adjustedP) {

    boolean involves(String name) {
        return predictor.equals(name) || other.equals(name);
    }

    Comparison adjusted(double p) {
        return new Comparison(metric, predictor, other, difference, OptionalDouble.of(p));
    }
}
