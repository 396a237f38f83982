package io.mda.eval.plan;

import io.mda.eval.engine.Usage;
import io.mda.eval.metric.RankedFit;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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
     * @param metric what was maximised
     * @param score its mean over the inner folds
     */
    public record TunedPoint(Map<String, String> values, String metric, double score) implements Serializable {}

    /**
     * What a fit drew on.
     *
     * @param plugins the ids of those that ran
     * @param similarities those that were used
     * @param notes what was noted
     * @param inflated whether a fixed matrix computed from associations was used
     * @param fixed the keys of the fixed matrices that were used
     * @param unverified those of them that nobody has vouched for
     * @param rebuilt the similarities that were computed from the training pairs
     */
    public record DrewOn(
            List<String> plugins,
            List<String> similarities,
            List<String> notes,
            boolean inflated,
            List<String> fixed,
            List<String> unverified,
            List<String> rebuilt)
            implements Serializable {
        /** Nothing at all. */
        public static final DrewOn NOTHING =
                new DrewOn(List.of(), List.of(), List.of(), false, List.of(), List.of(), List.of());

        /** A fit that an earlier release stored lacks the last three lists. */
        public DrewOn {
            fixed = Objects.requireNonNullElse(fixed, List.of());
            unverified = Objects.requireNonNullElse(unverified, List.of());
            rebuilt = Objects.requireNonNullElse(rebuilt, List.of());
        }

        static DrewOn of(Usage usage) {
            return new DrewOn(
                    usage.plugins(),
                    usage.similarities(),
                    usage.notes(),
                    usage.inflated(),
                    usage.fixed(),
                    usage.unverified(),
                    usage.rebuilt());
        }

        /** Returns what either of two fits drew on. */
        public DrewOn and(DrewOn other) {
            return equals(other)
                    ? this
                    : new DrewOn(
                            union(plugins, other.plugins),
                            union(similarities, other.similarities),
                            union(notes, other.notes),
                            inflated || other.inflated,
                            union(fixed, other.fixed),
                            union(unverified, other.unverified),
                            union(rebuilt, other.rebuilt));
        }

        private static List<String> union(List<String> first, List<String> second) {
            return Stream.concat(first.stream(), second.stream())
                    .distinct()
                    .sorted()
                    .toList();
        }
    }
}
