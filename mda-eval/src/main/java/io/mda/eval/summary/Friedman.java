package io.mda.eval.summary;

import io.mda.eval.folder.Rows;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.ranking.NaturalRanking;

/**
 * Ranks predictors over several datasets, as Demsar (JMLR, 2006) advises.
 *
 * @param meanRanks of each predictor; 1 is the best, and equal results share their ranks
 * @param p of Friedman's test that all are equal, corrected for ties; none for fewer than three datasets
 * @param criticalDifference Nemenyi's: mean ranks that are further apart differ at the level 0.05
 */
public record Friedman(List<Double> meanRanks, OptionalDouble p, OptionalDouble criticalDifference) {
    private static final int FEWEST_DATASETS = 3;
    private static final double STEP = 0.02;

    /** Ranks, under each protocol and by each metric, the predictors that have a result on every dataset. */
    public static Stream<Rows.MeanRank> of(List<Board> boards, List<String> metrics) {
        return boards.stream()
                .collect(Collectors.groupingBy(Board::protocol, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(ofProtocol -> ofProtocol.size() > 1)
                .flatMap(ofProtocol -> metrics.stream().flatMap(metric -> rows(ofProtocol, metric)));
    }

    private static Stream<Rows.MeanRank> rows(List<Board> boards, String metric) {
        List<String> predictors = boards.get(0).cards().stream()
                .filter(card -> card.contestant().sweep() == null)
                .map(Scorecard::name)
                .filter(name -> boards.stream()
                        .allMatch(board -> board.score(name, metric).isPresent()))
                .toList();
        if (predictors.size() < 2) {
            return Stream.empty();
        }
        Friedman test = of(boards.stream()
                .map(board -> predictors.stream()
                        .mapToDouble(
                                name -> board.score(name, metric).orElseThrow().mean())
                        .toArray())
                .toList());
        // As on a leaderboard, a result that may hold a leak earns no test.
        boolean trusted = boards.stream()
                .flatMap(board -> board.cards().stream())
                .allMatch(card ->
                        !predictors.contains(card.name()) || card.cautions().isEmpty());
        return IntStream.range(0, predictors.size())
                .mapToObj(i -> new Rows.MeanRank(
                        boards.get(0).protocol(),
                        metric,
                        predictors.get(i),
                        test.meanRanks.get(i),
                        trusted ? test.p : OptionalDouble.empty(),
                        trusted ? test.criticalDifference : OptionalDouble.empty()));
    }

    /** Takes each dataset's results of two predictors or more, where higher is better. */
    static Friedman of(List<double[]> results) {
        int n = results.size();
        int k = results.get(0).length;
        List<double[]> ranks = results.stream()
                .map(row -> new NaturalRanking()
                        .apply(Arrays.stream(row).map(value -> 0 - value).toArray()))
                .toList();
        List<Double> means = IntStream.range(0, k)
                .mapToObj(j -> ranks.stream().mapToDouble(row -> row[j]).sum() / n)
                .toList();
        if (n < FEWEST_DATASETS) {
            return new Friedman(means, OptionalDouble.empty(), OptionalDouble.empty());
        }
        double middle = (k + 1) / 2.0;
        double between = n
                * means.stream()
                        .mapToDouble(mean -> (mean - middle) * (mean - middle))
                        .sum();
        // The ranks' own variance is smaller where there are ties, which is the usual correction.
        double variance = ranks.stream()
                        .flatMapToDouble(Arrays::stream)
                        .map(rank -> (rank - middle) * (rank - middle))
                        .sum()
                / (n * (k - 1.0));
        return new Friedman(
                means,
                OptionalDouble.of(
                        variance == 0 ? 1 : ChiSquaredDistribution.of(k - 1).survivalProbability(between / variance)),
                OptionalDouble.of(range(k) * Math.sqrt(k * (k + 1.0) / (12 * n))));
    }

    /** Returns the q that the range of k standard normal values exceeds one time in twenty, by bisection. */
    static double range(int k) {
        NormalDistribution normal = NormalDistribution.of(0, 1);
        double low = 0;
        double high = 12;
        while (high - low > 1e-9) {
            double q = (low + high) / 2;
            // One value is the highest, at z, and the others lie within q below it.
            double within = k
                    * STEP
                    * IntStream.rangeClosed(-400, 400)
                            .mapToDouble(i -> i * STEP)
                            .map(z -> normal.density(z) * StrictMath.pow(normal.probability(z - q, z), k - 1))
                            .sum();
            if (within < 0.95) {
                low = q;
            } else {
                high = q;
            }
        }
        return low;
    }
}
