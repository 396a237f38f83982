package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.tables.Phrases;
import java.util.List;
import java.util.Optional;

/** What the report says of a protocol that ranks against sampled negatives, and not against all candidates. */
final class SampledNegatives {
    /** Ends the name of a metric of the same fits, ranked against all candidates. */
    static final String ALL = "-all";

    private SampledNegatives() {}

    /** Returns where a metric stands among the columns: an all-candidates one goes with its sampled twin. */
    static int place(Manifest.MetricFacts metric, List<Manifest.MetricFacts> metrics) {
        int twin = metrics.stream().map(it -> it.name() + ALL).toList().indexOf(metric.name());
        return twin < 0 ? 2 * metrics.indexOf(metric) : 2 * twin + 1;
    }

    /** Returns what held-out pairs were ranked against, as it stands in a sentence. */
    static String negatives(Manifest.ProtocolFacts protocol) {
        return protocol.parameters().get("negatives") instanceof Number count
                ? Phrases.count(count.longValue(), "unknown pair")
                        + " for each held-out pair, drawn at random from the split's candidates"
                        + " (all, if there were fewer) and the same for all predictors"
                : "the pairs that the given folds label 0";
    }

    static List<Block> explained(Evaluation evaluation) {
        if (!evaluation.sampled()) {
            return List.of();
        }
        String text = "Held-out pairs were ranked against " + negatives(evaluation.protocol())
                + ". Any all-candidates column ranks the same fits with no sampling."
                + both(evaluation, "average-precision")
                        .map(
                                figures -> " The average precision of degree is " + figures
                                        + ". Precision is the share of true pairs among those ranked"
                                        + " above a point, and sampling removes false pairs but no true ones, so it rises though no score has changed.")
                        .orElse("")
                + both(evaluation, "auc")
                        .map(figures ->
                                " AUC compares one true pair with one false pair, so sampling hardly moves it: that of degree is "
                                        + figures + ".")
                        .orElse("")
                + " Whoever picks pairs to test in a laboratory faces all candidates.";
        return List.of(new Block.Paragraph(Block.Tone.CAUTION, text));
    }

    private static Optional<String> both(Evaluation evaluation, String metric) {
        return evaluation
                .meanOf(Evaluation.BASELINE, metric)
                .flatMap(sampled -> evaluation
                        .meanOf(Evaluation.BASELINE, metric + ALL)
                        .map(all -> Words.fixed(sampled, 2) + " among these negatives and " + Words.fixed(all, 2)
                                + " among all candidates"));
    }
}
