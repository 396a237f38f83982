package io.mda.report;

import io.mda.api.Side;
import io.mda.eval.folder.Rows.Bin;
import io.mda.report.LineChart.Panel;
import io.mda.report.Measurements.Point;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The line figures: ROC and precision-recall, results by degree, and convergence. */
record LineFigures(Evaluation evaluation) {
    private static final double TRACE_ROOM = 300;
    private static final List<Double> FALSE_POSITIVE_RATES = List.of(0.01, 0.05, 0.1, 0.2, 0.5);
    private static final List<Double> RECALLS = List.of(0.1, 0.25, 0.5, 0.75);

    List<Block> ranking() {
        Function<String, List<Point>> roc = it -> evaluation.measured().curves().of(evaluation, it, "roc");
        Function<String, List<Point>> precision =
                it -> evaluation.measured().curves().of(evaluation, it, "precision-recall");
        List<String> drawn = having(roc);
        List<Panel> panels = new ArrayList<>();
        if (!drawn.isEmpty()) {
            panels.add(new Panel("ROC", unit("False positive rate"), unit("True positive rate"), roc, false));
        }
        if (!having(precision).isEmpty()) {
            DoubleStream heights = DoubleStream.concat(DoubleStream.of(0), heights(evaluation.ranked(), precision));
            Axis vertical = Axis.covering("Precision", heights, 5);
            panels.add(new Panel("Precision–recall", unit("Recall"), vertical, precision, false));
        }
        if (panels.isEmpty()) {
            return List.of();
        }
        List<String> predictors = drawn.isEmpty() ? having(precision) : drawn;
        ShownTable.Builder<String> table = evaluation.rowsFor(predictors);
        FALSE_POSITIVE_RATES.forEach(rate -> table.number("TPR at FPR " + rate, it -> heightAt(rate, roc.apply(it))));
        RECALLS.forEach(rate -> table.number("Precision at recall " + rate, it -> heightAt(rate, precision.apply(it))));
        return List.of(
                evaluation.figure(
                        "curves",
                        "Held-out pairs ranked against "
                                + (evaluation.sampled()
                                        ? "the sampled negatives"
                                        : "the unknown pairs, none of them sampled away")
                                + "; averaged over the fits. The legend gives each mean AUC and, where measured, average precision (AP).",
                        room -> LineChart.draw(
                                evaluation.series(predictors), panels, it -> areas(it, roc.apply(it)), room),
                        predictors),
                new Block.Folded(
                        "Values on the curves",
                        List.of(evaluation.table(
                                "curves",
                                "The true positive rate (TPR) at a false positive rate (FPR), and the precision at a recall, read from the curves.",
                                table,
                                predictors))));
    }

    /** Where the run did not measure AUC, the area under the drawn curve stands in for it. */
    private String areas(String predictor, List<Point> roc) {
        double area = IntStream.range(1, roc.size())
                .mapToDouble(i -> (roc.get(i).x() - roc.get(i - 1).x())
                        * (roc.get(i).y() + roc.get(i - 1).y())
                        / 2)
                .sum();
        return evaluation
                        .meanOf(predictor, "auc")
                        .map(auc -> "AUC " + Words.score(auc))
                        .orElse(roc.isEmpty() ? "" : "AUC about " + Words.fixed(area, 2))
                + evaluation
                        .meanOf(predictor, "average-precision")
                        .map(it -> ", AP " + Words.score(it))
                        .orElse("");
    }

    private static Cell heightAt(double x, List<Point> curve) {
        for (int i = 1; i < curve.size(); i++) {
            Point from = curve.get(i - 1);
            Point to = curve.get(i);
            if (from.x() < x && x <= to.x()) {
                return Cell.of(Words.fixed(from.y() + (to.y() - from.y()) * (x - from.x()) / (to.x() - from.x()), 3));
            }
        }
        return Cell.NONE;
    }

    private List<Bin> bins(Side side, String predictor) {
        return (side == Side.DISEASE
                        ? evaluation.measured().bins()
                        : evaluation.measured().mirnaBins())
                .of(evaluation, predictor);
    }

    private String label(Side side) {
        return side == Side.DISEASE
                ? evaluation.dataset().diseaseLabel()
                : evaluation.dataset().mirnaLabel();
    }

    private static String figureName(Side side) {
        return side == Side.DISEASE ? "by-degree" : "by-mirna-degree";
    }

