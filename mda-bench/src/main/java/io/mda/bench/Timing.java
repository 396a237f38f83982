package io.mda.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A typical value of positive samples, kept as a logarithm so that ratios are differences.
 *
 * <p>A fork's value is the median of its samples, and the estimate is the median of the forks: a collection or an
 * unlucky compilation then moves nothing. The standard error allows for the scatter within forks and between them, and
 * never claims that JVMs agree better than {@link #FORK_SCATTER}, which one fork could not show.
 *
 * @param log the logarithm of the estimate
 * @param margin half the width of its 99% interval, which is so wide because a run makes dozens of comparisons
 */
record Timing(double log, double margin) {
    private static final double FORK_SCATTER = 0.05;
    /** The median absolute deviation of a normal distribution is 0.6745 of its standard deviation. */
    private static final double MAD = 0.6745;

    private static final double QUANTILE = 0.995;

    private static final double Z = NormalDistribution.of(0, 1).inverseCumulativeProbability(QUANTILE);

    /** The samples of one JVM: each call's milliseconds, and the kernel's just before it. */
    record Fork(List<Double> millis, List<Double> kernelMillis) {
        Fork {
            if (millis.isEmpty()
                    || millis.size() != kernelMillis.size()
                    || Stream.concat(millis.stream(), kernelMillis.stream())
                            .anyMatch(time -> !(time > 0 && Double.isFinite(time)))) {
                throw new IllegalArgumentException("a fork needs a positive time for each call and each kernel");
            }
        }

        private double[] logRatios() {
            return IntStream.range(0, millis.size())
                    .mapToDouble(i -> Math.log(millis.get(i) / kernelMillis.get(i)))
                    .toArray();
        }
    }

    static Timing millis(List<Fork> forks) {
        return of(forks, fork -> fork.millis().stream().mapToDouble(Math::log).toArray());
    }

    /** Returns the time in units of the calibration kernel. */
    static Timing relative(List<Fork> forks) {
        return of(forks, Fork::logRatios);
    }

    private static Timing of(List<Fork> forks, Function<Fork, double[]> logs) {
        List<double[]> samples = forks.stream().map(logs).toList();
        double[] medians = samples.stream().mapToDouble(Timing::median).toArray();
        double within =
                samples.stream().mapToDouble(Timing::varianceOfMedian).average().orElseThrow();
        double error =
                Math.sqrt(Math.max(varianceOfMedian(medians), (within + FORK_SCATTER * FORK_SCATTER) / medians.length));
        return new Timing(median(medians), Z * error);
    }

    /** For normal samples, {@code (pi / 2) sd^2 / n}. */
    private static double varianceOfMedian(double[] values) {
        double centre = median(values);
        double sd = median(Arrays.stream(values).map(v -> Math.abs(v - centre)).toArray()) / MAD;
        return Math.PI / 2 * sd * sd / values.length;
    }

    static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /**
     * Compares with a stored baseline, each side in units of its own kernel. A machine that is slower or busier does not slow a solver
     * and the kernel alike, so the kernel's correction is trusted only to within half.
     */
    static Timing overStored(List<Fork> now, List<Fork> before) {
        Timing current = relative(now);
        Timing stored = relative(before);
        double drift = Math.abs(kernel(now).log - kernel(before).log);
        return new Timing(current.log - stored.log, Math.hypot(current.margin, stored.margin) + drift / 2);
    }

    private static Timing kernel(List<Fork> forks) {
        return of(
                forks,
                fork -> fork.kernelMillis().stream().mapToDouble(Math::log).toArray());
    }

    /**
     * Compares JVMs that took turns, two rounds or more. A round gives the median ratio of neighbouring samples, each in units of its own kernel, as the two may run on cores of unequal speed. The interval is
     * Student's over the rounds, since each JVM compiles in its own way.
     */
    static Timing overPaired(List<Fork> now, List<Fork> before) {
        double[] rounds = IntStream.range(0, now.size())
                .mapToDouble(round -> {
                    double[] first = now.get(round).logRatios();
                    double[] second = before.get(round).logRatios();
                    return median(IntStream.range(0, first.length)
                            .mapToDouble(i -> first[i] - second[i])
                            .toArray());
                })
                .toArray();
        int n = rounds.length;
        double mean = Arrays.stream(rounds).sum() / n;
        double variance = Arrays.stream(rounds)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (n - 1);
        return new Timing(
                mean, TDistribution.of(n - 1).inverseCumulativeProbability(QUANTILE) * Math.sqrt(variance / n));
    }

    double value() {
        return Math.exp(log);
    }

    double low() {
        return Math.exp(log - margin);
    }

    double high() {
        return Math.exp(log + margin);
    }
}
