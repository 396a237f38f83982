package io.mda.eval.summary;

import io.mda.eval.folder.Caution;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says how the predictors of one leaderboard stand against {@code degree}, in the terminal and in the report alike. */
public final class Verdict {
    private final Map<Caution, List<String>> cautioned = new EnumMap<>(Caution.class);
    private final Map<String, List<Caution>> cautionsOf = new HashMap<>();
    private final Map<Finding, Map<String, List<String>>> metricsByPredictor = new EnumMap<>(Finding.class);
    private final Map<String, List<String>> lostByStudy = new LinkedHashMap<>();
    private final Map<String, List<String>> unprovenByStudy = new LinkedHashMap<>();

    /**
     * A predictor less {@code degree}.
     *
     * @param low the lower end of the 95% interval, if there is one
     * @param high its upper end
     */
    public record Gain(double difference, OptionalDouble low, OptionalDouble high, Finding finding) {
        private String show() {
            return String.format(Locale.ROOT, "%+.4f", difference)
                    + (low.isPresent() && high.isPresent()
                            ? String.format(Locale.ROOT, " [%+.4f to %+.4f]", low.getAsDouble(), high.getAsDouble())
                            : "");
        }
    }

    /** Adds the reasons not to take a predictor's result at face value. They come before its comparisons. */
    public void caution(String predictor, List<Caution> cautions) {
        cautionsOf.put(predictor, cautions);
        cautions.forEach(caution ->
                cautioned.computeIfAbsent(caution, any -> new ArrayList<>()).add(predictor));
    }

    /**
     * Adds one comparison with {@code degree}.
     *
     * @param byStudy under {@code k-fold}, the same comparison under {@code by-study}, if that was run
     */
    public void add(String predictor, String metric, Gain gain, Optional<Gain> byStudy) {
        boolean noWin =
                gain.difference() > 0 && !Caution.mayBeat(cautionsOf.getOrDefault(predictor, List.of()), List.of());
        Finding finding = noWin ? Finding.UNCLEAR : gain.finding();
        add(predictor, metric, metricsByPredictor.computeIfAbsent(finding, any -> new LinkedHashMap<>()));
        // A gain is lost only if the whole interval says so. Otherwise the data cannot tell.
        byStudy.filter(other -> finding == Finding.BETTER && other.finding() != Finding.BETTER)
                .ifPresent(other -> add(
                        predictor,
                        metric + " " + other.show(),
                        other.high().orElse(1) <= 0 ? lostByStudy : unprovenByStudy));
    }

    private static void add(String predictor, String metric, Map<String, List<String>> to) {
        to.computeIfAbsent(predictor, any -> new ArrayList<>()).add(metric);
    }

    /** Returns the sentences; none if nothing was compared and nothing is in doubt. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        cautioned.forEach((caution, predictors) -> sentences.add(caution.sentence(predictors)));
        Optional<String> wins = listed(metricsByPredictor.get(Finding.BETTER), "Beats degree");
        if (wins.isPresent() || !Set.of(Finding.UNTESTED).containsAll(metricsByPredictor.keySet())) {
            sentences.add(wins.orElse("No predictor is shown to beat degree."));
        }
        listed(
                        unprovenByStudy,
                        "With whole studies held out, these gains are unproven (difference, and its 95% interval before adjustment)")
                .ifPresent(sentences::add);
        listed(lostByStudy, "Does not survive holding out whole studies").ifPresent(sentences::add);
        listed(metricsByPredictor.get(Finding.WORSE), "Worse than degree").ifPresent(sentences::add);
        listed(metricsByPredictor.get(Finding.UNTESTED), "Too little to test").ifPresent(sentences::add);
        return sentences;
    }

    private static Optional<String> listed(@Nullable Map<String, List<String>> byPredictor, String lead) {
        return Optional.ofNullable(byPredictor)
                .filter(found -> !found.isEmpty())
                .map(found -> {
                    Map<List<String>, List<String>> alike = new LinkedHashMap<>();
                    found.forEach((predictor, metrics) -> alike.computeIfAbsent(metrics, any -> new ArrayList<>())
                            .add(predictor));
                    return alike.entrySet().stream()
                            .map(group -> String.join(", ", group.getValue()) + " (" + String.join(", ", group.getKey())
                                    + ")")
                            .collect(Collectors.joining("; ", lead + ": ", "."));
                });
    }
}
