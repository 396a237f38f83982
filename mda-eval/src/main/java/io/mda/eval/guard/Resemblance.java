package io.mda.eval.guard;

import io.mda.api.Entities;
import io.mda.api.Matrix;
import io.mda.api.Similarity;
import io.mda.linalg.ArrayMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.ranking.NaturalRanking;

/**
 * Tells whether a fixed matrix was made from a kernel K: wholly, in some rows, or in some cells. Biology and kernels do
 * agree in part, so each test asks for far more than that, and for enough different values to rule chance out.
 */
final class Resemblance {
    static final double CORRELATION = 0.99;
    private static final int MOST_CELLS = 8_000;
    private static final int FEWEST_CELLS = 15;
    private static final int FEWEST_VALUES = 4;
    private static final int FEWEST_VALUES_IN_A_ROW = 8;
    private static final int MOST_CELLS_IN_A_ROW = 100;
    private static final int DECOYS = 8;

    private final Similarity matrix;
    private final Entities entities;

    /** The known cells above the diagonal, or a seeded sample of them, in the order of their values. */
    private final List<int[]> cells = new ArrayList<>();

    private final double[] values;
    private final double[] ranks;
    private final long distinctValues;

    /** How far the file's rounding may have moved a value. */
    private final double rounding;

    /**
     * What was found.
     *
     * @param share how much of the matrix the kernel accounts for
     * @param how words that the kernel's name completes
     */
    record Found(double share, String how) {}

    Resemblance(Similarity matrix, Entities entities) {
        this.matrix = matrix;
        this.entities = entities;
        int[] covered = IntStream.range(0, matrix.size()).filter(matrix::covers).toArray();
        double kept = 2.0 * MOST_CELLS / covered.length / covered.length;
        SplittableRandom random = new SplittableRandom(0);
        for (int j = 0; j < covered.length; j++) {
            for (int i = 0; i < j; i++) {
                if (random.nextDouble() < kept && matrix.known(covered[i], covered[j])) {
                    cells.add(new int[] {covered[i], covered[j]});
                }
            }
        }
        cells.sort(Comparator.comparingDouble(cell -> matrix.get(cell[0], cell[1])));
        values = sampled(matrix::get);
        ranks = ranks(values);
        distinctValues = distinct(values);
        rounding = DoubleStream.of(1e-1, 1e-2, 1e-3, 1e-4, 1e-5)
                .filter(unit ->
                        Arrays.stream(values).allMatch(value -> Math.abs(Math.IEEEremainder(value, unit)) < 1e-7))
                .map(unit -> 0.501 * unit)
                .findFirst()
                .orElse(1e-6);
    }

    /** Returns what another matrix has in the sampled cells. */
    double[] sampled(Matrix.Cells source) {
        return cells.stream().mapToDouble(cell -> source.at(cell[0], cell[1])).toArray();
    }

    /** Returns the matrix's own values in the sampled cells. */
    double[] values() {
        return values.clone();
    }

    Optional<Found> to(Matrix.Cells kernel) {
        double[] sample = sampled(kernel);
        return whole(sample).or(() -> someCells(sample)).or(() -> someRows(kernel));
    }

    boolean wholly(Matrix.Cells kernel) {
        return whole(sampled(kernel)).isPresent();
    }

    /** The correlation of ranks finds any rising function of the kernel, such as another bandwidth. */
    private Optional<Found> whole(double[] kernel) {
        double r = Math.max(ArrayMath.correlation(values, kernel), ArrayMath.correlation(ranks, ranks(kernel)));
        return values.length >= FEWEST_CELLS && distinctValues >= FEWEST_VALUES && r > CORRELATION
                ? Optional.of(new Found(r, String.format(Locale.ROOT, "correlates %.3f with", r)))
                : Optional.empty();
    }

    /** Gaps hold K, or {@code K^p} for another bandwidth, or {@code c K} where a blend's other part is 0. */
    private Optional<Found> someCells(double[] kernel) {
        double power = commonest(kernel, (value, k) -> Math.log(value) / Math.log(k));
        double scale = commonest(kernel, (value, k) -> value / k);
        // A constant that was fitted to these very cells is bound to match a few.
        return matching(kernel, 3)
                .or(() -> matching(
                        Arrays.stream(kernel).map(k -> Math.pow(k, power)).toArray(), 8))
                .or(() -> matching(Arrays.stream(kernel).map(k -> scale * k).toArray(), 8));
    }

