package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.report.Block.Cell;
import io.mda.report.Block.Column;
import io.mda.report.HeatMap.Tile;
import io.mda.report.Measurements.Point;
import io.mda.report.Svg.Anchor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One sweep: a line over one parameter, a heat map over two, and a heat map for each setting of any others. */
final class Study {
    private static final String CAVEAT =
            "A sensitivity study: its best point was picked on the test pairs, so it is no estimate of performance.";

    private final Evaluation evaluation;
    private final String name;
    private final Map<Map<String, String>, String> predictorAt;
    private final Map<String, Set<String>> values = new LinkedHashMap<>();

    private Study(Evaluation evaluation, String name, Map<Map<String, String>, String> predictorAt) {
        this.evaluation = evaluation;
        this.name = name;
        this.predictorAt = predictorAt;
        for (Map<String, String> point : predictorAt.keySet()) {
            point.forEach((key, value) ->
                    values.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(value));
        }
    }

    static List<Study> all(Evaluation evaluation) {
        Map<String, Map<Map<String, String>, String>> studies = new LinkedHashMap<>();
        for (Manifest.Predictor predictor : evaluation.run().predictors()) {
            predictor
                    .sweep()
                    .ifPresent(sweep -> studies.computeIfAbsent(sweep.study(), unused -> new LinkedHashMap<>())
                            .put(sweep.point(), predictor.name()));
        }
        return studies.entrySet().stream()
                .map(it -> new Study(evaluation, it.getKey(), it.getValue()))
                .toList();
    }

    /** Says how many points lie above a value. */
    String standing(Manifest.Metric metric, double value) {
        return "Higher in the sweep of " + label() + ": "
                + means(metric).filter(mean -> mean.value() > value).count() + " of "
                + Words.count(predictorAt.size(), "point") + ".";
    }

    List<Block> blocks() {
        List<Manifest.Metric> metrics = evaluation.metrics().stream()
                .filter(metric -> means(metric).findAny().isPresent())
                .toList();
        if (metrics.isEmpty() || values.isEmpty()) {
            return List.of();
        }
        List<Block> more = new ArrayList<>();
        metrics.stream().skip(1).map(this::figure).forEach(more::add);
        more.add(table(metrics));
        return List.of(
                headline(metrics.get(0)),
                figure(metrics.get(0)),
                new Block.Folded(name + ": other metrics, and every point", more));
    }

    private List<String> predictors() {
        return List.copyOf(predictorAt.values());
    }

    private Block headline(Manifest.Metric metric) {
        double best = best(metric);
        List<Map<String, String>> points = predictorAt.keySet().stream()
                .filter(point ->
                        mean(point, metric).filter(it -> it.value() >= best).isPresent())
                .toList();
        return new Block.Paragraph(
                Block.Tone.VERDICT,
                "Highest " + Words.phrase(metric) + " of " + label() + ": " + Words.score(best) + ", at "
                        + Words.parameters(points.get(0))
                        + (points.size() > 1 ? " and " + Words.count(points.size() - 1, "other point") : "")
                        + evaluation
                                .mean(Evaluation.BASELINE, metric)
                                .map(it -> "; degree reaches " + Words.score(it.value()))
                                .orElse("")
                        + ". " + CAVEAT);
    }

    private double best(Manifest.Metric metric) {
        return means(metric).mapToDouble(ShownValue::value).max().orElseThrow();
    }

    /** Names the study, and its predictor where the two differ. */
    private String label() {
        String type = evaluation.run().predictors().stream()
                .filter(it -> it.name().equals(predictors().get(0)))
                .findFirst()
                .orElseThrow()
                .type();
        return (name.contains(type) ? name : name + " (" + type + ")") + evaluation.marks(predictors());
    }

    private Stream<ShownValue> means(Manifest.Metric metric) {
        return predictorAt.values().stream().flatMap(predictor -> evaluation.mean(predictor, metric).stream());
    }

    private Optional<ShownValue> mean(Map<String, String> point, Manifest.Metric metric) {
        return Optional.ofNullable(predictorAt.get(point)).flatMap(predictor -> evaluation.mean(predictor, metric));
    }

    private List<String> valuesOf(String key) {
        return List.copyOf(values.getOrDefault(key, Set.of()));
    }

    private Block figure(Manifest.Metric metric) {
        List<String> keys = List.copyOf(values.keySet());
        DoubleFunction<Svg> drawing = room -> {
            Svg svg = keys.size() == 1 ? line(keys.get(0), metric, room) : maps(keys, metric, room);
            svg.footnote("The best point is ringed. " + CAVEAT);
            return svg;
        };
        String reading = keys.size() == 1
                ? ", with 95% intervals. The values are evenly spaced, in the spec's order."
                : ". Darker is higher, over this figure's own range.";
        return evaluation.figure(
                "sweep-" + Words.shortened(name, 40) + "-" + metric.name(),
                Words.title(metric) + " of " + label() + " by " + Words.list(keys) + reading,
                drawing,
                predictors());
    }

