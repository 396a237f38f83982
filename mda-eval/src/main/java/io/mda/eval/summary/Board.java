package io.mda.eval.summary;

import io.mda.api.Dataset;
import io.mda.eval.folder.Rows;
import io.mda.eval.guard.FixedInput;
import io.mda.eval.metric.Calls;
import io.mda.eval.plan.Design;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Trial;
import io.mda.spec.Spec;
import io.mda.spec.SpecItem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The results of one dataset under one protocol.
 *
 * @param trial the splits
 * @param cards the contestants that finished every split, in the spec's order
 * @param scores by contestant, then by metric
 * @param comparisons by metric
 * @param audit what the leakage audit found, if there was one
 * @param notes on the protocol and on metrics that were left out
 */
public record Board(
        String dataset,
        String protocol,
        Trial trial,
        List<Scorecard> cards,
        List<Rows.Summary> scores,
        List<Comparison> comparisons,
        Audit audit,
        List<String> notes) {

    /** Draws the statistics from the scorecards, and from those of the audit's copies if there was one. */
    public static Board of(Plan plan, Trial trial, List<Scorecard> cards, Optional<List<Scorecard>> leakedCards) {
        Spec spec = plan.spec();
        String dataset = spec.datasets().get(trial.dataset()).name();
        String protocol = spec.protocols().get(trial.protocol()).name();
        Dataset data = plan.datasets().get(trial.dataset());

        List<Rows.Summary> scores = new ArrayList<>();
        List<Comparison> comparisons = new ArrayList<>();

        List<String> notes = new ArrayList<>(trial.notes());
        for (int m = 0; m < plan.metrics().size(); m++) {
            SpecItem metric = plan.metrics().get(m);
            Inference inference = new Inference(trial, data.associations(), cards, m, metric);
            List<Rows.Summary> found = inference.scores(dataset, protocol);
            scores.addAll(found);
            comparisons.addAll(inference.comparisons(spec.against()));
            notes.addAll(inference.notes(trial.design()));
            if (!cards.isEmpty() && (trial.sampled() || !Plan.UNSAMPLED.contains(metric.name()))) {
                gap(metric, trial, found).ifPresent(notes::add);
            }
        }
        if (plan.metrics().stream()
                .map(SpecItem::plugin)
                .anyMatch(it ->
                        it.parameters() instanceof Calls.Threshold && it.plain().isEmpty())) {
            notes.add(
                    "Without a threshold, the top N pairs count as predicted, where N is the number of held-out pairs."
                            + " Sensitivity, ppv and f1 are therefore equal. With 'negatives: 1', accuracy and specificity equal them too, and mcc is twice the accuracy less 1. Set 'threshold' to use a fixed score instead.");
        }
        List<String> order = cards.stream().map(Scorecard::name).toList();
        scores.sort(Comparator.comparingInt(score -> order.indexOf(score.predictor())));
        FixedInput.question(
                        data,
                        key -> cards.stream()
                                .anyMatch(card -> card.sources().unverified().contains(key)))
                .ifPresent(notes::add);
        List<String> metrics = plan.metrics().stream().map(SpecItem::name).toList();
        Audit audit = leakedCards
                .map(leaked -> Audit.of(dataset, protocol, metrics, cards, leaked))
                .orElse(Audit.NONE);
        return new Board(dataset, protocol, trial, cards, scores, comparisons, audit, notes);
    }

    private static Optional<String> gap(SpecItem metric, Trial trial, List<Rows.Summary> found) {
        if (trial.design() == Design.SINGLE_PAIRS && metric.plugin().metric().needsCommonRanking()) {
            return Optional.of(
                    metric.name()
                            + " is left out: it needs one common ranking, but under leave-one-out each test pair is scored by a different model. Use k-fold.");
        }
        if (found.isEmpty()) {
            return Optional.of(
                    metric.name()
                            + " is left out: this protocol leaves no candidates of the kind that it compares with, as for warm-auc when whole diseases are held out.");
        }
        int splits = trial.splits().size();
        return Optional.of(found.get(0).n())
                .filter(n -> n < splits)
                .map(n -> metric.name() + " is the mean over the " + n + " of " + splits
                        + " folds in which it is defined.");
    }

    /** Looks up one predictor's mean of one metric. */
    public Optional<Rows.Summary> score(String predictor, String metric) {
        return scores.stream()
                .filter(score ->
                        score.predictor().equals(predictor) && score.metric().equals(metric))
                .findFirst();
    }
}
