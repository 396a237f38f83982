package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Manifest.MetricFacts;
import io.mda.report.HeatMap.Tile;
import io.mda.report.Measurements.Point;
import io.mda.report.Svg.Anchor;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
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
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One sweep: a line over one parameter, a heat map over two, and a heat map for each setting of any others. */
final class Study {
    private static final String CAVEAT =
            "A sensitivity study: its best setting was picked on the test pairs, so that score is too optimistic.";

    private static final String FAILED = "×";

    /** The height of a drawing that fills a sheet of A4, and the rows and columns of a heat map that does. */
    private static final double SHEET = 1050;

    private static final int MOST_ROWS = 30;
    private static final int MOST_COLUMNS = 12;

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
        for (Manifest.PredictorFacts predictor : evaluation.run().predictors()) {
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
    String standing(MetricFacts metric, double value) {
        return "Higher in the sweep of " + label() + ": "
                + means(metric).filter(mean -> mean.value() > value).count() + " of "
                + Phrases.count(predictorAt.size(), "point") + ".";
    }

    List<Block> blocks() {
        List<MetricFacts> metrics = evaluation.metrics().stream()
                .filter(metric -> means(metric).findAny().isPresent())
                .toList();
        if (metrics.isEmpty() || values.isEmpty()) {
            return List.of();
        }
        List<Block> more = new ArrayList<>();
        metrics.stream().skip(1).map(this::figures).forEach(more::addAll);
        more.add(table(metrics));
        List<Block> blocks = new ArrayList<>(List.of(headline(metrics.get(0))));
        blocks.addAll(figures(metrics.get(0)));
        blocks.add(new Block.Folded(name + ": other metrics, and every point", more));
        return blocks;
    }

    private List<String> predictors() {
        return List.copyOf(predictorAt.values());
    }

    private Block headline(MetricFacts metric) {
        double best = best(metric);
        List<Map<String, String>> points = predictorAt.keySet().stream()
                .filter(point ->
                        mean(point, metric).filter(it -> it.value() >= best).isPresent())
                .toList();
        return new Block.Paragraph(
                Block.Tone.VERDICT,
                "Highest " + Words.phrase(metric) + " of " + label() + ": " + Words.score(best) + ", at "
                        + Words.parameters(points.get(0))
                        + (points.size() > 1 ? " and " + Phrases.count(points.size() - 1, "other point") : "")
                        + evaluation
                                .mean(Evaluation.BASELINE, metric)
                                .map(it -> "; degree reaches " + Words.score(it.value()))
                                .orElse("")
                        + ". " + CAVEAT);
    }

    private double best(MetricFacts metric) {
        return means(metric).mapToDouble(ShownValue::value).max().orElseThrow();
    }

    /** Names the study, and its predictor where the two differ. */
    private String label() {
        String type =
                evaluation.run().predictor(predictors().get(0)).orElseThrow().type();
        return (name.contains(type) ? name : name + " (" + type + ")") + evaluation.marks(predictors());
    }

    private Stream<ShownValue> means(MetricFacts metric) {
        return predictorAt.values().stream().flatMap(predictor -> evaluation.mean(predictor, metric).stream());
    }

    private Optional<ShownValue> mean(Map<String, String> point, MetricFacts metric) {
        return Optional.ofNullable(predictorAt.get(point)).flatMap(predictor -> evaluation.mean(predictor, metric));
    }

    private List<String> valuesOf(String key) {
        return List.copyOf(values.getOrDefault(key, Set.of()));
    }

    /** A heat map of some of the values of two parameters, at one setting of any others. */
    private record SweepMap(
            String down, List<String> rows, String across, List<String> columns, Map<String, String> facet) {
        boolean shows(Map<String, String> point) {
            return rows.contains(point.get(down))
                    && columns.contains(point.get(across))
                    && point.entrySet().containsAll(facet.entrySet());
        }
    }

    /** Heat maps that would not fit on one sheet of paper go into several figures. */
    private List<Block> figures(MetricFacts metric) {
        List<String> keys = List.copyOf(values.keySet());
        if (keys.size() == 1) {
            return List.of(figure(
                    metric,
                    ", with 95% intervals. The values are evenly spaced, in the spec's order.",
                    point -> true,
                    room -> line(keys.get(0), metric, room)));
        }
        List<SweepMap> maps = maps(keys);
        int perSheet = 1;
        while (perSheet < maps.size()
                && draw(maps.subList(0, perSheet + 1), metric, Svg.WIDE).height() <= SHEET) {
            perSheet++;
        }
        List<List<SweepMap>> sheets = parts(maps, perSheet);
        return IntStream.range(0, sheets.size())
                .mapToObj(i -> figure(
                        metric,
                        (sheets.size() > 1 ? ", part " + (i + 1) + " of " + sheets.size() : "")
                                + ". Darker is higher, over this sweep's own range.",
                        point -> sheets.get(i).stream().anyMatch(map -> map.shows(point)),
                        room -> draw(sheets.get(i), metric, room)))
                .toList();
    }

    private Block figure(
            MetricFacts metric, String reading, Predicate<Map<String, String>> shows, DoubleFunction<Svg> drawing) {
        List<Map<String, String>> points =
                predictorAt.keySet().stream().filter(shows).toList();
        double best = best(metric);
        boolean ringed =
                points.stream().flatMap(point -> mean(point, metric).stream()).anyMatch(mean -> mean.value() >= best);
        return evaluation.figure(
                "sweep-" + Words.shortened(name, 40) + "-" + metric.name(),
                Words.title(metric) + " of " + label() + " by " + Words.list(List.copyOf(values.keySet())) + reading,
                room -> {
                    Svg svg = drawing.apply(room);
                    if (points.stream().anyMatch(this::failedAt)) {
                        svg.footnote(FAILED + " marks a point whose fits failed; the top of the report says why.");
                    }
                    svg.footnote((ringed ? "The best point is ringed. " : "") + CAVEAT);
                    return svg;
                },
                predictors());
    }

    /** Cuts a list into the fewest even parts of at most so many items. */
    private static <T> List<List<T>> parts(List<T> items, int most) {
        int count = (items.size() + most - 1) / most;
        return IntStream.range(0, count)
                .mapToObj(part -> items.subList(
                        (part * items.size() + count - 1) / count, ((part + 1) * items.size() + count - 1) / count))
                .toList();
    }

    private boolean failedAt(Map<String, String> point) {
        return Optional.ofNullable(predictorAt.get(point))
                .filter(evaluation::failed)
                .isPresent();
    }

    private Svg line(String key, MetricFacts metric, double room) {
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
            if (failedAt(Map.of(key, setting))) {
                svg.label(x, plot.bottom() - 9, Anchor.MIDDLE, FAILED);
            }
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

    private List<SweepMap> maps(List<String> keys) {
        // The parameter with most values runs down the page, where there is most room.
        List<String> longestFirst = keys.stream()
                .sorted(Comparator.comparingInt(key -> -valuesOf(key).size()))
                .toList();
        String down = longestFirst.get(0);
        String across = longestFirst.get(1);
        return predictorAt.keySet().stream()
                .map(point -> only(point, longestFirst.subList(2, keys.size())))
                .distinct()
                .flatMap(facet -> parts(valuesOf(down), MOST_ROWS).stream()
                        .flatMap(rows -> parts(valuesOf(across), MOST_COLUMNS).stream()
                                .map(columns -> new SweepMap(down, rows, across, columns, facet))))
                .toList();
    }

    private Svg draw(List<SweepMap> maps, MetricFacts metric, double room) {
        List<HeatMap> grids = maps.stream()
                .map(map -> new HeatMap(map.down(), map.rows(), map.across(), map.columns(), room))
                .toList();
        double headings = maps.stream()
                .mapToDouble(map -> Svg.widest(heading(map.facet(), metric)))
                .max()
                .orElseThrow();
        double facetLines = 15 * maps.get(0).facet().size();
        double width = Math.max(grids.stream().mapToDouble(HeatMap::width).max().orElseThrow(), 1.1 * headings) + 12;
        double height = grids.stream().mapToDouble(HeatMap::height).max().orElseThrow() + facetLines;
        int perLine = (int) Math.max(1, Math.min(maps.size(), room / width));
        int lines = (maps.size() + perLine - 1) / perLine;
        Svg svg = new Svg(perLine * width, lines * height);
        DoubleSummaryStatistics range =
                means(metric).mapToDouble(ShownValue::value).summaryStatistics();
        for (int i = 0; i < maps.size(); i++) {
            SweepMap map = maps.get(i);
            int line = i / perLine;
            grids.get(i)
                    .draw(
                            svg,
                            i % perLine * width,
                            line * height + facetLines,
                            heading(map.facet(), metric),
                            (row, column) -> {
                                Map<String, String> point = new HashMap<>(map.facet());
                                point.put(map.down(), map.rows().get(row));
                                point.put(map.across(), map.columns().get(column));
                                return failedAt(point)
                                        ? Optional.of(new Tile(FAILED, Svg.PANEL, Svg.INK, "failed"))
                                        : mean(point, metric).map(mean -> tile(mean, range));
                            });
        }
        evaluation
                .mean(Evaluation.BASELINE, metric)
                .ifPresent(mean -> svg.footnote("degree reaches " + Words.score(mean.value()) + "."));
        return svg;
    }

    private List<String> heading(Map<String, String> facet, MetricFacts metric) {
        List<String> lines = new ArrayList<>(List.of(label() + ": " + Words.title(metric)));
        facet.forEach((key, value) -> lines.add(Words.distinct(
                        valuesOf(key).stream().map(each -> key + " = " + each).toList(), Svg.LONGEST_LABEL)
                .get(valuesOf(key).indexOf(value))));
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

    private Block table(List<MetricFacts> metrics) {
        ShownTable.Builder<Map.Entry<Map<String, String>, String>> table =
                new ShownTable.Builder<>(List.copyOf(predictorAt.entrySet()));
        values.keySet()
                .forEach(key -> table.name(key, point -> Cell.of(point.getKey().getOrDefault(key, ""))));
        for (MetricFacts metric : metrics) {
            double best = best(metric);
            table.number(
                    Words.title(metric),
                    point -> evaluation
                            .mean(point.getValue(), metric)
                            .map(mean -> Cell.of(
                                            Words.score(mean.value()) + evaluation.marks(List.of(point.getValue())),
                                            mean.interval())
                                    .boldIf(mean.value() >= best))
                            .orElse(evaluation.failed(point.getValue()) ? Cell.of("failed") : Cell.NONE));
        }
        return evaluation.table(
                "sweep-" + Words.shortened(name, 40),
                "Every point of " + label() + ", with 95% intervals; the best of each column is bold. " + CAVEAT,
                table,
                predictors());
    }
}
