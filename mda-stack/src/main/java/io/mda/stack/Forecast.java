package io.mda.stack;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.SimilaritySpec;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Workspace;
import io.mda.stack.features.FeatureInputs;
import io.mda.stack.features.Features;
import io.mda.stack.features.ForecastFeatures;
import io.mda.stack.learn.GroupedRegression;
import io.mda.stack.learn.GroupedRegression.Likelihood;
import io.mda.stack.learn.GroupedRegression.RegressionRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Learns from the data's own past which pairs get reported next. At a few earlier cut-offs, a Poisson regression learns
 * how many new pairs a disease gets, and a logistic regression which miRNAs they are. Both correct {@link Attention}, so
 * with little to learn from they stay close to it.
 */
public final class Forecast implements Predictor<Forecast.Parameters> {
    private static final double COUNT_RIDGE = 5;
    private static final double CHOICE_RIDGE = 1500;

    /** Each earlier cut-off counts this much of the one after it. */
    private static final double FADING = 0.7;

    /** A disease's rows weigh its number of new pairs to this power, so that a few large screens do not teach it all. */
    private static final double EVENING = -0.75;

    /** About so many unknown pairs are drawn for a disease, and so many more for each of its new pairs. */
    private static final int UNKNOWN_PER_DISEASE = 60;

    private static final int UNKNOWN_PER_PAIR = 4;

    /** The scores add up to this share of the known pairs, which is what an inner split has to find. */
    private static final double GROWTH = 0.25;

    /** The parameters of {@code forecast}. */
    public record Parameters(
            @Parameter(
                    doc = "The diseases' similarities; one that the dataset cannot give is left out.",
                    defaults = "[semantic, name-parts]")
            List<SimilaritySpec> diseaseSimilarities,

            @Parameter(doc = "The miRNAs' similarities, likewise.", defaults = "[family, name-parts]")
            List<SimilaritySpec> mirnaSimilarities,

            @Parameter(doc = "How many inner splits it learns from.", defaults = "4", min = 2, max = 20)
            int splits) {}

