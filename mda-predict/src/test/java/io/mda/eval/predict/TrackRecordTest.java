package io.mda.eval.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.About;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Matrix;
import io.mda.api.NoParameters;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.PredictorSpec;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SplitBy;
import io.mda.api.Training;
import io.mda.eval.Mda;
import io.mda.eval.predict.Query.Filter;
import io.mda.eval.predict.backtest.TrackRecord.Measured;
import io.mda.eval.predict.backtest.TrackRecord.None;
import io.mda.eval.predict.backtest.TrackRecord.PeerChoice;
import io.mda.eval.predict.backtest.TrackRecord.Peers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrackRecordTest {
    /**
     * Of 22 pairs, these five came in 2020: Gout with m03, m13 and m14, and Lung Neoplasms with m02 and m04. Before then
     * m01 had three diseases, m02 two, and every other miRNA one.
     */
    private static final Dataset DATED = reported(
            Clinic.dataset(
                    "Acne: m01 m03 m04 m05 m06 m07 m08 m09 m10 m11 m12 m13 m14",
                    "Adenocarcinoma, Lung: m02",
                    "Gout: m01 m02 m03 m13 m14",
                    "Lung Neoplasms: m01 m02 m04",
                    "Mumps:"),
            pair -> Period.at(isLate(pair) ? 2020 : 2010));

    private static boolean isLate(Pair pair) {
        return (pair.disease() == 2 && pair.mirna() > 1) || (pair.disease() == 3 && pair.mirna() > 0);
    }

    /** Gives each pair a study of its own. */
    private static Dataset reported(Dataset dataset, Function<Pair, Period> period) {
        return dataset.reportedBy(dataset.associations().pairs().stream()
                .map(pair -> new Report(pair, pair.toString(), period.apply(pair), Claim.NONE))
                .toList());
    }

    private static Measured measured(Dataset dataset, Query query) {
        return (Measured) Clinic.rank(dataset, query).trackRecord();
    }

    private static void assertShares(Measured record, double found, double degree, double chance) {
        assertThat(new double[] {record.found(), record.degree(), record.chance()})
                .containsExactly(new double[] {found, degree, chance}, within(1e-12));
    }

    /**
     * The predictor takes m14 down to m05. Acne has one candidate and Adenocarcinoma 13, with no find. Gout has 12, tied in
     * degree. Lung Neoplasms has 13: by degree m02, then 9 of a tie of 12 that holds m04.
     */
    @Test
    void aDiseasesRecordIsTheMeanOverItsPeersThoseWithNoFindIncluded() {
        Measured record = measured(DATED, Query.disease("Gout").top(3).withoutSubtypes());
        assertThat(record.cutOff()).hasValue(2020);
        assertThat(record.peers()).contains(new Peers(Side.DISEASE, 4, 1, 13, PeerChoice.WIDENED));
        assertShares(record, 0.2 / 4, (3 / 12.0 + (1 + 9 / 12.0) / 10) / 4, (3 / 12.0 + 2 / 13.0) / 4);
    }

    /** Lung Neoplasms loses m02, which was known for Adenocarcinoma, Lung. */
    @Test
    void theQuestionsFilterAppliesToWhatWasKnownThen() {
        double share = (3 / 12.0 + 1 / 12.0) / 4;
        assertShares(measured(DATED, Query.disease("Gout").filter(Filter.NOVEL)), 0.2 / 4, share, share);
    }

    /** No list is longer than ten: m02 finds one of its two candidates, and four others one of three. */
    @Test
    void aMirnasRecordIsOverMirnas() {
        Measured record = measured(DATED, Query.mirna("m05").withoutSubtypes());
        assertThat(record.peers()).contains(new Peers(Side.MIRNA, 14, 1, 3, PeerChoice.WIDENED));
        double share = (1 / 2.0 + 4 / 3.0) / 14;
        assertShares(record, share, share, share);
    }

    /**
     * The predictor takes three pairs each of m14, m13 and m12, and one of m11. By degree come Acne's m02 (42), Adenocarcinoma's
     * m01 (8), and then 8 of the 13 pairs at 6: Gout's twelve and the m02 of Lung Neoplasms.
     */
    @Test
    void theListOfAllPairsIsJudgedAsOne() {
        Measured record = measured(DATED, Query.all().withoutSubtypes());
        assertThat(record.peers()).isEmpty();
        assertShares(record, 0.2, 8 * 4 / 13.0 / 10, 5 / 39.0);
    }

    /**
     * Gout then had m1, and m2 under a subtype. Of its candidates m3, m4 and m5, it gained m3 under that subtype, and m4 under one that
     * was first studied later. Chronic Gout found one of its four, and Acne has no candidate.
     */
    @Test
    void aPairOfASubtypeCountsAsKnownAndAsAFind() {
        Dataset dataset = reported(
                Clinic.dataset("Acne: m1 m2 m3 m4 m5", "Acute Gout: m4", "Chronic Gout: m2 m3", "Gout: m1"),
                pair -> Period.at(pair.disease() == 1 || pair.equals(new Pair(2, 2)) ? 2020 : 2010));
        assertThat(measured(dataset, Query.eachDisease()).chance()).isCloseTo((2 / 3.0 + 1 / 4.0) / 2, within(1e-12));
        assertThat(measured(dataset, Query.eachDisease()).peers())
                .contains(new Peers(Side.DISEASE, 2, 1, 2, PeerChoice.ALL));
        assertThat(measured(dataset, Query.eachDisease().withoutSubtypes()).chance())
                .isCloseTo((0 + 1 / 4.0) / 2, within(1e-12));
    }

    /** Without m4, Gout finds one of its two candidates, where it would find two of three. */
    @Test
    void aMisfiledMirnaIsNeitherAFindNorAMiss() {
        Dataset dataset = reported(
                Clinic.dataset("Acne: m1 m2 m3 m4", "Gout: m1 m3 m4"),
                pair -> Period.at(pair.disease() == 1 && pair.mirna() > 0 ? 2020 : 2010));
        assertThat(measured(dataset, Query.eachDisease()).chance()).isCloseTo(2 / 3.0, within(1e-12));
        assertThat(measured(
                                Clinic.with(dataset, Side.MIRNA, Entity.MISFILED_FROM, Map.of("m4", "2019")),
                                Query.eachDisease())
                        .chance())
                .isCloseTo(1 / 2.0, within(1e-12));
    }

    @Test
    void aBinThatHoldsEnoughIsNotWidened() {
        List<String> rows = new ArrayList<>(List.of("Acne: m1 m2 m3 m4"));
        IntStream.range(10, 50).forEach(i -> rows.add("D" + i + (i < 22 ? ": m1 m2" : ": m1")));
        Dataset dataset = reported(
                Clinic.dataset(rows.toArray(String[]::new)),
                pair -> Period.at(pair.disease() > 0 && pair.mirna() == 1 ? 2020 : 2010));
        Measured record = measured(dataset, Query.disease("D40"));
        assertThat(record.peers()).contains(new Peers(Side.DISEASE, 40, 1, 1, PeerChoice.SAME_BIN));
        assertThat(record.found()).isCloseTo(12 / 3.0 / 40, within(1e-12));
    }

    private record Spy(Consumer<Training> watch) implements Predictor<NoParameters> {
        @Override
        public About about() {
            return About.of("spy", "Shows what it was given.");
        }

        @Override
        public Prediction predict(Training training, NoParameters parameters) {
            watch.accept(training);
            return new Clinic().predict(training, parameters);
        }
    }

    private static Ranker spied(Dataset dataset, Consumer<Training> watch) {
        return new Ranker(Mda.builder().plugin(new Spy(watch)).build(), dataset, PredictorSpec.of("spy"));
    }

    @Test
    void theBacktestIsFittedOnceOnThePastAloneAndOnlyIfAskedFor() {
        List<Training> fits = new ArrayList<>();
        Ranker ranker = spied(DATED, fits::add);
        assertThat(ranker.rank(Query.all().withoutBacktest()).trackRecord()).isInstanceOf(None.class);
        assertThat(fits).hasSize(1);
        ranker.rank(Query.disease("Gout"));
        ranker.rank(Query.eachDisease());
        assertThat(fits).hasSize(2);
        assertThat(fits.get(1).associations().pairs()).hasSize(17);
        assertThat(fits.get(1).reports())
                .hasSize(17)
                .allMatch(report -> report.period().before(2020));
        assertThat(fits.get(1).entities(Side.DISEASE).names()).doesNotContain("Mumps");
    }

    @Test
    void withoutDatesStudiesAreHiddenAndInnerSplitsFollow() {
        List<Training> fits = new ArrayList<>();
        Ranking ranking =
                spied(reported(DATED, pair -> Period.UNKNOWN), fits::add).rank(Query.all());
        assertThat(((Measured) ranking.trackRecord()).protocol()).isEqualTo("by-study");
        assertThat(fits.get(1).splitBy()).isEqualTo(SplitBy.STUDIES);
        assertThat(fits.get(1).reports()).hasSize(17);
    }

    @Test
    void aFailedBacktestLeavesTheAnswerAndIsNotTriedAgain() {
        List<Training> fits = new ArrayList<>();
        Ranker ranker = spied(DATED, training -> {
            if (fits.add(training) && fits.size() > 1) {
                throw new IllegalStateException("Too few pairs.");
            }
        });
        ranker.rank(Query.all());
        Ranking ranking = ranker.rank(Query.disease("Acne"));
        assertThat(Clinic.mirnas(ranking)).containsExactly("m02");
        assertThat(ranking.trackRecord()).isEqualTo(new None("the backtest failed: Too few pairs"));
        assertThat(fits).hasSize(2);
    }

    @Test
    void thereIsNoRecordWithoutReportsOrPairsOrWithAMatrixThatHasSeenTheFuture() {
        assertThat(Clinic.rank(DATED.reportedBy(List.of()), Query.all())
                        .trackRecord()
                        .toString())
                .contains("no dates or studies");
        Entities diseases = DATED.entities(Side.DISEASE);
        Similarity alike = Similarity.of(Matrix.of(diseases.size(), diseases.size(), (i, j) -> i == j ? 1 : 0.1));
        Dataset similar = DATED.offering(Side.DISEASE, "mine", Offer.of(alike));
        assertThat(Clinic.rank(similar, Query.disease("Mumps")).trackRecord().toString())
                .contains("no known pair");
        Dataset leaky = DATED.offering(Side.DISEASE, "mine", new Offer.Fixed(() -> alike, true));
        Ranker ranker = spied(leaky, training -> training.similarity(Side.DISEASE, "mine"));
        assertThat(ranker.rank(Query.all()).trackRecord().toString()).contains("computed from the known pairs");
    }
}
