package io.mda.report;

import io.mda.eval.folder.Manifest;
import io.mda.report.Svg.Anchor;
import java.util.List;
import java.util.stream.DoubleStream;

/** The leaderboard as a picture: for each metric, every mean with its interval, against the baseline's line. */
record IntervalChart(Evaluation evaluation) {
    private static final double WIDTH = 142;
    private static final double GAP = 34;
    private static final double ROW = 21;
    private static final double TOP = 28;

    Svg draw(double room) {
        List<String> predictors = evaluation.ranked();
        List<Manifest.MetricFacts> metrics = evaluation.metrics();
        List<String> labels = evaluation.labels(predictors, Svg.LONGEST_LABEL);
        double left = Svg.widest(labels) + 18;
        int mostAcross = (int) Math.max(1, (room - left) / (WIDTH + GAP / 2));
        int lines = (metrics.size() + mostAcross - 1) / mostAcross;
        int across = (metrics.size() + lines - 1) / lines;
        double titles = Svg.widest(metrics.stream().map(Words::title).toList()) - GAP / 2;
        double width = Math.max(Math.max(WIDTH, titles), Math.min(340, (room - left) / across - GAP));
        double lineHeight = TOP + ROW * predictors.size() + 32;
        Svg svg = new Svg(left + across * (width + GAP) - GAP / 3, lines * lineHeight);
        for (int i = 0; i < metrics.size(); i++) {
            int line = i / across;
            double top = line * lineHeight + TOP;
            for (int row = 0; i % across == 0 && row < predictors.size(); row++) {
                svg.label(left - 14, top + ROW * (row + 0.5), Anchor.END, labels.get(row));
            }
            drawMetric(svg, metrics.get(i), left + i % across * (width + GAP), top, width);
        }
        return svg;
    }

    private void drawMetric(Svg svg, Manifest.MetricFacts metric, double left, double top, double width) {
        List<String> predictors = evaluation.ranked();
        DoubleStream ends = predictors.stream()
                .flatMap(predictor -> evaluation.mean(predictor, metric).stream())
                .flatMapToDouble(mean -> DoubleStream.of(mean.least(), mean.most()));
        Axis axis = Axis.covering("", ends, (int) (width / 28));
        double bottom = top + ROW * predictors.size();
        svg.label(left + width / 2, top - 16, Anchor.MIDDLE, Words.title(metric))
                .attr("font-weight", "bold");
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
        evaluation.mean(Evaluation.BASELINE, metric).ifPresent(mean -> {
            double x = left + width * axis.share(mean.value());
            svg.baseline(x, top, x, bottom).attr("class", "baseline");
        });
        for (int row = 0; row < predictors.size(); row++) {
            String predictor = predictors.get(row);
            String colour = evaluation.pen(predictor).colour();
            double y = top + ROW * (row + 0.5);
            evaluation
                    .mean(predictor, metric)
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
