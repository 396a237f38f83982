package io.mda.eval.plan;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Prediction;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.eval.engine.Predictions;
import io.mda.eval.metric.SplitRanker;
import io.mda.spec.Contestant;
import io.mda.spec.bind.BindingRules;
import io.mda.spec.bind.BoundPlugin;
import io.mda.spec.plugin.Kind;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Fits a contestant, choosing its parameters first if it is tuned. It has only a {@link Training}, as a plugin does: to
 * the inner folds an outer test pair is one more candidate.
 */
public final class Tuner {
    private Tuner() {}

    /**
     * A fit, and how its parameters were chosen.
     *
     * @param prediction from all the training pairs
     * @param choice absent without tuning
     */
    public record Fitted(Prediction prediction, FitRecord.@Nullable TunedPoint choice) {}

    /** Tunes, if asked to, and fits. */
    public static Fitted fit(Contestant contestant, Training training, BindingRules rules) {
        Contestant.Tuning tuning = contestant.tuning();
        if (tuning == null) {
            return new Fitted(Predictions.of(training, contestant.spec()), null);
        }
        double[] scores =
                innerScores(tuning, training, rules.bind(Kind.METRIC, tuning.metric(), tuning.metricParameters()));
        int best = 0;
        for (int i = 1; i < scores.length; i++) {
            best = scores[i] > scores[best] ? i : best;
        }
        Contestant.TuningPoint chosen = tuning.points().get(best);
        return new Fitted(
                Predictions.of(training, chosen.spec()),
                new FitRecord.TunedPoint(chosen.values(), tuning.metric(), scores[best]));
    }

    private static double[] innerScores(Contestant.Tuning tuning, Training training, BoundPlugin metric) {
        double[] sums = new double[tuning.points().size()];
        int[] counts = new int[sums.length];
        // Points are the inner loop, so that they share each inner fold's similarities.
        Associations known = training.associations();
        if (tuning.folds() > known.pairs().size()) {
            throw new InputException(tuning.folds() + " folds need as many training pairs to tune on, but there are "
                    + known.pairs().size() + ". Use fewer folds.");
        }
        for (Split split : training.splitBy().inner(known, tuning.folds(), training.random())) {
            Training inner = training.under(split);
            SplitRanker ranker = new SplitRanker(inner.associations(), split);
            for (int i = 0; i < sums.length; i++) {
                OptionalDouble value = ranker.measure(
                        metric, predict(inner, tuning.points().get(i)).scores());
                sums[i] += value.orElse(0);
                counts[i] += value.isPresent() ? 1 : 0;
            }
        }
        for (int i = 0; i < sums.length; i++) {
            if (counts[i] == 0) {
                throw new InputException(
                        "'" + metric.id() + "' is undefined on every inner fold. Tune on another metric.");
            }
            sums[i] /= counts[i];
        }
        return sums;
    }

    private static Prediction predict(Training inner, Contestant.TuningPoint point) {
        try {
            return Predictions.of(inner, point.spec());
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new IllegalStateException("while tuning at " + show(point.values()) + ": " + e, e);
        }
    }

    /** Writes values as {@code l2=4, rank=20}. */
    public static String show(Map<String, String> values) {
        return values.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining(", "));
    }
}
