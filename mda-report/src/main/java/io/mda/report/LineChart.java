package io.mda.report;

import io.mda.report.Measurements.Point;
import io.mda.report.Svg.Anchor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Plots with one line a predictor in each, side by side where there is room, above one legend for all. */
final class LineChart {
    static final double SIZE = 280;
    private static final double LEGEND_ROW = 19;

    /**
     * One plot of the chart.
     *
     * @param line gives a predictor's points
     * @param dotted whether each point is a measurement of its own, to be marked
     */
    record Panel(String heading, Axis horizontal, Axis vertical, Function<String, List<Point>> line, boolean dotted) {}

    private LineChart() {}

    /** Draws the predictors' lines; {@code entries} gives what the legend says after each name. */
    static Svg draw(List<Series> series, List<Panel> panels, UnaryOperator<String> entries, double room) {
        List<Plot> plots = new ArrayList<>();
        double right = 0;
        double end = 0;
        for (Panel panel : panels) {
            boolean beside = right + SIZE < room;
            Plot plot = Plot.at(beside ? right : 0, beside ? 0 : end, SIZE, SIZE, panel.horizontal(), panel.vertical());
            plots.add(plot);
            right = Math.max(right, plot.right() + 24);
            end = Math.max(end, plot.end());
        }
        double legend = end + 8;
        List<String> predictors = series.stream().map(Series::name).toList();
        List<String> labels = series.stream().map(Series::label).toList();
        double names = 40 + Svg.widest(labels);
        double entry = names + Svg.widest(predictors.stream().map(entries).toList()) + 16;
        int across = (int) Math.max(1, right / entry);
        int down = (predictors.size() + across - 1) / across;
        Svg svg = new Svg(Math.max(right, entry), legend + LEGEND_ROW * down);
        for (int i = 0; i < panels.size(); i++) {
            plots.get(i).drawFrame(svg, panels.get(i).heading());
        }
        // The best predictor comes first in the legend, and is drawn last, on top.
        for (int row = predictors.size() - 1; row >= 0; row--) {
            String predictor = predictors.get(row);
            String label = labels.get(row);
            Pen pen = series.get(row).pen();
            int column = row / down;
            double x = 4 + entry * column;
            double y = legend + LEGEND_ROW * (row % down);
            svg.group("series", series.get(row).tip(), () -> {
                for (int i = 0; i < panels.size(); i++) {
                    List<Point> points = plots.get(i).place(panels.get(i).line().apply(predictor));
                    pen.stroke(svg.path(points));
                    if (panels.get(i).dotted()) {
                        points.forEach(point -> svg.dot(point.x(), point.y(), 2.4, pen.colour()));
                    }
                }
                pen.stroke(svg.line(x, y, x + 24, y, pen.colour()));
                svg.label(x + 30, y, Anchor.START, label);
                svg.label(x + names, y, Anchor.START, entries.apply(predictor)).attr("fill", Svg.FAINT);
            });
        }
        return svg;
    }
}
