package io.mda.report;

import io.mda.report.Svg.Anchor;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Columns of values with their intervals, one row for each series, against a dashed line. */
record IntervalChart(List<Series> rows, List<IntervalColumn> columns) {
    private static final double WIDTH = 142;
    private static final double GAP = 34;
    private static final double ROW = 21;
    private static final double TOP = 28;

    /**
     * One column.
     *
     * @param values gives a series' value, by its name
     * @param line where the dashed line is
     */
    record IntervalColumn(String title, Function<String, Optional<ShownValue>> values, Optional<Double> line) {}

    /** Returns the leaderboard as a picture: for each metric, every mean against the baseline's. */
    static IntervalChart of(Evaluation evaluation) {
        return new IntervalChart(
                evaluation.series(evaluation.ranked()),
                evaluation.metrics().stream()
                        .map(metric -> new IntervalColumn(
                                Words.title(metric),
                                predictor -> evaluation.mean(predictor, metric),
                                evaluation.mean(Evaluation.BASELINE, metric).map(ShownValue::value)))
                        .toList());
    }

    Svg draw(double room) {
        List<String> labels = rows.stream().map(Series::label).toList();
        double left = Svg.widest(labels) + 18;
        int mostAcross = (int) Math.max(1, (room - left) / (WIDTH + GAP / 2));
        int lines = (columns.size() + mostAcross - 1) / mostAcross;
        int across = (columns.size() + lines - 1) / lines;
        double titles = Svg.widest(columns.stream().map(IntervalColumn::title).toList()) - GAP / 2;
        double width = Math.max(Math.max(WIDTH, titles), Math.min(340, (room - left) / across - GAP));
        double lineHeight = TOP + ROW * rows.size() + 32;
        Svg svg = new Svg(left + across * (width + GAP) - GAP / 3, lines * lineHeight);
        for (int i = 0; i < columns.size(); i++) {
            int line = i / across;
            double top = line * lineHeight + TOP;
            for (int row = 0; i % across == 0 && row < rows.size(); row++) {
                svg.label(left - 14, top + ROW * (row + 0.5), Anchor.END, labels.get(row));
            }
            drawColumn(svg, columns.get(i), left + i % across * (width + GAP), top, width);
        }
        return svg;
    }

    private void drawColumn(Svg svg, IntervalColumn column, double left, double top, double width) {
        DoubleStream ends = rows.stream()
                .flatMap(row -> column.values().apply(row.name()).stream())
                .flatMapToDouble(mean -> DoubleStream.of(mean.least(), mean.most()));
        Axis axis = Axis.covering(
                "", DoubleStream.concat(ends, column.line().stream().mapToDouble(Double::doubleValue)), (int)
                        (width / 28));
        double bottom = top + ROW * rows.size();
        svg.label(left + width / 2, top - 16, Anchor.MIDDLE, column.title()).attr("font-weight", "bold");
        svg.box(left - 5, top, width + 10, bottom - top, Svg.PANEL);
        int every = (int) Math.ceil(axis.widestLabel() * (axis.ticks().size() - 1) / width);
        for (int i = 0; i < axis.ticks().size(); i++) {
            Axis.Tick tick = axis.ticks().get(i);
            double x = left + width * axis.share(tick.value());
            svg.line(x, top, x, bottom, Svg.PAPER);
            if (i % every == 0) {
                svg.label(x, bottom + 12, Anchor.MIDDLE, tick.label())
                        .attr("font-size", "10")
                        .attr("fill", Svg.FAINT);
            }
        }
        column.line().ifPresent(value -> {
            double x = left + width * axis.share(value);
            svg.baseline(x, top, x, bottom).attr("class", "baseline");
        });
        for (int row = 0; row < rows.size(); row++) {
            String predictor = rows.get(row).name();
            String colour = rows.get(row).pen().colour();
            double y = top + ROW * (row + 0.5);
            column.values()
                    .apply(predictor)
                    .ifPresent(mean -> svg.group("mark", predictor + ": " + mean.withInterval(), () -> {
                        if (mean.hasInterval()) {
                            double from = left + width * axis.share(mean.least());
                            svg.line(from, y, left + width * axis.share(mean.most()), y, colour)
                                    .attr("stroke-width", "2");
                        }
                        svg.dot(left + width * axis.share(mean.value()), y, 3.6, colour);
                    }));
        }
    }
}
