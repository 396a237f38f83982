package io.mda.report;

import io.mda.report.Measurements.Point;
import io.mda.report.Svg.Anchor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Plots side by side, with one line a predictor in each and one legend for all. */
final class LineChart {
    private static final double SIZE = 300;
    private static final double LEGEND_ROW = 19;

    /**
     * One plot of the chart.
     *
     * @param line gives a predictor's points
     * @param dotted whether each point is a measurement of its own, to be marked
     */
    record Panel(String heading, Axis horizontal, Axis vertical, Function<String, List<Point>> line, boolean dotted) {}

    private LineChart() {}

    static Svg draw(Evaluation evaluation, List<String> predictors, List<Panel> panels) {
        List<Plot> plots = new ArrayList<>();
        double x = 0;
        for (Panel panel : panels) {
            Plot plot = Plot.at(x, 0, SIZE, SIZE, panel.horizontal(), panel.vertical());
            plots.add(plot);
            x = plot.right() + 24;
        }
        double legend = x;
        double end = plots.stream().mapToDouble(Plot::end).max().orElseThrow();
        double names = Svg.widest(predictors.stream().map(evaluation::label).toList());
        Svg svg = new Svg(legend + 36 + names, Math.max(end, 36 + LEGEND_ROW * predictors.size()));
        for (int i = 0; i < panels.size(); i++) {
            plots.get(i).drawFrame(svg, panels.get(i).heading());
        }
        // The best predictor comes first in the legend, and is drawn last, on top.
        for (int row = predictors.size() - 1; row >= 0; row--) {
            String predictor = predictors.get(row);
            Pen pen = evaluation.pen(predictor);
            double y = 34 + LEGEND_ROW * row;
            svg.group("series", evaluation.label(predictor), () -> {
                for (int i = 0; i < panels.size(); i++) {
                    List<Point> points = plots.get(i).place(panels.get(i).line().apply(predictor));
                    pen.stroke(svg.path(points));
                    if (panels.get(i).dotted()) {
                        points.forEach(point -> svg.dot(point.x(), point.y(), 2.4, pen.colour()));
                    }
                }
                pen.stroke(svg.line(legend, y, legend + 24, y, pen.colour()));
                svg.label(legend + 30, y, Anchor.START, evaluation.label(predictor));
            });
        }
        return svg;
    }
}
