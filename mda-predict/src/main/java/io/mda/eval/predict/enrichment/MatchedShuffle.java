package io.mda.eval.predict.enrichment;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Tests whether a disease's reports fall on the miRNAs that changed. The null hypothesis shuffles the changes y among the measured miRNAs
 * of one bin of degree, so that popularity alone proves nothing.
 *
 * <pre>score = z(sum of weight |y|) + z(sum of lean y)</pre>
 *
 * <p>Each z has the exact mean and variance of the shuffles. The p-value comes from seeded shuffles.
 */
public final class MatchedShuffle {
    private static final int SHUFFLES = 20_000;

    /** So many shuffles are scored side by side, which lets the processor work on several at once. */
    private static final int BATCH = 250;

    /** A disease that so many shuffles have matched needs no more: its p-value is known to about 3%. */
    private static final int ENOUGH = 1000;

    /** Sums that differ by less are equal but for rounding. */
    private static final double ROUNDING = 1e-9;

    private final int[] bins;
    private final int[][] binMembers;
    private final double[] changes;
    private final BinMoments sizes;
    private final BinMoments signed;
    private final BinMoments changed;

    /**
     * What is published for one disease.
     *
     * @param mirnas the places of its known miRNAs among the measured ones
     * @param weights how much is published on each
     * @param leans how far that points up or down; all 0 if direction does not count
     */
    public record DiseaseReports(int[] mirnas, double[] weights, double[] leans) {}

    /** A disease's score, and the chance of one as high. */
    public record ShuffleResult(double score, double p) {}

    /** Takes each measured miRNA's bin, and its change, which is 0 if it is not in the set. */
    public MatchedShuffle(int[] bins, double[] changes) {
        this.bins = bins;
        this.changes = changes;
        this.binMembers = IntStream.rangeClosed(0, IntStream.of(bins).max().orElse(0))
                .mapToObj(bin -> IntStream.range(0, bins.length)
                        .filter(m -> bins[m] == bin)
                        .toArray())
                .toArray(int[][]::new);
        this.sizes = new BinMoments(Math::abs);
        this.signed = new BinMoments(y -> y);
        this.changed = new BinMoments(y -> y == 0 ? 0 : 1);
    }

    /** Returns how many of a disease's miRNAs a shuffle puts in the set, on average. */
    public double expected(DiseaseReports disease) {
        return IntStream.of(disease.mirnas())
                .mapToDouble(m -> changed.means[bins[m]])
                .sum();
    }

    /** Tests the diseases on the same shuffles. */
    public List<ShuffleResult> test(List<DiseaseReports> diseases, long seed) {
        List<ShuffleTally> tallies = diseases.stream().map(ShuffleTally::new).toList();
        SplittableRandom random = new SplittableRandom(seed);
        double[] shuffled = changes.clone();
        double[][] batch = new double[changes.length][BATCH];
        for (int done = 0; done < SHUFFLES && tallies.stream().anyMatch(ShuffleTally::open); done += BATCH) {
            for (int b = 0; b < BATCH; b++) {
                shuffle(shuffled, random);
                for (int m = 0; m < shuffled.length; m++) {
                    batch[m][b] = shuffled[m];
                }
            }
            tallies.stream().filter(ShuffleTally::open).forEach(tally -> tally.add(batch));
        }
        return tallies.stream()
                .map(tally -> new ShuffleResult(tally.score, (tally.matched + 1.0) / (tally.tried + 1)))
                .toList();
    }

    private void shuffle(double[] values, SplittableRandom random) {
        for (int[] members : binMembers) {
            for (int i = members.length - 1; i > 0; i--) {
                int other = members[random.nextInt(i + 1)];
                double value = values[members[i]];
                values[members[i]] = values[other];
                values[other] = value;
            }
        }
    }

    /** The mean and the variance of some function of the change, in each bin. */
    private final class BinMoments {
        private final DoubleUnaryOperator function;
        private final double[] means = new double[binMembers.length];
        private final double[] variances = new double[binMembers.length];

        BinMoments(DoubleUnaryOperator function) {
            this.function = function;
            for (int bin = 0; bin < means.length; bin++) {
                double[] values = IntStream.of(binMembers[bin])
                        .mapToDouble(m -> function.applyAsDouble(changes[m]))
                        .toArray();
                double mean = DoubleStream.of(values).average().orElse(0);
                means[bin] = mean;
                variances[bin] = DoubleStream.of(values)
                                .map(value -> (value - mean) * (value - mean))
                                .sum()
                        / Math.max(1, values.length - 1);
            }
        }

        /** Returns the factors of a sum over some miRNAs, divided by that sum's standard deviation; all 0 if no shuffle changes it. */
        double[] standardised(int[] mirnas, double[] factors) {
            double[] sums = new double[means.length];
            double variance = 0;
            for (int i = 0; i < mirnas.length; i++) {
                sums[bins[mirnas[i]]] += factors[i];
                variance += variances[bins[mirnas[i]]] * factors[i] * factors[i];
            }
            for (int bin = 0; bin < sums.length; bin++) {
                variance -= variances[bin] * sums[bin] * sums[bin] / Math.max(1, binMembers[bin].length);
            }
            double scale = variance < ROUNDING ? 0 : 1 / Math.sqrt(variance);
            return DoubleStream.of(factors).map(factor -> scale * factor).toArray();
        }

        double observed(int[] mirnas, double[] factors) {
            return IntStream.range(0, mirnas.length)
                    .mapToDouble(i -> factors[i] * function.applyAsDouble(changes[mirnas[i]]))
                    .sum();
        }

        double mean(int[] mirnas, double[] factors) {
            return IntStream.range(0, mirnas.length)
                    .mapToDouble(i -> factors[i] * means[bins[mirnas[i]]])
                    .sum();
        }
    }

    /** Counts the shuffles that score as high as the data for one disease. */
    private final class ShuffleTally {
        private final int[] mirnas;
        private final double[] weights;
        private final double[] leans;
        private final double observed;
        private final double score;
        private int matched;
        private int tried;

        ShuffleTally(DiseaseReports disease) {
            mirnas = disease.mirnas();
            weights = sizes.standardised(mirnas, disease.weights());
            leans = signed.standardised(mirnas, disease.leans());
            observed = sizes.observed(mirnas, weights) + signed.observed(mirnas, leans);
            score = observed - sizes.mean(mirnas, weights) - signed.mean(mirnas, leans);
        }

        boolean open() {
            return matched < ENOUGH;
        }

        void add(double[][] batch) {
            double[] sums = new double[BATCH];
            for (int i = 0; i < mirnas.length; i++) {
                addTerm(weights[i], leans[i], batch[mirnas[i]], sums);
            }
            for (double sum : sums) {
                matched += sum >= observed - ROUNDING ? 1 : 0;
            }
            tried += BATCH;
        }
    }

    private static void addTerm(double weight, double lean, double[] changes, double[] sums) {
        for (int b = 0; b < sums.length; b++) {
            sums[b] += weight * Math.abs(changes[b]) + lean * changes[b];
        }
    }
}