    @Override
    public About about() {
        return About.of("forecast", "Learns from earlier years which pairs are reported next, with two linear models.")
                .withFidelity("mda's own method.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        Associations known = training.associations();
        SplittableRandom random = training.random();
        FeatureInputs inputs = new FeatureInputs(
                training, parameters.diseaseSimilarities(), parameters.mirnaSimilarities(), List.of());
        GroupedRegression counts = new GroupedRegression(Likelihood.COUNTS);
        GroupedRegression choices = new GroupedRegression(Likelihood.CHANCES);
        for (Split split : lessons(known, parameters.splits(), random)) {
            SplitBy by = SplitBy.of(split, known);
            if (by != SplitBy.DATES) {
                training.note(
                        by == SplitBy.STUDIES
                                ? "The data has too few dates, so forecast learned by hiding studies."
                                : "The data has too few dates or studies, so forecast learned by hiding single pairs.");
            }
            new Lesson(
                            training.under(split),
                            split,
                            inputs,
                            by == SplitBy.DATES ? StrictMath.pow(FADING, split.fold() - 1) : 1)
                    .teach(counts, choices, random);
        }
        return Prediction.of(chances(
                training,
                ForecastFeatures.of(training, inputs),
                counts.fit(training.algebra(), COUNT_RIDGE),
                choices.fit(training.algebra(), CHOICE_RIDGE)));
    }

    /**
     * Returns the inner splits. A past with a single date cannot show what recent reports are worth, and weights that are learned from
     * it go wild on data with several dates. So such a split is left out.
     */
    private static List<Split> lessons(Associations known, int count, SplittableRandom random) {
        List<Split> splits = SplitBy.DATES.inner(known, count, random).stream()
                .filter(split -> !split.withheld().byDate()
                        || known.reports().stream()
                                        .map(Report::period)
                                        .filter(period ->
                                                period.before(split.withheld().cutOff()))
                                        .distinct()
                                        .limit(2)
                                        .count()
                                > 1)
                .toList();
        return splits.isEmpty() ? SplitBy.STUDIES.inner(known, count, random) : splits;
    }

    /** One inner split as examples. Only entities with a pair count: an empty row is sure to hide one. */
    private static final class Lesson {
        private final Associations seen;
        private final Associations found;
        private final ForecastFeatures outlook;
        private final double weight;
        private final double[] popularity;

        Lesson(Training inner, Split split, FeatureInputs inputs, double weight) {
            this.seen = inner.associations();
            this.found = Associations.of(
                    seen.entities(Side.DISEASE),
                    seen.entities(Side.MIRNA),
                    split.heldOut().stream()
                            .filter(pair -> seen.degree(Side.DISEASE, pair.disease()) > 0
                                    && seen.degree(Side.MIRNA, pair.mirna()) > 0)
                            .toList());
            this.outlook = ForecastFeatures.of(inner, inputs);
            this.weight = weight;
            this.popularity = ExampleSampling.mirnaPopularity(seen, split);
        }

        void teach(GroupedRegression counts, GroupedRegression choices, SplittableRandom random) {
            Features features = outlook.diseases();
            counts.add(IntStream.range(0, seen.diseases())
                    .filter(d -> seen.degree(Side.DISEASE, d) > 0)
                    .mapToObj(d -> new RegressionRow(features.row(d, 0), finds(d), features.prior(d, 0), weight))
                    .toList());
            int[] finding = IntStream.range(0, seen.diseases())
                    .filter(d -> finds(d) > 0)
                    .toArray();
            double scale = weight
                    * found.pairs().size()
                    / IntStream.of(finding)
                            .mapToDouble(d -> StrictMath.pow(finds(d), 1 + EVENING))
                            .sum();
            for (int d : finding) {
                choices.add(candidates(d, scale * StrictMath.pow(finds(d), EVENING), random));
            }
        }

        private int finds(int disease) {
            return found.degree(Side.DISEASE, disease);
        }

        /** Takes a disease's new pairs, and draws unknown ones as {@link ExampleSampling#add} does. */
        private List<RegressionRow> candidates(int d, double rowWeight, SplittableRandom random) {
            double rate = (UNKNOWN_PER_DISEASE + UNKNOWN_PER_PAIR * finds(d)) / ArrayMath.sum(popularity);
            List<RegressionRow> rows = new ArrayList<>();
            for (int m = 0; m < seen.mirnas(); m++) {
                double chance = Math.min(1, rate * popularity[m]);
                boolean isNew = found.contains(d, m);
                if (isNew || (!seen.contains(d, m) && random.nextDouble() < chance)) {
                    rows.add(new RegressionRow(
                            outlook.cells().row(d, m),
                            isNew ? 1 : 0,
                            outlook.cells().prior(d, m) - StrictMath.log(chance),
                            rowWeight));
                }
            }
            return rows;
        }
    }

    private static Matrix chances(
            Training training,
            ForecastFeatures outlook,
            ToDoubleFunction<float[]> count,
            ToDoubleFunction<float[]> choice) {
        Associations known = training.associations();
        double[] expected = IntStream.range(0, known.diseases())
                .mapToDouble(d -> StrictMath.exp(outlook.diseases().prior(d, 0)
                        + count.applyAsDouble(outlook.diseases().row(d, 0))))
                .toArray();
        double scale = GROWTH * known.pairs().size() / ArrayMath.sum(expected);
        double[][] rows = new double[known.diseases()][];
        ArrayMath.forEachRow(training.algebra(), rows.length, d -> {
            Workspace.stopIfInterrupted();
            double[] odds = new double[known.mirnas()];
            for (int m = 0; m < odds.length; m++) {
                odds[m] = StrictMath.exp(outlook.cells().prior(d, m)
                        + choice.applyAsDouble(outlook.cells().row(d, m)));
            }
            double factor = factor(odds, known.partners(Side.DISEASE, d), scale * expected[d]);
            rows[d] = Arrays.stream(odds)
                    .map(value -> factor * value / (1 + factor * value))
                    .toArray();
        });
        return Matrix.ofRows(rows);
    }

    /** Finds the x for which the chances {@code x odds / (1 + x odds)} of a disease's candidates add up to its count. */
    private static double factor(double[] odds, int[] known, double count) {
        double[] open = odds.clone();
        IntStream.of(known).forEach(m -> open[m] = 0);
        double wanted = Math.min(count, (odds.length - known.length) / 2.0);
        double x = 0;
        for (int round = 0; round < 10 && wanted > 0; round++) {
            double sum = 0;
            for (double value : open) {
                sum += value / (1 + x * value);
            }
            x = wanted / sum;
        }
        return x;
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        long views = 2L
                + parameters.diseaseSimilarities().size()
                + parameters.mirnaSimilarities().size();
        long squares = (long) diseases * diseases + (long) mirnas * mirnas;
        return squares * Double.BYTES * (2 + views / 2)
                + (2 * Float.BYTES * views + 2 * Double.BYTES) * diseases * mirnas;
    }
}
