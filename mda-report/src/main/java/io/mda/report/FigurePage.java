package io.mda.report;

import io.mda.report.Measurements.Point;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A page like a run's report, for results that are no run folder. Each method adds to the latest section. All strings are plain text. */
public final class FigurePage {
    private final List<Block> sections = new ArrayList<>();
    private List<Block> blocks = sections;

    /** How an axis is scaled. */
    public enum AxisScale {
        LINEAR,
        WHOLE_NUMBERS,
        LOGARITHMIC
    }

    /** What one direction of a plot shows. */
    public record AxisTitle(String title, AxisScale scale) {
        double place(double value) {
            return scale == AxisScale.LOGARITHMIC ? Math.log10(value) : value;
        }

        Axis covering(DoubleStream places) {
            return switch (scale) {
                case LINEAR -> Axis.covering(title, places, 5);
                case WHOLE_NUMBERS -> Axis.counting(title, places, 5);
                case LOGARITHMIC -> Axis.logarithmic(title, places);
            };
        }
    }

    /** A point of a line. */
    public record LinePoint(double x, double y) {}

    /** One plot, with the points of each line by the line's name. If they are {@code dotted}, each point is marked. */
    public record LinePlot(
            String heading,
            AxisTitle horizontal,
            AxisTitle vertical,
            Map<String, List<LinePoint>> lines,
            boolean dotted) {
        LineChart.Panel panel() {
            Function<String, List<Point>> placed = name -> lines.getOrDefault(name, List.of()).stream()
                    .map(point -> new Point(horizontal.place(point.x()), vertical.place(point.y())))
                    .toList();
            List<Point> all = lines.keySet().stream()
                    .flatMap(name -> placed.apply(name).stream())
                    .toList();
            return new LineChart.Panel(
                    heading,
                    horizontal.covering(all.stream().mapToDouble(Point::x)),
                    vertical.covering(all.stream().mapToDouble(Point::y)),
                    placed,
                    dotted);
        }
    }

    /** A named value with its interval. */
    public record NamedInterval(String name, double value, double low, double high) {}

    public void section(String title) {
        blocks = new ArrayList<>();
        sections.add(new Block.Section(title, blocks));
    }

    /** Adds sentences that a reader must not miss. */
    public void verdict(List<String> sentences, boolean bad) {
        blocks.addAll(Block.items(bad ? Block.Tone.FAILURE : Block.Tone.VERDICT, sentences));
    }

    public void notes(List<String> sentences) {
        blocks.addAll(Block.items(Block.Tone.PLAIN, sentences));
    }

    public void table(ShownTable table) {
        blocks.add(new Block.Tabular(table));
    }

    /** Adds a figure of plots side by side, in which lines of one name have one colour. */
    public void lines(String name, String caption, List<LinePlot> plots) {
        List<Series> series = series(
                plots.stream()
                        .flatMap(plot -> plot.lines().keySet().stream())
                        .distinct()
                        .toList(),
                Pen::numbered);
        List<LineChart.Panel> panels = plots.stream().map(LinePlot::panel).toList();
        blocks.add(new Block.Figure(name, caption, room -> LineChart.draw(series, panels, any -> "", room)));
    }

    /** Adds a figure of intervals, with a dashed line at one value. */
    public void intervals(String title, String caption, List<NamedInterval> rows, double line) {
        Map<String, ShownValue> values = new LinkedHashMap<>();
        rows.forEach(row -> values.put(
                row.name(), new ShownValue(row.value(), OptionalDouble.of(row.low()), OptionalDouble.of(row.high()))));
        IntervalChart chart = new IntervalChart(
                series(List.copyOf(values.keySet()), any -> Pen.ACCENT),
                List.of(new IntervalChart.IntervalColumn(
                        title, name -> Optional.ofNullable(values.get(name)), Optional.of(line))));
        blocks.add(new Block.Figure(title, caption, chart::draw));
    }

    private static List<Series> series(List<String> names, IntFunction<Pen> pens) {
        List<String> labels = Words.distinct(names, Svg.LONGEST_LABEL);
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Series(names.get(i), labels.get(i), names.get(i), pens.apply(i)))
                .toList();
    }

    /** Returns the page, which needs no other file. */
    public String html(String title, List<String> facts) {
        return Page.render(title, facts, sections, new Exports());
    }
}
