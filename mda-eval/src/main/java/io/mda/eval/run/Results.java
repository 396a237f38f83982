package io.mda.eval.run;

import io.mda.eval.plan.Plan;
import io.mda.eval.summary.Board;
import java.nio.file.Path;
import java.util.List;

/**
 * What a run found; the run folder holds the same.
 *
 * @param boards one for each dataset under each protocol
 * @param failures the predictors that have no results somewhere
 * @param computed the fits that this run made, and did not find stored
 */
public record Results(Plan plan, Path folder, List<Board> boards, List<Failure> failures, long computed) {

    /** Returns a predictor's mean of a metric on the first dataset under the first protocol. */
    public double mean(String predictor, String metric) {
        return boards.get(0)
                .score(predictor, metric)
                .orElseThrow(() ->
                        new IllegalArgumentException("There is no " + metric + " for " + predictor + ". Failures: "
                                + failures.stream().map(Failure::message).toList()))
                .mean();
    }
}
