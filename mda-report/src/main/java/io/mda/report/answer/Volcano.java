package io.mda.report.answer;

import static io.mda.report.answer.Answers.format;

import io.mda.eval.predict.SortedList.ListedMirna;
import io.mda.eval.predict.lists.ListTable;
import io.mda.eval.predict.lists.MeasuredChange;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** A user's table as fold change against significance, with each row in the colour of its status. */
record Volcano(List<VolcanoDot> dots) implements AnswerFigure {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 280;
    private static final int MARGIN = 30;

    /** More dots than this are one blot, and make the page slow. */
    private static final int MOST_DOTS = 5000;

    /** A p-value of 0 is drawn as this one. */
    private static final double SMALLEST_P = 1e-300;

    /** One row. Its style is the name of its status, or "unchanged". */
    record VolcanoDot(String name, double log2FoldChange, double height, String style) {}

    /** Draws the rows that have both numbers, if there are some. */
    static Optional<AnswerFigure> of(List<ListTable.ListRow> rows, List<ListedMirna> entries) {
        List<VolcanoDot> dots = IntStream.range(0, rows.size())
                .filter(i -> Double.isFinite(rows.get(i).change().log2FoldChange())
                        && !Double.isNaN(rows.get(i).change().p()))
                .mapToObj(i -> {
                    MeasuredChange change = rows.get(i).change();
                    return new VolcanoDot(
                            rows.get(i).name(),
                            change.log2FoldChange(),
                            -Math.log10(Math.max(SMALLEST_P, change.p())),
                            change.significant()
                                    ? KnownAnswer.word(entries.get(i).status())
                                    : "unchanged");
                })
                .sorted(Comparator.comparingDouble(dot -> -dot.height()))
                .limit(MOST_DOTS)
                .sorted(Comparator.comparing(dot -> dot.style().equals("candidate")))
                .toList();
        return dots.size() < 2 ? Optional.empty() : Optional.of(new Volcano(dots));
    }

    @Override
    public void appendTo(Element parent) {
        double reach = Math.ceil(Math.max(
                1,
                dots.stream()
                        .mapToDouble(dot -> Math.abs(dot.log2FoldChange()))
                        .max()
                        .orElseThrow()));
        double top = Math.ceil(
                Math.max(1, dots.stream().mapToDouble(VolcanoDot::height).max().orElseThrow()));
        double middle = WIDTH / 2.0;
        double floor = HEIGHT - MARGIN;
        Element figure = parent.appendElement("figure");
        Element svg = figure.appendElement("svg")
                .addClass("volcano")
                .attr("viewBox", "0 0 " + WIDTH + " " + HEIGHT)
                .attr("role", "img")
                .attr("aria-label", "A volcano plot of your table");
        svg.appendElement("path")
                .attr("d", format("M%d %.0fH%dM%.0f %dV%.0f", MARGIN, floor, WIDTH - MARGIN, middle, MARGIN, floor));
        for (VolcanoDot dot : dots) {
            svg.appendElement("circle")
                    .addClass(dot.style())
                    .attr("r", "2.5")
                    .attr("cx", format("%.1f", middle + (middle - MARGIN) * dot.log2FoldChange() / reach))
                    .attr("cy", format("%.1f", floor - (floor - MARGIN) * dot.height() / top))
                    .appendElement("title")
                    .text(dot.name() + ": " + dot.style());
        }
        label(svg, MARGIN, floor + 16, format("-%.0f", reach));
        label(svg, WIDTH - MARGIN, floor + 16, format("%.0f", reach));
        label(svg, middle, floor + 16, "log2 fold change");
        label(svg, middle, MARGIN - 8, format("-log10 adjusted p, up to %.0f", top));
        figure.appendElement("figcaption")
                .text(
                        "Your significant rows: candidates are orange, known pairs blue, and all others dark grey. Rows that are not significant are pale.");
    }

    private static void label(Element svg, double x, double y, String text) {
        svg.appendElement("text")
                .attr("x", format("%.0f", x))
                .attr("y", format("%.0f", y))
                .text(text);
    }
}
