package io.mda.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Candidates;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.History;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Split;
import io.mda.api.Withheld;
import io.mda.eval.Mda;
import io.mda.stack.learn.GroupedRegression;
import io.mda.testkit.MadeUp;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
    private static final Mda MDA = Mda.builder().threads(1).build();

    private static Report report(int disease, int mirna, String study, double year) {
        return new Report(new Pair(disease, mirna), study, Period.at(year), Claim.NONE);
    }

    private static Dataset of(int diseases, int mirnas, List<Report> reports) {
        return MadeUp.of(diseases, mirnas, reports.stream().map(Report::pair).toList())
                .reportedBy(reports);
    }

    @Test
    void attentionWeighsAReportByItsAgeAndTheSizeOfItsStudy() {
        Dataset data = of(
                2,
                3,
                List.of(
                        report(0, 0, "big", 2012),
                        report(0, 1, "big", 2012),
                        report(1, 0, "big", 2012),
                        report(1, 1, "big", 2012),
                        report(0, 0, "small", 2014),
                        report(1, 2, "big", 2020)));
        Split split = new Split(1, 1, List.of(), Candidates.ALL, new Withheld(List.of(), 2016));
        Matrix atCutOff = MDA.fit(data.seenBy(split), "attention").scores();
        Matrix fromLatest = MDA.fit(
                        of(
                                2,
                                2,
                                data.associations()
                                        .without(List.of(), split.withheld())
                                        .reports()),
                        "attention")
                .scores();

        // Each report of the big study weighs 0.25 / sqrt 4, and the small one 0.5; counted from 2014, twice that.
        assertThat(atCutOff.toArray())
                .containsExactly(new double[] {0.85 * 0.85, 0.35 * 0.85, 0.85 * 0.35, 0.35 * 0.35}, within(1e-12));
        assertThat(fromLatest.get(0, 1)).isCloseTo(1.6 * 0.6, within(1e-12));
    }

    /** Attention ranks a disease's miRNAs alike everywhere, but here its pairs fall in its own family four times in five. */
    @Test
    void forecastLearnsWhatAttentionCannotSee() {
        SplittableRandom random = new SplittableRandom(1);
        List<Report> reports = IntStream.range(0, 5000)
                .mapToObj(i -> {
                    int disease = random.nextInt(200);
                    int mirna =
                            random.nextDouble() < 0.8 ? 10 * random.nextInt(30) + disease % 10 : random.nextInt(300);
                    return report(disease, mirna, "s" + i, 2005 + i / 500.0);
                })
                .toList();
        Dataset data = of(200, 300, reports)
                .offering(
                        Side.MIRNA,
                        "family",
                        Offer.of(Similarity.of(Matrix.of(300, 300, (i, j) -> i % 10 == j % 10 ? 1 : 0))));
        Split split = new History(data.associations()).byDate(2012, Double.POSITIVE_INFINITY, 1);
        ToDoubleFunction<String> auc = id -> MDA.fold(data, split)
                .measure("disease-auc", MDA.fit(data.seenBy(split), id).scores())
                .orElseThrow();

        assertThat(auc.applyAsDouble("attention")).isCloseTo(0.5, within(0.05));
        assertThat(auc.applyAsDouble("forecast")).isGreaterThan(0.75);
    }

    @Test
    void forecastSaysWhatItLearnedFrom() {
        Dataset dated = MadeUp.withReports(1);
        Dataset undated = dated.reportedBy(dated.associations().reports().stream()
                .map(it -> new Report(it.pair(), it.study(), Period.UNKNOWN, it.claim()))
                .toList());

        assertThat(MDA.fit(dated, "forecast").notes()).noneMatch(note -> note.contains("hiding"));
        assertThat(MDA.fit(undated, "forecast").notes()).anyMatch(note -> note.endsWith("hiding studies."));
        assertThat(MDA.fit(MadeUp.withBiology(1), "forecast").notes())
                .anyMatch(note -> note.endsWith("hiding single pairs."));
    }

    @Test
    void forecastDoesNotLearnAboutTimeFromAPastWithOneDate() {
        Dataset dated = MadeUp.withReports(1);
        Dataset twoReleases = dated.reportedBy(dated.associations().reports().stream()
                .map(it ->
                        new Report(it.pair(), "", Period.at(it.pair().hashCode() % 3 == 0 ? 2020 : 2010), it.claim()))
                .toList());
        assertThat(new History(twoReleases.associations()).backwards(4, 0.2)).hasSize(1);
        assertThat(MDA.fit(twoReleases, "forecast").notes()).anyMatch(note -> note.endsWith("hiding single pairs."));
    }

    /** With one 0/1 feature, the estimates are the log of the rate ratio and of the odds ratio, which both groups share. */
    @ParameterizedTest
    @CsvSource({"COUNTS, 2, 2", "CHANCES, 2, 3"})
    void aRegressionFindsTheRatioWithinGroupsWhateverTheirLevels(
            GroupedRegression.Likelihood family, int factor, double ratio) {
        GroupedRegression regression = new GroupedRegression(family);
        for (double offset : new double[] {0, 5}) {
            // One in four without the feature, and two in four with it.
            regression.add(IntStream.range(0, 8)
                    .mapToObj(i -> new GroupedRegression.RegressionRow(
                            new float[] {i < 4 ? 0 : 1}, i % 4 < (i < 4 ? 1 : factor) ? 1 : 0, offset, 1))
                    .toList());
        }
        ToDoubleFunction<float[]> fitted =
                regression.fit(MDA.training(MadeUp.twoByTwo()).algebra(), 1e-9);

        assertThat(fitted.applyAsDouble(new float[] {1}) - fitted.applyAsDouble(new float[] {0}))
                .isCloseTo(Math.log(ratio), within(1e-5));
    }
}