    /** Returns the ratio that most of the matrix's different values have in common, to four digits. */
    private double commonest(double[] kernel, DoubleBinaryOperator function) {
        Map<Long, Map<Double, Double>> ratiosByBin = new HashMap<>(2 * values.length);
        for (int i = 0; i < values.length; i++) {
            double ratio = function.applyAsDouble(values[i], kernel[i]);
            if (values[i] > 10 * rounding && ratio > 0 && Double.isFinite(ratio)) {
                long bin = Math.round(Math.log(ratio) / Math.max(1e-4, 10 * rounding));
                ratiosByBin.computeIfAbsent(bin, any -> new HashMap<>(2)).put(values[i], ratio);
            }
        }
        return ratiosByBin.values().stream()
                .max(Comparator.comparingInt(Map::size))
                .flatMap(bin ->
                        bin.values().stream().sorted().skip(bin.size() / 2).findFirst())
                .orElse(1.0);
    }

    /** Asks for ten times as many explained values as chance gives: with the kernel's cells moved, or by rounding. */
    private Optional<Found> matching(double[] expected, int fewest) {
        int found = explained(expected);
        if (found < fewest) {
            return Optional.empty();
        }
        SplittableRandom random = new SplittableRandom(0);
        double decoys = IntStream.range(0, DECOYS)
                .map(any -> explained(random.ints(expected.length, 0, expected.length)
                        .mapToDouble(i -> expected[i])
                        .toArray()))
                .average()
                .orElseThrow();
        double share = IntStream.range(0, values.length)
                        .filter(i -> Math.abs(values[i] - expected[i]) <= rounding)
                        .count()
                / (double) values.length;
        double chance = Math.max(2 * rounding * distinctValues, values.length < FEWEST_CELLS ? 0 : decoys);
        return found >= fewest + Math.floor(10 * chance)
                ? Optional.of(
                        new Found(share, String.format(Locale.ROOT, "takes %.1f%% of its entries from", 100 * share)))
                : Optional.empty();
    }

    /** Counts the matrix's values, other than 0 and 1, that are the expected one in most cells that hold them. */
    private int explained(double[] expected) {
        int explained = 0;
        int balance = 0;
        for (int i = 0; i < values.length; i++) {
            balance += Math.abs(values[i] - expected[i]) <= rounding ? 1 : -1;
            if (i + 1 == values.length || values[i + 1] != values[i]) {
                explained += balance > 0 && values[i] > 10 * rounding && Math.abs(values[i] - 1) > rounding ? 1 : 0;
                balance = 0;
            }
        }
        return explained;
    }

    /** Finds the rows of entities that the source did not cover, even where they are coarsely rounded. */
    private Optional<Found> someRows(Matrix.Cells kernel) {
        int[] rows = IntStream.range(0, matrix.size())
                .filter(row -> isKernelRow(row, kernel))
                .toArray();
        return rows.length == 0
                ? Optional.empty()
                : Optional.of(new Found(
                        rows.length / (double) matrix.size() / 2,
                        "takes " + rows.length + " of its rows, such as that of '" + entities.name(rows[0])
                                + "', from"));
    }

    private boolean isKernelRow(int row, Matrix.Cells kernel) {
        double[] own = new double[Math.min(MOST_CELLS_IN_A_ROW, matrix.size() - 1)];
        double[] other = new double[own.length];
        for (int i = 0; i < own.length; i++) {
            int partner = (row + 1 + i * (matrix.size() - 1) / own.length) % matrix.size();
            own[i] = matrix.get(row, partner);
            other[i] = kernel.at(row, partner);
        }
        // One close twin can carry the correlation of the values, but not that of the ranks.
        return own.length >= FEWEST_CELLS
                && ArrayMath.correlation(own, other) > CORRELATION
                && distinct(own) >= FEWEST_VALUES_IN_A_ROW
                && ArrayMath.correlation(ranks(own), ranks(other)) > 0.9;
    }

    static long distinct(double[] values) {
        return Arrays.stream(values).distinct().count();
    }

    private static double[] ranks(double[] values) {
        return new NaturalRanking().apply(values.clone());
    }
}
