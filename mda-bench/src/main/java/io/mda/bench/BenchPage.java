package io.mda.bench;

import io.mda.report.FigurePage;
import io.mda.report.FigurePage.AxisScale;
import io.mda.report.FigurePage.AxisTitle;
import io.mda.report.FigurePage.LinePlot;
import io.mda.report.FigurePage.LinePoint;
import io.mda.report.layout.Cell;
import io.mda.report.layout.ShownTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses what the page of a run shows.
 *
 * @param history the earlier runs, and this one last
 */
record BenchPage(BeforeAndAfter table, Optional<Baseline> baseline, List<Baseline> history) {
    String html(BenchResult result) {
        FigurePage page = new FigurePage();
        page.section(table.compares() ? "Before and after" : "Measurements");
        List<String> faults = Stream.concat(result.regressions().stream(), result.failures().stream())
                .toList();
        page.verdict(
                Stream.concat(Stream.of(result.headline()), faults.stream()).toList(), !faults.isEmpty());
        addRatios(page);
        page.table(result.table());
        page.notes(result.notes());
        addConvergence(page);
        addGrowth(page);
        addHistory(page);
        page.section("What was measured");
        page.notes(Stream.of(
                        baseline.stream()
                                .map(stored -> "Before: the baseline "
                                        + table.yardstick()
                                                .against()
                                                .orElseThrow()
                                                .getFileName() + ". " + String.join(", ", stored.origin())),
                        table.yardstick().versus().stream()
                                .map(old -> "Before: " + old.getFileName()
                                        + ". Any times were taken in turn with this build's."),
                        table.now().values().stream()
                                .map(row -> row.of().id() + ": " + row.version())
                                .distinct())
                .flatMap(lines -> lines)
                .toList());
        return page.html("Benchmark", history.get(history.size() - 1).origin());
    }

    private void addRatios(FigurePage page) {
        List<FigurePage.NamedInterval> ratios = table.now().keySet().stream()
                .flatMap(measured -> table.verdict(measured).flatMap(Judgement::ratio).stream()
                        .map(time -> new FigurePage.NamedInterval(
                                measured.toString(), time.value(), time.low(), time.high())))
                .toList();
        if (!ratios.isEmpty()) {
            page.intervals(
                    "Time, new over old",
                    "Each ratio with its 99% interval. Left of the dashed line is faster than before.",
                    ratios,
                    1);
        }
    }

    private void addConvergence(FigurePage page) {
        List<Measurement> traced = table.now().values().stream()
                .filter(row -> row.trace().size() > 1)
                .toList();
        if (!traced.isEmpty()) {
            page.section("Convergence");
        }
        for (Measurement now : traced) {
            Map<String, Measurement> sides = new LinkedHashMap<>(Map.of("new", now));
            table.before(now.of()).filter(was -> was.trace().size() > 1).ifPresent(was -> sides.put("old", was));
            boolean timed =
                    sides.values().stream().allMatch(side -> side.millis().isPresent());
            Map<String, List<LinePoint>> lines = new LinkedHashMap<>();
            sides.forEach((name, side) -> lines.put(
                    name,
                    spread(
                            side.trace(),
                            timed
                                    ? side.millis().orElseThrow().value()
                                    : side.steady().getOrDefault(Steady.ITERATIONS, 1.0))));
            page.lines(
                    "convergence " + now.of(),
                    "The objective of " + now.of() + "."
                            + (timed
                                    ? " A trace has no clock, so its iterations are spread evenly over the time of a fit."
                                    : ""),
                    List.of(new LinePlot(
                            now.of().toString(),
                            new AxisTitle(
                                    timed ? "Milliseconds" : "Iteration",
                                    timed ? AxisScale.LINEAR : AxisScale.WHOLE_NUMBERS),
                            new AxisTitle("Objective", AxisScale.LINEAR),
                            lines,
                            false)));
        }
    }

    private static List<LinePoint> spread(List<Double> trace, double end) {
        return IntStream.range(0, trace.size())
                .mapToObj(i -> new LinePoint(end * (i + 1) / trace.size(), trace.get(i)))
                .toList();
    }

