package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Manifest.MetricFacts;
import io.mda.eval.summary.Finding;
import io.mda.report.Block.Tabular;
import io.mda.report.Block.Tone;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Who did best, and who beats the baseline. */
record Leaderboard(Evaluation evaluation) {
    private static final String MARKS = "▲ and ▼: better and worse than degree (paired test, Holm-adjusted p < 0.05).";

    List<Block> of() {
        List<String> ranked = evaluation.ranked();
        if (ranked.isEmpty()) {
            return List.of(new Block.Paragraph(Tone.CAUTION, "No predictor has results here."));
        }
        List<String> listed = new ArrayList<>(ranked);
        evaluation.run().contenders().stream()
                .map(Manifest.PredictorFacts::name)
                .filter(name -> !ranked.contains(name))
                .forEach(listed::add);
        return List.of(
                new Block.Paragraph(Tone.VERDICT, verdict()),
                byMetric(
                        "leaderboard",
                        "Means with 95% intervals; the best of each column is bold. " + MARKS
                                + referenceMarks().map(it -> " " + it).orElse(""),
                        listed,
                        (predictor, metric) -> cell(predictor, metric)),
                evaluation.figure(
                        "leaderboard",
                        "Means with 95% intervals. The dashed line is degree, which knows only how many pairs each "
                                + evaluation.dataset().diseaseLabel() + " and "
                                + evaluation.dataset().mirnaLabel() + " has. Intervals may overlap where the paired"
                                + " test still finds a difference.",
                        room -> IntervalChart.of(evaluation).draw(room),
                        ranked),
                new Block.Folded(
                        "As mean ± standard deviation",
                        List.of(byMetric(
                                "mean-sd",
                                "Mean ± standard deviation, over repeats where there are several, else over folds.",
                                ranked,
                                (predictor, metric) -> spread(predictor, metric)))));
    }

    private Optional<String> referenceMarks() {
        return evaluation.reference().map(name -> "△ and ▽: better and worse than " + name + ", by the same test.");
    }

    /** Returns a table with a row for each predictor and a column for each metric. */
    Tabular byMetric(
            String kind, String caption, List<String> predictors, BiFunction<String, MetricFacts, Cell> cells) {
        ShownTable.Builder<String> table = new ShownTable.Builder<>(predictors)
                .name("Predictor", name -> Cell.of(evaluation.label(name), role(name)));
        evaluation.metrics().forEach(metric -> table.number(Words.title(metric), name -> cells.apply(name, metric)));
        return evaluation.table(kind, caption, table, predictors);
    }

    private String role(String predictor) {
        if (evaluation.failed(predictor)) {
            return "failed";
        }
        if (predictor.equals(Evaluation.BASELINE)) {
            return "baseline";
        }
        return evaluation.run().predictor(predictor).orElseThrow().tuned() ? "tuned" : "";
    }

    private Cell cell(String predictor, MetricFacts metric) {
        return evaluation
                .mean(predictor, metric)
                .map(mean -> Cell.of(Words.score(mean.value()), mean.interval())
                        .boldIf(evaluation.run().contenders().stream()
                                .flatMap(other -> evaluation.mean(other.name(), metric).stream())
                                .allMatch(other -> other.value() <= mean.value()))
                        .againstBaseline(evaluation.finding(predictor, Evaluation.BASELINE, metric))
                        .againstReference(evaluation
                                .reference()
                                .map(name -> evaluation.finding(predictor, name, metric))
                                .orElse(Finding.UNTESTED)))
                .orElse(Cell.NONE);
    }

    private Cell spread(String predictor, MetricFacts metric) {
        return evaluation
                .summary(predictor, metric)
                .map(it -> Cell.of(Words.score(it.mean())
                        + (it.sd().isPresent() ? " ± " + Words.score(it.sd().getAsDouble()) : "")))
                .orElse(Cell.NONE);
    }

    private String verdict() {
        List<String> ranked = evaluation.ranked();
        MetricFacts first = evaluation.metrics().get(0);
        List<String> sentences = new ArrayList<>();
        List<Study> studies = Study.all(evaluation);
        String lead = studies.isEmpty()
                ? "Highest " + Words.phrase(first) + ": "
                : ranked.size() == 1
                        ? Words.title(first) + " of "
                        : "Highest " + Words.phrase(first) + " outside the sweeps: ";
        evaluation.mean(ranked.get(0), first).ifPresent(mean -> {
            sentences.add(lead + evaluation.label(ranked.get(0))
                    + (studies.isEmpty() || ranked.size() > 1 ? ", " : ": ") + Words.score(mean.value())
                    + evaluation.cautions(ranked.get(0)).stream()
                            .findFirst()
                            .map(caution -> ", which " + caution.claim())
                            .orElse("")
                    + ".");
            studies.forEach(study -> sentences.add(study.standing(first, mean.value())));
        });
        if (!studies.isEmpty()) {
            sentences.add(
                    "The settings of a sweep are not ranked: the best was picked on the test pairs, so its score is too optimistic.");
        }
        sentences.addAll(evaluation.verdict(Words::phrase));
        return String.join(" ", sentences);
    }

    /** Returns the leading metric of every evaluation in one table. */
    static Tabular overview(Manifest run, List<Evaluation> evaluations) {
        ShownTable.Builder<Manifest.PredictorFacts> table =
                new ShownTable.Builder<>(run.contenders()).name("Predictor", it -> Cell.of(it.name()));
        for (Evaluation evaluation : evaluations) {
            MetricFacts first = evaluation.metrics().get(0);
            table.number(
                    evaluation.title() + (evaluation.sampled() ? ", sampled negatives: " : ": ") + Words.title(first),
                    it -> {
                        Cell cell = new Leaderboard(evaluation).cell(it.name(), first);
                        return Cell.of(cell.text() + evaluation.marks(List.of(it.name())))
                                .boldIf(cell.bold())
                                .againstBaseline(cell.baseline())
                                .againstReference(cell.reference());
                    });
        }
        List<String> caption = new ArrayList<>(List.of("The first metric of each dataset and protocol.", MARKS));
        evaluations.stream()
                .flatMap(it -> new Leaderboard(it).referenceMarks().stream())
                .distinct()
                .forEach(caption::add);
        evaluations.stream()
                .flatMap(it -> it.warnings(it.ranked()).stream())
                .filter(warning -> !warning.equals(Evaluation.SYNTHETIC))
                .distinct()
                .forEach(caption::add);
        return new Tabular("overview", String.join(" ", caption), table);
    }
}
