package io.mda.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** The range that one direction of a plot shows, and where it is labelled. */
record Axis(String title, double low, double high, List<Tick> ticks) {
    record Tick(double value, String label) {}

    /** Covers the values with at most about {@code steps} round steps. */
    static Axis covering(String title, DoubleStream values, int steps) {
        return covering(title, values, steps, 0);
    }

    /** Covers whole numbers, with no tick between two of them. */
    static Axis counting(String title, DoubleStream values, int steps) {
        return covering(title, values, steps, 1);
    }

    /** Covers the decimal logarithms of some positive values, and labels the ticks with the values themselves. */
    static Axis logarithmic(String title, DoubleStream logarithms) {
        Axis powers = counting(title, logarithms, 5);
        return new Axis(
                title,
                powers.low,
                powers.high,
                powers.ticks.stream()
                        .map(tick -> new Tick(
                                tick.value(),
                                label(
                                        Math.pow(10, tick.value()),
                                        Math.pow(10, tick.value()),
                                        Math.pow(10, tick.value()))))
                        .toList());
    }

    private static Axis covering(String title, DoubleStream values, int steps, double leastStep) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double least = range.getCount() == 0 ? 0 : range.getMin();
        double most = range.getCount() == 0 ? 1 : range.getMax();
        double size = Math.max(Math.abs(least), Math.abs(most));
        // Differences in the last digits are rounding, and must not be blown up to fill the plot.
        if (most - least <= 1e-4 * size) {
            double margin = size == 0 ? 1 : size * 1e-3;
            least -= margin;
            most += margin;
        }
        double step = Math.max(leastStep, roundStep((most - least) / steps));
        long first = (long) Math.floor(least / step + 1e-9);
        long last = (long) Math.ceil(most / step - 1e-9);
        List<Tick> ticks = new ArrayList<>();
        for (long i = first; i <= last; i++) {
            ticks.add(new Tick(i * step, label(i * step, step, size)));
        }
        return new Axis(title, first * step, last * step, ticks);
    }

    /** Places categories at 0, 1, 2 and so on, and labels as many as fit upright in a length. */
    static Axis categories(String title, List<String> names, double length) {
        List<String> labels = Words.distinct(names, Svg.LONGEST_LABEL);
        int every = (int) Math.ceil(labels.size() * 13 / length);
        List<Tick> ticks = new ArrayList<>();
        for (int i = 0; i < labels.size(); i += every) {
            ticks.add(new Tick(i, labels.get(i)));
        }
        return new Axis(title, -0.5, labels.size() - 0.5, ticks);
    }

    private static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(factor -> factor * power)
                .filter(step -> step >= least * (1 - 1e-9))
                .findFirst()
                .orElse(10 * power);
    }

    private static String label(double value, double step, double size) {
        int decimals = (int) -Math.floor(Math.log10(step) + 1e-9);
        if (value != 0 && (size >= 1e7 || decimals > 6)) {
            int digits = Math.max(0, (int) Math.floor(Math.log10(size)) + decimals);
            return String.format(Locale.ROOT, "%." + digits + "e", value);
        }
        return Words.fixed(value, Math.max(0, decimals));
    }

    /** Returns how far along the axis a value lies, from 0 to 1. */
    double share(double value) {
        return (value - low) / (high - low);
    }

    double widestLabel() {
        return Svg.widest(ticks.stream().map(Tick::label).toList());
    }
}
