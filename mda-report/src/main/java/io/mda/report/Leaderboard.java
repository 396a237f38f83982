package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.eval.summary.Finding;
import io.mda.report.Block.Tone;
import io.mda.report.layout.Cell;
import io.mda.report.layout.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Who did best, and who beats the baseline. */
final class Leaderboard {
    private static final String MARKS = "▲ and ▼: better and worse than degree (paired test, Holm-adjusted p < 0.05).";

    private Leaderboard() {}

    static List<Block> of(Evaluation evaluation) {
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
                new Block.Paragraph(Tone.VERDICT, verdict(evaluation)),
                byMetric(
                        evaluation,
                        "leaderboard",
                        "Means with 95% intervals; the best of each column is bold. " + MARKS
                                + referenceMarks(evaluation).map(it -> " " + it).orElse(""),
                        listed,
                        (predictor, metric) -> cell(evaluation, predictor, metric)),
                evaluation.figure(
                        "leaderboard",
                        "Means with 95% intervals. The dashed line is degree, which knows only how many pairs each "
                                + evaluation.dataset().diseaseLabel() + " and "
                                + evaluation.dataset().mirnaLabel() + " has. Intervals may overlap where the paired"
                                + " test still finds a difference.",
                        room -> IntervalChart.draw(evaluation, room),
                        ranked),
                new Block.Folded(
                        "As mean ± standard deviation",
                        List.of(byMetric(
                                evaluation,
                                "mean-sd",
                                "Mean ± standard deviation, over repeats where there are several, else over folds.",
                                ranked,
                                (predictor, metric) -> spread(evaluation, predictor, metric)))));
    }

    private static Optional<String> referenceMarks(Evaluation evaluation) {
        return evaluation.reference().map(name -> "△ and ▽: better and worse than " + name + ", by the same test.");
    }

    /** Returns a table with a row for each predictor and a column for each metric. */
    static Block.Tabular byMetric(
            Evaluation evaluation,
            String kind,
            String caption,
            List<String> predictors,
            BiFunction<String, Manifest.MetricFacts, Cell> cells) {
        List<Manifest.MetricFacts> metrics = evaluation.metrics();
        List<TableColumn> columns = new ArrayList<>(List.of(TableColumn.name("Predictor")));
        metrics.forEach(metric -> columns.add(TableColumn.number(Words.title(metric))));
        List<List<Cell>> rows = new ArrayList<>();
        for (String predictor : predictors) {
            List<Cell> row =
                    new ArrayList<>(List.of(Cell.of(evaluation.label(predictor), role(evaluation, predictor))));
            metrics.forEach(metric -> row.add(cells.apply(predictor, metric)));
            rows.add(row);
        }
        return evaluation.table(kind, caption, columns, rows, predictors);
    }

    private static String role(Evaluation evaluation, String predictor) {
        if (evaluation.failed(predictor)) {
            return "failed";
        }
        if (predictor.equals(Evaluation.BASELINE)) {
            return "baseline";
        }
        boolean tuned = evaluation.run().predictors().stream()
                .anyMatch(it -> it.tuned() && it.name().equals(predictor));
        return tuned ? "tuned" : "";
    }

    private static Cell cell(Evaluation evaluation, String predictor, Manifest.MetricFacts metric) {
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

    private static Cell spread(Evaluation evaluation, String predictor, Manifest.MetricFacts metric) {
        return evaluation
                .summary(predictor, metric)
                .map(it -> Cell.of(Words.score(it.mean())
                        + (it.sd().isPresent() ? " ± " + Words.score(it.sd().getAsDouble()) : "")))
                .orElse(Cell.NONE);
    }

    private static String verdict(Evaluation evaluation) {
        List<String> ranked = evaluation.ranked();
        Manifest.MetricFacts first = evaluation.metrics().get(0);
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
            sentences.add("A sweep's points are not ranked, since the best of them is no estimate.");
        }
        sentences.addAll(evaluation.verdict(Words::phrase));
        return String.join(" ", sentences);
    }

    /** Returns the leading metric of every evaluation in one table. */
    static Block.Tabular overview(Manifest run, List<Evaluation> evaluations) {
        List<TableColumn> columns = new ArrayList<>(List.of(TableColumn.name("Predictor")));
        evaluations.forEach(it -> columns.add(TableColumn.number(it.title()
                + (it.sampled() ? ", sampled negatives: " : ": ")
                + Words.title(it.metrics().get(0)))));
        List<List<Cell>> rows = new ArrayList<>();
        for (Manifest.PredictorFacts predictor : run.contenders()) {
            List<Cell> row = new ArrayList<>(List.of(Cell.of(predictor.name())));
            for (Evaluation evaluation : evaluations) {
                Cell cell =
                        cell(evaluation, predictor.name(), evaluation.metrics().get(0));
                String marks = evaluation.marks(List.of(predictor.name()));
                row.add(Cell.of(cell.text() + marks)
                        .boldIf(cell.bold())
                        .againstBaseline(cell.baseline())
                        .againstReference(cell.reference()));
            }
            rows.add(row);
        }
        List<String> caption = new ArrayList<>(List.of("The first metric of each dataset and protocol.", MARKS));
        evaluations.stream()
                .flatMap(it -> referenceMarks(it).stream())
                .distinct()
                .forEach(caption::add);
        evaluations.stream()
                .flatMap(it -> it.warnings(it.ranked()).stream())
                .filter(warning -> !warning.equals(Evaluation.SYNTHETIC))
                .distinct()
                .forEach(caption::add);
        return new Block.Tabular("overview", String.join(" ", caption), columns, rows);
    }
}
