package io.mda.spec;

import io.mda.api.PredictorSpec;
import io.mda.spec.bind.Binder;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.plugin.Kind;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of a leaderboard, as plain data: a predictor, or one point of its sweep.
 *
 * @param name what the output calls it
 * @param spec the predictor with all its parameters; under tuning, the first point
 * @param tuning how each fold chooses its parameters, if it does
 * @param sweep the study that it is a point of, if any
 */
public record Contestant(
        String name,
        PredictorSpec spec,
        @Nullable Tuning tuning,
        @Nullable Sweep sweep) implements Serializable {
    /**
     * A search on inner folds of the training pairs.
     *
     * @param folds the number of inner folds
     * @param metric the id of the metric to maximise
     * @param points what to try; of equals, the first wins
     */
    public record Tuning(int folds, String metric, Map<String, Object> metricParameters, List<TuningPoint> points)
            implements Serializable {}

    /**
     * One setting of the tuned parameters.
     *
     * @param values each parameter's value, as written
     * @param spec the predictor with those values
     */
    public record TuningPoint(Map<String, String> values, PredictorSpec spec) implements Serializable {}

    /**
     * A place in a sweep.
     *
     * @param study the name that the spec gives the predictor
     * @param point each swept parameter's value, as written
     */
    public record Sweep(String study, Map<String, String> point) implements Serializable {}

    /** Returns every setting that may be fitted. */
    public List<PredictorSpec> specs() {
        return tuning == null
                ? List.of(spec)
                : tuning.points().stream().map(TuningPoint::spec).toList();
    }

    /** Binds every setting, to learn which plugins and files they name. */
    public Binder bind(BindingRules rules) {
        Binder binder = new Binder(rules, Map.of());
        specs().forEach(setting -> binder.plugin(Kind.PREDICTOR, setting.type(), setting.parameters()));
        return binder;
    }

    /** Returns the parameters that are the same in every setting. */
    public Map<String, Object> untuned() {
        Map<String, Object> same = new LinkedHashMap<>(spec.parameters());
        specs().forEach(setting ->
                same.entrySet().retainAll(setting.parameters().entrySet()));
        return same;
    }

    /** Returns the name that the spec gave: the study's, for a point of a sweep. */
    public String listedAs() {
        return sweep == null ? name : sweep.study();
    }
}
