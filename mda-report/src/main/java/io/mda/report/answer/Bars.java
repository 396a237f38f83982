package io.mda.report.answer;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.jsoup.nodes.Element;

/** A figure of labelled bars on one scale. */
record Bars(String caption, List<Bar> bars) implements AnswerFigure {
    /**
     * One bar.
     *
     * @param mark a value to compare it with
     * @param reading its values in words
     */
    record Bar(String label, double value, OptionalDouble mark, String reading) {}

    /** A figure of one bar says no more than the table. */
    static Optional<AnswerFigure> of(String caption, List<Bar> bars) {
        return bars.size() < 2 ? Optional.empty() : Optional.of(new Bars(caption, bars));
    }

    /** Draws in plain HTML, so that labels wrap at any width. */
    @Override
    public void appendTo(Element parent) {
        double most = bars.stream()
                .mapToDouble(bar -> Math.max(bar.value(), bar.mark().orElse(0)))
                .max()
                .orElseThrow();
        DoubleFunction<String> share = value -> Math.round(99 * value / most) + "%";
        Element figure = parent.appendElement("figure");
        Element chart = figure.appendElement("div").addClass("bars");
        for (Bar bar : bars) {
            chart.appendElement("span").text(bar.label());
            Element track = chart.appendElement("span").addClass("track");
            track.appendElement("span").addClass("bar").attr("style", "width:" + share.apply(bar.value()));
            bar.mark()
                    .ifPresent(mark ->
                            track.appendElement("span").addClass("tick").attr("style", "left:" + share.apply(mark)));
            chart.appendElement("span").text(bar.reading());
        }
        figure.appendElement("figcaption").text(caption);
    }
}