    private Svg line(String key, Manifest.Metric metric, double room) {
        List<String> settings = valuesOf(key);
        Optional<ShownValue> baseline = evaluation.mean(Evaluation.BASELINE, metric);
        DoubleStream heights = DoubleStream.concat(
                means(metric).flatMapToDouble(mean -> DoubleStream.of(mean.least(), mean.most())),
                baseline.stream().mapToDouble(ShownValue::value));
        double width = Math.min(room - 120, Math.max(360, 44 * settings.size()));
        double best = best(metric);
        Plot plot = Plot.at(
                0,
                0,
                width,
                220,
                Axis.categories(key, settings, width),
                Axis.covering(Words.title(metric), heights, 6));
        Svg svg = new Svg(Math.max(plot.right() + 56, plot.left() + 1.1 * Svg.widthOf(label())), plot.end());
        plot.drawFrame(svg, label());
        baseline.ifPresent(mean -> {
            double y = plot.y(mean.value());
            svg.baseline(plot.left(), y, plot.right(), y);
            svg.label(plot.right() + 6, y, Anchor.START, Evaluation.BASELINE);
        });
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < settings.size(); i++) {
            double x = plot.x(i);
            String setting = settings.get(i);
            mean(Map.of(key, setting), metric).ifPresent(mean -> {
                points.add(new Point(x, plot.y(mean.value())));
                svg.group("mark", key + " = " + setting + ": " + mean.withInterval(), () -> {
                    svg.line(x, plot.y(mean.least()), x, plot.y(mean.most()), "#8fbddb")
                            .attr("stroke-width", "2");
                    svg.dot(x, plot.y(mean.value()), 3.2, Pen.ACCENT.colour());
                    if (mean.value() >= best) {
                        svg.dot(x, plot.y(mean.value()), 7, "none")
                                .attr("class", "best")
                                .attr("stroke", Pen.BEST)
                                .attr("stroke-width", "2");
                    }
                });
            });
        }
        Pen.ACCENT.stroke(svg.path(points));
        return svg;
    }

    private Svg maps(List<String> keys, Manifest.Metric metric, double room) {
        // The parameter with most values runs down the page, where there is room for any number.
        List<String> longestFirst = keys.stream()
                .sorted(Comparator.comparingInt(key -> -valuesOf(key).size()))
                .toList();
        String down = longestFirst.get(0);
        String across = longestFirst.get(1);
        List<String> others = longestFirst.subList(2, keys.size());
        List<Map<String, String>> facets = predictorAt.keySet().stream()
                .map(point -> only(point, others))
                .distinct()
                .toList();
        HeatMap map = new HeatMap(down, valuesOf(down), across, valuesOf(across), room);
        double headings = facets.stream()
                .mapToDouble(facet -> Svg.widest(heading(facet, metric)))
                .max()
                .orElseThrow();
        double width = Math.max(map.width(), 1.1 * headings) + 12;
        double height = map.height() + 15 * others.size();
        int perLine = (int) Math.max(1, Math.min(facets.size(), room / width));
        int lines = (facets.size() + perLine - 1) / perLine;
        Svg svg = new Svg(perLine * width, lines * height);
        DoubleSummaryStatistics range =
                means(metric).mapToDouble(ShownValue::value).summaryStatistics();
        for (int i = 0; i < facets.size(); i++) {
            Map<String, String> facet = facets.get(i);
            int line = i / perLine;
            map.draw(
                    svg,
                    i % perLine * width,
                    line * height + 15 * others.size(),
                    heading(facet, metric),
                    (row, column) -> {
                        Map<String, String> point = new HashMap<>(facet);
                        point.put(down, map.rows().get(row));
                        point.put(across, map.columns().get(column));
                        return mean(point, metric).map(mean -> tile(mean, range));
                    });
        }
        evaluation
                .mean(Evaluation.BASELINE, metric)
                .ifPresent(mean -> svg.footnote("degree reaches " + Words.score(mean.value()) + "."));
        return svg;
    }

    private List<String> heading(Map<String, String> facet, Manifest.Metric metric) {
        List<String> lines = new ArrayList<>(List.of(label() + ": " + Words.title(metric)));
        facet.forEach((key, value) -> lines.add(key + " = " + value));
        return lines;
    }

    private static Tile tile(ShownValue mean, DoubleSummaryStatistics range) {
        // A spread that the printed digits cannot show must not look like a slope.
        double spread = Math.max(1e-3, range.getMax() - range.getMin());
        double middle = (range.getMax() + range.getMin()) / 2;
        double share = Math.max(0, Math.min(1, 0.5 + (mean.value() - middle) / spread));
        return Tile.shaded(Words.score(mean.value()), share, mean.withInterval(), mean.value() >= range.getMax());
    }

    private static Map<String, String> only(Map<String, String> point, List<String> keys) {
        Map<String, String> kept = new LinkedHashMap<>(point);
        kept.keySet().retainAll(keys);
        return kept;
    }

    private Block table(List<Manifest.Metric> metrics) {
        List<Column> columns = new ArrayList<>();
        values.keySet().forEach(key -> columns.add(Column.name(key)));
        metrics.forEach(metric -> columns.add(Column.number(Words.title(metric))));
        Map<Manifest.Metric, Double> best = metrics.stream().collect(Collectors.toMap(it -> it, this::best));
        List<List<Cell>> rows = new ArrayList<>();
        predictorAt.forEach((point, predictor) -> {
            List<Cell> row = new ArrayList<>();
            values.keySet().forEach(key -> row.add(Cell.of(point.getOrDefault(key, ""))));
            String marks = evaluation.marks(List.of(predictor));
            metrics.forEach(metric -> row.add(evaluation
                    .mean(predictor, metric)
                    .map(mean -> Cell.of(Words.score(mean.value()) + marks, mean.interval())
                            .boldIf(mean.value() >= best.getOrDefault(metric, Double.NaN)))
                    .orElse(Cell.NONE)));
            rows.add(row);
        });
        return evaluation.table(
                "sweep-" + Words.shortened(name, 40),
                "Every point of " + label() + ", with 95% intervals; the best of each column is bold. " + CAVEAT,
                columns,
                rows,
                predictors());
    }
}
