package io.mda.eval.summary;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Metric;
import io.mda.api.NoParameters;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Predictor;
import io.mda.api.RankedPair;
import io.mda.api.Report;
import io.mda.eval.Mda;
import io.mda.eval.Toys;
import io.mda.eval.metric.Aucs;
import io.mda.eval.metric.AveragePrecision;
import io.mda.eval.plan.FitOutcome;
import io.mda.eval.plan.Plan;
import io.mda.eval.plan.Task;
import io.mda.eval.plan.Trial;
import io.mda.spec.plugin.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Crosses every metric with every kind of protocol. On pairs drawn at random no predictor is better than another, so a test may say so
 * only at its level. {@code -Dnoise.datasets=300} makes it longer and surer; it prints each share.
 */
class NoiseTest {
    private static final int DATASETS = Integer.getInteger("noise.datasets", 40);
    private static final int SIZE = 32;

    /** Their scores vary by disease, by miRNA and by cell, as real ones do. The votes follow the training pairs. */
    private static final String PREDICTORS =
            "[vote, {type: vote, name: against, sign: -1}, by-disease, by-mirna, by-cell, by-both]";

    @TempDir
    Path folder;

    /** A plugin's copy of a metric. mda knows nothing of how its terms depend on each other. */
    private record Copy(String id, Metric<NoParameters> original) implements Metric<NoParameters> {
        @Override
        public About about() {
            return About.of(id, "A plugin's metric.");
        }

        @Override
        public List<Term> terms(List<RankedPair> heldOut, NoParameters none) {
            return original.terms(heldOut, none);
        }
    }

    /**
     * Draws studies that each report pairs of one disease. Their number is close to Poisson's, so that some of them say nothing of the rest.
     * Several pairs a study are noise only where whole studies are held out.
     */
    private static Dataset noise(int pairsPerStudy, double skew, SplittableRandom random) {
        List<Report> reports = new ArrayList<>();
        for (int study = 0; study < 100 * SIZE; study++) {
            if (random.nextDouble() < 0.05 / pairsPerStudy) {
                for (int mirna : random.doubles(pairsPerStudy)
                        .mapToInt(draw -> (int) (SIZE * Math.pow(draw, skew)))
                        .toArray()) {
                    reports.add(new Report(
                            new Pair(study % SIZE, mirna),
                            "s" + study,
                            Period.at(2010.5 + study / SIZE % 6),
                            Claim.NONE));
                }
            }
        }
        return Dataset.of(Associations.of(
                        Toys.entities("disease", SIZE),
                        Toys.entities("miRNA", SIZE),
                        reports.stream().map(Report::pair).toList())
                .reportedBy(reports));
    }

