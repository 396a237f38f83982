package io.mda.eval.plan;

import io.mda.eval.folder.DrewOn;
import io.mda.eval.metric.RankedFit;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of one fit. It is small, since it holds ranks and not scores.
 *
 * @param ranked what metrics need of its scores
 * @param seconds the fit with the fold's similarities that it used, shared or not
 * @param trace the objective after each iteration
 * @param diagnostics the predictor's other figures
 * @param choice what tuning chose, if there was any
 * @param sources what it drew on
 */
public record FitRecord(
        RankedFit ranked,
        double seconds,
        List<Double> trace,
        Map<String, Double> diagnostics,
        @Nullable TunedPoint choice,
        DrewOn sources)
        implements Serializable {
    /**
     * The point that tuning chose.
     *
     * @param values each tuned parameter's value
     * @param score its mean over the inner folds
     */
    public record TunedPoint(Map<String, String> values, String metric, double score) implements Serializable {}
}