    List<Block> byDegree(Side side) {
        Function<String, List<Bin>> bins = it -> bins(side, it);
        List<String> predictors = having(bins);
        if (predictors.isEmpty()) {
            return List.of();
        }
        Map<Long, Bin> all = new TreeMap<>();
        predictors.forEach(predictor -> bins.apply(predictor).forEach(bin -> all.putIfAbsent(bin.low(), bin)));
        List<Long> lows = List.copyOf(all.keySet());
        String label = label(side);
        Axis horizontal = Axis.categories(
                "Training pairs of the " + label,
                all.values().stream().map(LineFigures::range).toList(),
                LineChart.SIZE);
        Function<String, List<Point>> auc = it -> points(bins.apply(it), lows, Bin::auc);
        Function<String, List<Point>> within = it -> points(bins.apply(it), lows, Bin::diseaseAuc);
        List<Panel> panels = List.of(
                new Panel(
                        evaluation.sampled() ? "Among the sampled negatives" : "Among all candidates",
                        horizontal,
                        Axis.covering("AUC", heights(predictors, auc), 6),
                        auc,
                        true),
                new Panel(
                        "Within the " + label,
                        horizontal,
                        Axis.covering(side == Side.DISEASE ? "Disease AUC" : "AUC", heights(predictors, within), 6),
                        within,
                        true));
        String sizes =
                all.values().stream().map(bin -> Words.whole(bin.pairs())).collect(Collectors.joining(", "));
        return List.of(
                evaluation.figure(
                        figureName(side),
                        "Results by how much was known of the " + label
                                + ". Held-out pairs in each group, from the left:  " + sizes + ".",
                        room -> LineChart.draw(evaluation.series(predictors), panels, predictor -> "", room),
                        predictors),
                new Block.Folded("Values by degree", List.of(degreeTable(side, predictors, all.values()))));
    }

    private Block degreeTable(Side side, List<String> predictors, Collection<Bin> groups) {
        ShownTable.Builder<String> table = evaluation.rowsFor(predictors);
        for (Bin group : groups) {
            table.number(
                    range(group) + " (" + Words.whole(group.pairs()) + ")",
                    name -> bins(side, name).stream()
                            .filter(bin -> bin.low() == group.low())
                            .findFirst()
                            .map(bin -> Cell.of(score(bin.auc()), score(bin.diseaseAuc())))
                            .orElse(Cell.NONE));
        }
        return evaluation.table(
                figureName(side),
                "AUC, with the AUC within the " + label(side)
                        + " in small print, by the number of training pairs of the " + label(side)
                        + ". The number of held-out pairs is in brackets.",
                table,
                predictors);
    }

    private static String score(OptionalDouble value) {
        return value.isPresent() ? Words.score(value.getAsDouble()) : Cell.NONE.text();
    }

    private static String range(Bin bin) {
        long last = Math.round(bin.high().orElse(-1));
        return bin.low() + (last < 0 ? "+" : last == bin.low() ? "" : "–" + last);
    }

    private static List<Point> points(List<Bin> bins, List<Long> lows, Function<Bin, OptionalDouble> value) {
        return bins.stream()
                .filter(bin -> value.apply(bin).isPresent())
                .map(bin -> new Point(lows.indexOf(bin.low()), value.apply(bin).getAsDouble()))
                .toList();
    }

    List<Block> convergence() {
        Function<String, List<Point>> traces =
                it -> evaluation.measured().traces().of(evaluation, it);
        List<String> predictors = having(traces);
        if (predictors.isEmpty()) {
            return List.of();
        }
        return List.of(evaluation.figure(
                "convergence",
                "Each solver's own objective in the first fit. Objectives cannot be compared between predictors.",
                room -> drawTraces(predictors, traces, (int) (room / TRACE_ROOM)),
                predictors));
    }

    private Svg drawTraces(List<String> predictors, Function<String, List<Point>> traces, int across) {
        List<Plot> plots = new ArrayList<>();
        for (int i = 0; i < predictors.size(); i++) {
            List<Point> trace = traces.apply(predictors.get(i));
            int line = i / across;
            plots.add(Plot.at(
                    i % across == 0 ? 0 : plots.get(i - 1).right() + 24,
                    line * 226,
                    210,
                    140,
                    Axis.counting("Iteration", trace.stream().mapToDouble(Point::x), 5),
                    Axis.covering("Objective", trace.stream().mapToDouble(Point::y), 4)));
        }
        Svg svg = new Svg(
                plots.stream().mapToDouble(Plot::right).max().orElseThrow() + 24,
                plots.get(plots.size() - 1).end());
        List<String> titles = evaluation.labels(predictors, 28);
        for (int i = 0; i < plots.size(); i++) {
            String predictor = predictors.get(i);
            List<Point> trace = traces.apply(predictor);
            List<Point> placed = plots.get(i).place(trace);
            Point end = placed.get(placed.size() - 1);
            Pen pen = new Pen(evaluation.pen(predictor).colour(), "none");
            plots.get(i).drawFrame(svg, titles.get(i));
            svg.group(
                    "mark",
                    predictor + " ends at "
                            + Words.significant(trace.get(trace.size() - 1).y(), 8),
                    () -> {
                        pen.stroke(svg.path(placed));
                        svg.dot(end.x(), end.y(), 2.8, pen.colour());
                    });
        }
        return svg;
    }

    private <T> List<String> having(Function<String, List<T>> rows) {
        return evaluation.ranked().stream()
                .filter(predictor -> !rows.apply(predictor).isEmpty())
                .toList();
    }

    private static DoubleStream heights(List<String> predictors, Function<String, List<Point>> line) {
        return predictors.stream().flatMap(it -> line.apply(it).stream()).mapToDouble(Point::y);
    }

    private static Axis unit(String title) {
        return Axis.covering(title, DoubleStream.of(0, 1), 5);
    }
}
