package io.mda.report;

import io.mda.api.About;
import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Rows.Leak;
import io.mda.eval.summary.Finding;
import io.mda.eval.summary.Literature;
import io.mda.report.HeatMap.Tile;
import io.mda.report.Measurements.ShownDifference;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** Sets results against each other, against the literature, and against the same fits with a leak. */
record Comparisons(Evaluation evaluation) {
    List<Block> paired() {
        List<String> ranked = evaluation.ranked();
        List<Block> blocks = new ArrayList<>(against(Evaluation.BASELINE, "▲ and ▼", Cell::againstBaseline));
        evaluation.reference().ifPresent(name -> blocks.addAll(against(name, "△ and ▽", Cell::againstReference)));
        if (ranked.size() > 2) {
            blocks.add(new Block.Folded(
                    "Every pair of predictors",
                    evaluation.metrics().stream()
                            .map(metric -> allPairs(ranked, metric))
                            .toList()));
        }
        return blocks;
    }

    private List<Block> against(String other, String marks, BiFunction<Cell, Finding, Cell> marking) {
        List<String> rivals = evaluation.ranked().stream()
                .filter(predictor -> evaluation.metrics().stream()
                        .anyMatch(metric ->
                                evaluation.comparison(predictor, other, metric).isPresent()))
                .toList();
        if (rivals.isEmpty()) {
            return List.of();
        }
        Block table = new Leaderboard(evaluation)
                .byMetric(
                        "against-" + other,
                        "Each predictor minus " + evaluation.label(other)
                                + " on the same held-out pairs, with the 95% interval (not adjusted) and p (Holm-adjusted over "
                                + (evaluation.run().statistics() == 0 ? "all pairs of predictors" : "each column")
                                + "). "
                                + marks
                                + ": p < 0.05. No p-value is given where the better result is marked †, ? or !, because it may have seen the test pairs.",
                        rivals,
                        (predictor, metric) -> evaluation
                                .comparison(predictor, other, metric)
                                .map(it -> marking.apply(cell(it), it.finding()))
                                .orElse(Cell.NONE));
        return List.of(new Block.Section("Against " + other, List.of(table)));
    }

    private static Cell cell(ShownDifference comparison) {
        String p = comparison.p().isPresent() ? Words.probability(comparison.p().getAsDouble()) : "";
        return Cell.of(
                Words.signed(comparison.difference().value()),
                (comparison.difference().interval() + "\n" + p).strip());
    }

    private Block allPairs(List<String> ranked, Manifest.MetricFacts metric) {
        List<String> labels = ranked.stream().map(evaluation::label).toList();
        List<String> shortened = evaluation.labels(ranked, Svg.LONGEST_LABEL);
        DoubleFunction<Svg> drawing = room -> {
            HeatMap map = new HeatMap("predictor", shortened, "minus", shortened, room);
            Svg svg = new Svg(Math.max(map.width(), 1.1 * Svg.widthOf(Words.title(metric))), map.height());
            map.draw(
                    svg,
                    0,
                    0,
                    List.of(Words.title(metric)),
                    (row, column) -> evaluation
                            .comparison(ranked.get(row), ranked.get(column), metric)
                            .map(it -> tile(it, labels.get(row) + " minus " + labels.get(column))));
            return svg;
        };
        return evaluation.figure(
                "pairs-" + metric.name(),
                Words.title(metric) + " of the row minus that of the column. Blue is better and orange is worse"
                        + " (Holm-adjusted p < 0.05); grey shows no clear difference.",
                drawing,
                ranked);
    }

    private static Tile tile(ShownDifference comparison, String what) {
        String text = Words.signed(comparison.difference().value());
        String tip = what + ": " + text + " " + comparison.evidence();
        return switch (comparison.finding()) {
            case BETTER -> new Tile(text, "#0b67a3", "white", tip);
            case WORSE -> new Tile(text, "#f5b889", "black", tip);
            case UNCLEAR, UNTESTED -> new Tile(text, Svg.PANEL, Svg.FAINT, tip);
        };
    }

    List<Block> published() {
        record Claimed(String predictor, Manifest.MetricFacts metric, ShownValue measured, About.Published figure) {}
        List<Claimed> rows = new ArrayList<>();
        for (Manifest.PredictorFacts predictor : evaluation.run().contenders()) {
            for (Manifest.MetricFacts metric : evaluation.metrics()) {
                Optional<ShownValue> measured = evaluation.mean(predictor.name(), metric);
                Optional<About.Published> figure = evaluation.published(predictor, metric);
                if (figure.isPresent() && measured.isPresent()) {
                    rows.add(new Claimed(predictor.name(), metric, measured.get(), figure.get()));
                }
            }
        }
        if (rows.isEmpty()) {
            return List.of();
        }
        return List.of(evaluation.table(
                "published",
                "Measured here, with the 95% interval, beside what the literature reports for "
                        + evaluation.protocolInLiterature() + " cross-validation. The papers' splits, inputs and"
                        + " parameters may differ from this run's.",
                new ShownTable.Builder<>(rows)
                        .name("Predictor", it -> Cell.of(evaluation.label(it.predictor)))
                        .name("Metric", it -> Cell.of(Words.title(it.metric)))
                        .number("Measured", it -> Cell.of(Words.score(it.measured.value()), it.measured.interval()))
                        .number("Published", it -> Cell.of(Words.score(it.figure.value())))
                        .number(
                                "Measured − published",
                                it -> Cell.of(Words.signed(it.measured.value() - it.figure.value())))
                        .prose("Published in", it -> Cell.of(Literature.source(it.figure))),
                rows.stream().map(Claimed::predictor).toList()));
    }

    List<Block> leakage() {
        List<String> audited = evaluation.run().predictors().stream()
                .map(Manifest.PredictorFacts::name)
                .filter(predictor -> evaluation.metrics().stream()
                        .anyMatch(metric -> leak(predictor, metric).isPresent()))
                .toList();
        List<Block> notAudited = Block.items(Block.Tone.CAUTION, notAudited());
        if (audited.isEmpty()) {
            return notAudited;
        }
        List<Block> blocks = List.of(
                new Block.Paragraph(
                        Block.Tone.CAUTION,
                        "The leaked figures are wrong on purpose: their similarities were built before splitting, so"
                                + " they saw the held-out pairs. They show what that mistake does, and are used nowhere"
                                + " else in this report. The audit covers only the similarities that mda rebuilds for each fold."),
                new Leaderboard(evaluation)
                        .byMetric(
                                "leakage",
                                "Leakage audit: the change when similarities are built before splitting, with the figure as run →"
                                        + " the leaked one. A leaked figure is no estimate of performance.",
                                audited,
                                (predictor, metric) -> leak(predictor, metric)
                                        .map(it -> Cell.of(
                                                Words.signed(it.inflation()),
                                                Words.score(it.honest()) + " → " + Words.score(it.leaked())))
                                        .orElse(Cell.NONE)));
        return Stream.concat(blocks.stream(), notAudited.stream()).toList();
    }

    private Optional<Leak> leak(String predictor, Manifest.MetricFacts metric) {
        return evaluation.measured().leaks().first(evaluation, predictor, metric.name());
    }

    List<String> notAudited() {
        return evaluation.results().stream()
                .filter(result -> !result.notAudited().isEmpty())
                .map(result -> result.predictor() + " is not audited: " + result.notAudited() + ".")
                .toList();
    }
}