    private static Predictor<NoParameters> guessing(
            String id, double byDisease, double byMirna, SplittableRandom random) {
        double[] rows = random.doubles(SIZE).toArray();
        double[] columns = random.doubles(SIZE).toArray();
        Matrix scores = Matrix.of(
                SIZE,
                SIZE,
                (d, m) ->
                        (byDisease * rows[d] + byMirna * columns[m] + random.nextDouble()) / (byDisease + byMirna + 1));
        return Toys.predictor(
                id,
                training -> Matrix.of(
                        training.associations().diseases(),
                        training.associations().mirnas(),
                        scores::get));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: later-release, source: later}",
                "{type: later-release, source: later, negatives: 1}",
                "{type: by-date, before: 2014}",
                "{type: k-fold, folds: 3}",
                "{type: k-fold, folds: 3, negatives: 1}",
                "{type: k-fold, folds: 2, repeats: 2}",
                "{type: by-study, folds: 3}",
                "{type: new-disease, folds: 3}",
                "{type: new-mirna, folds: 3}",
                "{type: new-both, folds: 2}",
                "{type: leave-one-out, sample: 30}"
            })
    void atMostSevenPercentOfComparisonsAreSignificant(String protocol) {
        List<String> builtIn = List.copyOf(Mda.create().registry().ids(Kind.METRIC));
        Path spec = Toys.write(
                folder.resolve("noise.yaml"),
                "datasets: noise\npredictors: " + PREDICTORS + "\nprotocols: " + protocol
                        + "\nmetrics: [{type: f1, threshold: 0.5}, {type: mcc, threshold: 0.5}, own-precision, own-auc, own-disease-auc, "
                        + String.join(", ", builtIn) + "]");
        Map<String, List<Double>> unadjusted = IntStream.range(0, DATASETS)
                .parallel()
                .mapToObj(seed -> board(spec, protocol.contains("by-") ? 3 : 1, seed))
                .flatMap(board -> board.comparisons().stream())
                .filter(one -> one.difference().p().isPresent())
                // On noise, calling more pairs positive truly raises f1. Only the guesses call about as many as each
                // other.
                .filter(one -> !one.metric().equals("f1@0.5")
                        || (one.predictor().startsWith("by-") && one.other().startsWith("by-")))
                .collect(Collectors.groupingBy(
                        Comparison::metric,
                        TreeMap::new,
                        Collectors.mapping(one -> one.difference().p().orElseThrow(), Collectors.toList())));

        Map<String, Double> shares = new TreeMap<>();
        unadjusted.forEach((metric, all) ->
                shares.put(metric, all.stream().filter(p -> p < 0.05).count() / (double) all.size()));
        if (System.getProperty("noise.datasets") != null) {
            shares.forEach((metric, share) -> System.out.printf(
                    Locale.ROOT,
                    "%s\t%s\t%d\t%.3f%n",
                    protocol,
                    metric,
                    unadjusted.get(metric).size(),
                    share));
        }
        assertThat(unadjusted)
                .containsKey("auc")
                .allSatisfy((metric, all) -> assertThat(
                                all.size() > 200 || metric.startsWith("own-") || metric.contains("@0.5"))
                        .as("%s has over 200 tests", metric)
                        .isTrue());
        assertThat(shares)
                .allSatisfy((metric, share) -> assertThat(share).as(metric).isLessThanOrEqualTo(0.07));
    }

    /** In real data a few miRNAs have most pairs, and a guess that is lucky with those wins for every disease at once. */
    @ParameterizedTest
    @ValueSource(strings = {"{type: by-date, before: 2014}", "{type: k-fold, folds: 3}"})
    void luckWithThePopularMirnasIsNoWin(String protocol) {
        Path spec = Toys.write(
                folder.resolve("noise.yaml"),
                "datasets: skewed\npredictors: [by-mirna, by-cell, by-both]\nprotocols: " + protocol + "\nmetrics: "
                        + Mda.create().registry().ids(Kind.METRIC));

        Map<String, Double> shares = IntStream.range(0, 3 * DATASETS)
                .parallel()
                .mapToObj(seed -> board(spec, 1, seed))
                .flatMap(board -> board.comparisons().stream())
                .filter(one -> !one.other().equals("degree"))
                .collect(Collectors.groupingBy(
                        Comparison::metric,
                        Collectors.averagingInt(one -> one.difference().p().orElse(1) < 0.05 ? 1 : 0)));

        if (System.getProperty("noise.datasets") != null) {
            shares.forEach((metric, share) ->
                    System.out.printf(Locale.ROOT, "%s skewed\t%s\t%d\t%.3f%n", protocol, metric, 9 * DATASETS, share));
        }
        assertThat(shares)
                .hasSizeGreaterThan(10)
                .allSatisfy((metric, share) -> assertThat(share).as(metric).isLessThanOrEqualTo(0.07));
    }

    /** Evaluates without a run folder, whose files would take most of the time. */
    private static Board board(Path spec, int pairsPerStudy, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Mda mda = Toys.builder(
                        Toys.dataset("noise", noise(pairsPerStudy, 1, random)),
                        Toys.dataset("skewed", noise(1, 2.5, new SplittableRandom(-seed))),
                        Toys.dataset("later", noise(1, 1, random)),
                        guessing("by-disease", 3, 0, random),
                        guessing("by-mirna", 0, 3, random),
                        guessing("by-cell", 0, 0, random),
                        guessing("by-both", 2, 2, random),
                        new Copy("own-precision", new AveragePrecision()),
                        new Copy("own-auc", new Aucs.Overall()),
                        new Copy("own-disease-auc", new Aucs.InDisease()))
                .threads(1)
                .build();
        Plan plan = mda.plan(mda.read(spec, "seed=" + seed));
        Trial trial = plan.trials().get(0);
        List<Scorecard> cards = IntStream.range(0, plan.contestants().size())
                .mapToObj(contestant -> new Scorecard(plan, trial, contestant))
                .toList();
        for (Task task : plan.tasks(trial, false)) {
            plan.job()
                    .run(
                            task,
                            1,
                            outcome -> cards.get(outcome.contestant())
                                    .add(task.split(), ((FitOutcome.Finished) outcome).fit()));
        }
        return Board.of(plan, trial, cards, Optional.empty());
    }
}