    private void addGrowth(FigurePage page) {
        Map<String, List<Measurement>> bySolver = table.now().values().stream()
                .filter(row -> row.millis().isPresent())
                .sorted(Comparator.comparingLong(Measurement::cells))
                .collect(Collectors.groupingBy(
                        row -> row.of().id() + " (" + row.of().backend().id() + ")",
                        TreeMap::new,
                        Collectors.toList()));
        bySolver.values()
                .removeIf(
                        rows -> rows.get(0).cells() == rows.get(rows.size() - 1).cells());
        if (!bySolver.isEmpty()) {
            page.section("Growth with size");
        }
        bySolver.forEach((solver, rows) -> {
            Map<String, List<LinePoint>> lines = new LinkedHashMap<>(Map.of("new", bySize(rows, Optional::of)));
            lines.put("old", bySize(rows, row -> table.before(row.of())));
            lines.values().removeIf(List::isEmpty);
            List<LinePoint> now = bySize(rows, Optional::of);
            LinePoint first = now.get(0);
            LinePoint last = now.get(now.size() - 1);
            page.lines(
                    "growth " + solver,
                    String.format(
                            Locale.ROOT,
                            "From the smallest data to the largest, the time of %s grows as the cells to the power %.2f.",
                            solver,
                            Math.log(last.y() / first.y()) / Math.log(last.x() / first.x())),
                    List.of(new LinePlot(
                            solver,
                            new AxisTitle("Cells: diseases times miRNAs", AxisScale.LOGARITHMIC),
                            new AxisTitle("Milliseconds", AxisScale.LOGARITHMIC),
                            lines,
                            true)));
        });
    }

    private static List<LinePoint> bySize(List<Measurement> rows, Function<Measurement, Optional<Measurement>> side) {
        return rows.stream()
                .flatMap(row -> side.apply(row).flatMap(Measurement::millis).stream()
                        .map(time -> new LinePoint((double) row.cells(), time.value())))
                .toList();
    }

    private void addHistory(FigurePage page) {
        if (history.size() < 2) {
            return;
        }
        page.section("History");
        for (Measurement now : table.now().values()) {
            List<LinePlot> plots = new ArrayList<>(
                    List.of(overRuns(now, "Milliseconds", row -> row.millis().map(Timing::value))));
            for (String figure : Steady.ALL) {
                boolean memory = figure.equals(Steady.BYTES) || figure.equals(Steady.PEAK);
                plots.add(overRuns(
                        now,
                        memory ? "Memory in MB" : figure,
                        row -> Optional.ofNullable(row.steady().get(figure))
                                .map(value -> memory ? value / 1e6 : value)));
            }
            plots.removeIf(plot -> plot.lines().values().stream().allMatch(BenchPage::isFlat));
            if (!plots.isEmpty()) {
                page.lines(
                        "history " + now.of(),
                        now.of()
                                + " in each run on the same pairs. A figure that never changed is left out. Times compare only within one machine.",
                        plots);
            }
        }
        page.table(new ShownTable.Builder<>(
                        IntStream.range(0, history.size()).boxed().toList())
                .number("run", run -> Cell.count(run + 1, ""))
                .brief("date", run -> Cell.of(history.get(run).date()))
                .brief("commit", run -> Cell.of(history.get(run).commit()))
                .brief("mda", run -> Cell.of(history.get(run).mda()))
                .brief("machine", run -> Cell.of(history.get(run).machine()))
                .prose(
                        "settings",
                        run -> Cell.of(String.join(" ", history.get(run).settings())))
                .build("runs", "The runs of the history."));
    }

    private LinePlot overRuns(Measurement now, String title, Function<Measurement, Optional<Double>> figure) {
        List<LinePoint> points = IntStream.range(0, history.size())
                .boxed()
                .flatMap(run -> history
                        .get(run)
                        .find(now.of())
                        .filter(row -> row.dataDigest().equals(now.dataDigest()))
                        .flatMap(figure)
                        .stream()
                        .map(value -> new LinePoint(run + 1, value)))
                .toList();
        return new LinePlot(
                "",
                new AxisTitle("Run", AxisScale.WHOLE_NUMBERS),
                new AxisTitle(title, AxisScale.LINEAR),
                Map.of(now.of().toString(), points),
                true);
    }

    private static boolean isFlat(List<LinePoint> points) {
        return points.stream()
                .allMatch(point -> Math.abs(point.y() - points.get(0).y()) <= 1e-6 * Math.abs(point.y()));
    }
}
