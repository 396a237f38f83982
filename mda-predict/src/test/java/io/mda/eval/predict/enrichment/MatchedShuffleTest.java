package io.mda.eval.predict.enrichment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchedShuffleTest {
    private static final int[] BINS = {0, 0, 0, 0, 1, 1, 1};

    /** Lists all 144 ways to shuffle the two bins. */
    private static List<double[]> shuffles(double[] changes, int from) {
        if (from == changes.length) {
            return List.of(changes);
        }
        return IntStream.range(from, changes.length)
                .filter(other -> BINS[other] == BINS[from])
                .boxed()
                .flatMap(other -> {
                    double[] swapped = changes.clone();
                    swapped[from] = changes[other];
                    swapped[other] = changes[from];
                    return shuffles(swapped, from + 1).stream();
                })
                .toList();
    }

    /** Standardises a sum by its values over all shuffles. */
    private static double[] z(List<double[]> all, int[] mirnas, double[] factors, DoubleUnaryOperator form) {
        double[] sums = all.stream()
                .mapToDouble(y -> IntStream.range(0, mirnas.length)
                        .mapToDouble(i -> factors[i] * form.applyAsDouble(y[mirnas[i]]))
                        .sum())
                .toArray();
        double mean = DoubleStream.of(sums).average().orElseThrow();
        double deviation = Math.sqrt(DoubleStream.of(sums)
                .map(sum -> (sum - mean) * (sum - mean))
                .average()
                .orElseThrow());
        return DoubleStream.of(sums)
                .map(sum -> deviation < 1e-9 ? 0 : (sum - mean) / deviation)
                .toArray();
    }

    @Test
    void theScoreAndPAgreeWithAFullEnumeration() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 30; trial++) {
            double[] changes = random.ints(BINS.length, -2, 4).asDoubleStream().toArray();
            int[] mirnas = random.ints(5, 0, BINS.length).distinct().toArray();
            double[] weights = random.doubles(mirnas.length).toArray();
            double[] leans = random.ints(mirnas.length, -1, 2).asDoubleStream().toArray();
            List<double[]> all = shuffles(changes, 0);
            double[] first = z(all, mirnas, weights, Math::abs);
            double[] second = z(all, mirnas, leans, y -> y);
            double score = first[0] + second[0];
            double p = IntStream.range(0, all.size())
                            .filter(i -> first[i] + second[i] >= score - 1e-9)
                            .count()
                    / (double) all.size();
            MatchedShuffle.ShuffleResult found = new MatchedShuffle(BINS, changes)
                    .test(List.of(new MatchedShuffle.DiseaseReports(mirnas, weights, leans)), trial)
                    .get(0);
            assertThat(found.score()).isCloseTo(score, within(1e-9));
            // Four standard errors of the shuffles.
            assertThat(found.p()).isCloseTo(p, within(0.003 + 0.12 * p));
        }
    }
}
