package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.eval.folder.Rows;
import io.mda.report.Svg.Anchor;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** The predictors' mean ranks over the datasets, as a table and as a critical-difference diagram. */
final class OverallRanks {
    private static final double ROW = 20;
    private static final double BAR = 7;

    private OverallRanks() {}

    static List<Block> of(Manifest run, Measurements measured, List<Evaluation> evaluations) {
        List<Block> blocks = new ArrayList<>();
        for (Manifest.ProtocolFacts protocol : run.protocols()) {
            Map<String, List<Rows.MeanRank>> byMetric = byMetric(measured, protocol);
            if (byMetric.isEmpty()) {
                continue;
            }
            List<Evaluation> ranked = evaluations.stream()
                    .filter(it -> it.protocol().equals(protocol))
                    .toList();
            List<Rows.MeanRank> first = byMetric.values().iterator().next();
            List<String> warnings = ranked.stream()
                    .flatMap(it -> it.warnings(it.ranked()).stream())
                    .distinct()
                    .toList();
            String title = protocol.name() + ", " + Phrases.count(ranked.size(), "dataset");
            if (first.get(0).criticalDifference().isPresent()) {
                blocks.add(new Block.Figure(
                        protocol.name() + "_critical-difference",
                        title + ": the mean rank by " + first.get(0).metric() + ". "
                                + verdict(first.get(0)).orElse("")
                                + " A bar joins predictors that are not shown to differ.",
                        room -> {
                            Svg svg = draw(run, first, room);
                            warnings.forEach(svg::footnote);
                            return svg;
                        }));
            }
            blocks.add(new Block.Tabular(
                    protocol.name() + "_ranks",
                    (title
                                    + ". Mean ranks, where 1 is the best. Friedman's test and Nemenyi's critical difference need three datasets, and no result that may hold a leak. "
                                    + String.join(" ", warnings))
                            .strip(),
                    table(byMetric, ranked)));
        }
        return blocks;
    }

    /** Returns a protocol's ranks, the best first. */
    static Map<String, List<Rows.MeanRank>> byMetric(Measurements measured, Manifest.ProtocolFacts protocol) {
        Map<String, List<Rows.MeanRank>> byMetric = measured.ranks().stream()
                .filter(row -> row.protocol().equals(protocol.name()))
                .collect(Collectors.groupingBy(
                        Rows.MeanRank::metric, LinkedHashMap::new, Collectors.toCollection(ArrayList::new)));
        byMetric.values().forEach(rows -> rows.sort(Comparator.comparingDouble(Rows.MeanRank::meanRank)));
        return byMetric;
    }

    private static boolean differ(Rows.MeanRank any) {
        return any.friedmanP().orElse(1) < 0.05;
    }

    /** Says what the test shows, where there was one. */
    static Optional<String> verdict(Rows.MeanRank any) {
        return any.friedmanP().stream()
                .mapToObj(p -> "Friedman's test gives " + Words.probability(p)
                        + (differ(any)
                                ? ". Two predictors differ if their mean ranks are at least "
                                        + Words.fixed(any.criticalDifference().orElse(0), 2)
                                        + " apart, the critical difference."
                                : ", so no predictor is shown to differ from another."))
                .findFirst();
    }

    /** Returns the marks that a predictor has on any of the datasets. */
    static String marks(String predictor, List<Evaluation> ranked) {
        return ranked.stream()
                .flatMap(it -> it.cautions(predictor).stream())
                .distinct()
                .map(caution -> " " + caution.mark())
                .collect(Collectors.joining());
    }

    private static ShownTable.Builder<String> table(
            Map<String, List<Rows.MeanRank>> byMetric, List<Evaluation> ranked) {
        ShownTable.Builder<String> table = new ShownTable.Builder<>(byMetric.values().stream()
                        .flatMap(List::stream)
                        .map(Rows.MeanRank::predictor)
                        .distinct()
                        .toList())
                .name("Predictor", name -> Cell.of(name + marks(name, ranked)));
        byMetric.forEach((metric, rows) -> table.number(
                metric
                        + rows.get(0).friedmanP().stream()
                                .mapToObj(p -> " (" + Words.probability(p) + ")")
                                .collect(Collectors.joining()),
                name -> rows.stream()
                        .filter(row -> row.predictor().equals(name))
                        .findFirst()
                        .map(row -> Cell.of(Words.fixed(row.meanRank(), 2)))
                        .orElse(Cell.NONE)));
        return table;
    }

    /** Returns the first and last rank of each longest run of predictors that are not shown to differ. */
    private static List<List<Double>> groups(List<Rows.MeanRank> rows) {
        double reach = differ(rows.get(0)) ? rows.get(0).criticalDifference().orElseThrow() : Double.POSITIVE_INFINITY;
        List<List<Double>> groups = new ArrayList<>();
        int covered = 0;
        for (int first = 0; first < rows.size(); first++) {
            double start = rows.get(first).meanRank();
            int last = (int) rows.stream()
                            .filter(row -> row.meanRank() - start < reach)
                            .count()
                    - 1;
            if (last > Math.max(first, covered)) {
                groups.add(List.of(start, rows.get(last).meanRank()));
                covered = last;
            }
        }
        return groups;
    }

    private static Svg draw(Manifest run, List<Rows.MeanRank> rows, double room) {
        List<String> labels =
                Words.distinct(rows.stream().map(Rows.MeanRank::predictor).toList(), Svg.LONGEST_LABEL);
        List<List<Double>> groups = groups(rows);
        double left = Svg.widest(labels) + 60;
        double width = Math.max(120, Math.min(480, room - left - 20));
        double top = 44;
        double below = top + 8 + BAR * groups.size();
        Axis axis = Axis.counting("", DoubleStream.of(1, rows.size()), (int) (width / 30));
        DoubleUnaryOperator x = rank -> left + width * axis.share(rank);
        Svg svg = new Svg(left + width + 20, below + ROW * (rows.size() + 0.5));
        svg.label(left + width / 2, 10, Anchor.MIDDLE, "Mean rank").attr("font-weight", "bold");
        svg.line(left, top, left + width, top, Svg.FAINT);
        for (Axis.Tick tick : axis.ticks()) {
            svg.line(x.applyAsDouble(tick.value()), top - 4, x.applyAsDouble(tick.value()), top, Svg.FAINT);
            svg.label(x.applyAsDouble(tick.value()), top - 14, Anchor.MIDDLE, tick.label())
                    .attr("fill", Svg.FAINT);
        }
        for (int i = 0; i < rows.size(); i++) {
            double at = x.applyAsDouble(rows.get(i).meanRank());
            double y = below + ROW * (i + 0.5);
            Pen.of(run, rows.get(i).predictor())
                    .stroke(svg.path(List.of(
                            new Measurements.Point(at, top),
                            new Measurements.Point(at, y),
                            new Measurements.Point(left - 8, y))));
            svg.label(left - 46, y, Anchor.END, labels.get(i));
            svg.label(left - 14, y, Anchor.END, Words.fixed(rows.get(i).meanRank(), 2))
                    .attr("fill", Svg.FAINT);
        }
        for (int i = 0; i < groups.size(); i++) {
            double y = top + 8 + BAR * i;
            svg.line(
                            x.applyAsDouble(groups.get(i).get(0)) - 3,
                            y,
                            x.applyAsDouble(groups.get(i).get(1)) + 3,
                            y,
                            Svg.INK)
                    .attr("stroke-width", "3.5")
                    .attr("class", "alike");
        }
        return svg;
    }
}
