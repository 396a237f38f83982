package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.report.Measurements.Point;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** For each sweep of a protocol on each dataset, every predictor's results from one point to the next. */
final class ProtocolSweeps {
    private ProtocolSweeps() {}

    static List<Block> of(List<Evaluation> evaluations) {
        return sweeps(evaluations).stream()
                .flatMap(points -> blocks(points).stream())
                .toList();
    }

    /** Returns the points of each sweep on each dataset, in the order of their levels if those are numbers. */
    static List<List<Evaluation>> sweeps(List<Evaluation> evaluations) {
        return evaluations.stream()
                .filter(it -> it.protocol().sweep().isPresent() && !it.ranked().isEmpty())
                .collect(Collectors.groupingBy(
                        it -> List.of(it.dataset().name(), sweep(it).study()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(listed -> isNumeric(listed)
                        ? listed.stream()
                                .sorted(Comparator.comparingDouble(point -> Double.parseDouble(level(point))))
                                .toList()
                        : listed)
                .toList();
    }

    private static boolean isNumeric(List<Evaluation> points) {
        return points.stream().allMatch(point -> level(point).matches("\\d*\\.?\\d+"));
    }

    /** Names the dataset and the protocol. */
    static String title(Evaluation point) {
        return Words.label(point.dataset()) + ", " + sweep(point).study();
    }

    /** Names what is swept. */
    static String keys(Evaluation point) {
        return String.join(", ", sweep(point).point().keySet());
    }

    /** Returns the metrics that any point has, in the spec's order. */
    static List<Manifest.MetricFacts> metrics(List<Evaluation> points) {
        return points.get(0).run().metrics().stream()
                .filter(metric ->
                        points.stream().anyMatch(point -> point.metrics().contains(metric)))
                .toList();
    }

    static List<String> predictors(List<Evaluation> points) {
        return points.stream()
                .flatMap(point -> point.ranked().stream())
                .distinct()
                .toList();
    }

    /** Warns of noise, in a sentence that goes wherever its figures do. Empty without noise. */
    static String onNoise(List<Evaluation> points) {
        return points.stream().anyMatch(point -> point.protocol().disturbance().get(1) > 0)
                ? " The test does not rank against the false pairs, which makes it easier than without noise: compare only levels of noise within one sweep, and at one train-share."
                : "";
    }

    private static Manifest.SweepFacts sweep(Evaluation point) {
        return point.protocol().sweep().orElseThrow();
    }

    static String level(Evaluation point) {
        return String.join(", ", sweep(point).point().values());
    }

    private static List<Block> blocks(List<Evaluation> points) {
        boolean numeric = isNumeric(points);
        ToDoubleFunction<Evaluation> place =
                point -> numeric ? Double.parseDouble(level(point)) : points.indexOf(point);
        Evaluation first = points.get(0);
        String keys = keys(first);
        String title = title(first);
        Axis horizontal = numeric
                ? Axis.covering(keys, points.stream().mapToDouble(place), 5)
                : Axis.categories(
                        keys, points.stream().map(ProtocolSweeps::level).toList(), LineChart.SIZE);
        List<String> predictors = predictors(points);
        List<LineChart.Panel> panels = new ArrayList<>();
        List<Block> tables = new ArrayList<>();
        for (Manifest.MetricFacts metric : metrics(points)) {
            Function<String, List<Point>> line = name -> points.stream()
                    .flatMap(point -> point.mean(name, metric).stream()
                            .map(mean -> new Point(place.applyAsDouble(point), mean.value())))
                    .toList();
            panels.add(new LineChart.Panel(
                    "",
                    horizontal,
                    Axis.covering(
                            Words.title(metric),
                            predictors.stream()
                                    .flatMap(name -> line.apply(name).stream())
                                    .mapToDouble(Point::y),
                            5),
                    line,
                    true));
            ShownTable.Builder<String> table = first.rowsFor(predictors);
            points.forEach(point -> table.number(
                    level(point),
                    name -> point.mean(name, metric)
                            .map(mean -> Cell.of(Words.score(mean.value()))
                                    .againstBaseline(point.finding(name, Evaluation.BASELINE, metric)))
                            .orElse(Cell.NONE)));
            tables.add(new Block.Tabular(
                    title + " " + metric.name(),
                    (title + ". " + Words.title(metric) + " by " + keys
                                    + ". A triangle marks a significant difference from degree." + onNoise(points) + " "
                                    + String.join(" ", first.warnings(predictors)))
                            .strip(),
                    table));
        }
        Block figure = new Block.Figure(
                title + " sweep", title + ": each predictor's mean by " + keys + "." + onNoise(points), room -> {
                    Svg svg = LineChart.draw(first.series(predictors), panels, name -> "", room);
                    first.warnings(predictors).forEach(svg::footnote);
                    return svg;
                });
        return List.of(figure, new Block.Folded("Values of " + title, tables));
    }
}
