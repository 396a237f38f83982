package io.mda.stack.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.linalg.Backend;
import io.mda.testkit.MadeUp;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FeaturesTest {
    private static final Algebra ALGEBRA = Backend.preferred().open(1);

    private static Margin margin(Associations known, Side side) {
        PairsAmong links = PairsAmong.ofAll(known);
        return new Margin(links, new NullModel(links), side);
    }

    private static View view(Matrix similarity) {
        int[] all = IntStream.range(0, similarity.rows()).toArray();
        return View.of(similarity, Level.of(similarity), all, all);
    }

    @Test
    void leavingOutTheEntitiesWithNoPairChangesNoVote() {
        Associations known = MadeUp.of(5, 3, List.of(new Pair(1, 0), new Pair(1, 2), new Pair(3, 2), new Pair(4, 0)))
                .associations();
        Matrix similarity = Matrix.of(5, 5, (i, j) -> 1.0 / (1 + Math.abs(i - j)));
        PairsAmong warm = PairsAmong.ofWarm(known);
        int[] targets = {0, 2, 3};
        Votes few = new Votes(
                new Margin(warm, new NullModel(warm), Side.DISEASE),
                View.of(similarity, Level.of(similarity), warm.entities(Side.DISEASE), targets),
                targets.length);
        Features compact = new Features(
                known,
                side -> side == Side.DISEASE ? targets : warm.entities(side),
                List.of(),
                List.of(few),
                (d, m) -> 0);
        Features whole = new Features(
                known,
                PairsAmong.ofAll(known)::entities,
                List.of(),
                List.of(new Votes(margin(known, Side.DISEASE), view(similarity), 5)),
                (d, m) -> 0);

        for (int d : targets) {
            for (int m : List.of(0, 2)) {
                assertThat(compact.row(d, m)).containsExactly(whole.row(d, m), within(1e-6f));
            }
        }
        assertThat(compact.row(0, 0)[0]).isPositive();
    }

    @Test
    void theNullModelExpectsEachEntitysOwnDegree() {
        for (long seed = 0; seed < 10; seed++) {
            Associations known = MadeUp.withBiology(seed).associations();
            for (Side side : Side.values()) {
                Margin margin = margin(known, side);
                for (int i = 0; i < margin.size; i++) {
                    int entity = i;
                    double expected = IntStream.of(margin.partnerClass)
                            .mapToDouble(c -> margin.expected.get(entity, c))
                            .sum();
                    assertThat(expected).isCloseTo(known.degree(side, i), within(1e-3));
                }
            }
        }
    }

    @Test
    void oneInverseGivesEachEntitysOwnRegressionOnTheOthers() {
        float[][] shared =
                margin(MadeUp.withBiology(1).associations(), Side.MIRNA).sharedPartners();
        Matrix kernel = Matrix.of(shared.length, shared.length, (i, j) -> shared[j][i]);
        float[][] fitted = Regression.fit(ALGEBRA, shared, 8).coefficients();
        Matrix coefficients = Matrix.of(fitted.length, fitted.length, (i, j) -> fitted[j][i]);
        for (int left = 0; left < kernel.rows(); left++) {
            int self = left;
            int[] others =
                    IntStream.range(0, kernel.rows()).filter(i -> i != self).toArray();
            Matrix direct = ALGEBRA.solve(
                    Matrix.of(
                            others.length,
                            others.length,
                            (i, j) -> kernel.get(others[i], others[j]) + (i == j ? 8 : 0)),
                    Matrix.of(others.length, 1, (i, j) -> kernel.get(others[i], self)));
            assertThat(IntStream.of(others)
                            .mapToDouble(j -> coefficients.get(self, j))
                            .toArray())
                    .containsExactly(direct.toArray(), within(1e-6));
            assertThat(coefficients.get(self, self)).isZero();
        }
    }

    @Test
    void aVoteIsTheShareOfWeightThatHasThePartnerAmongNeighboursWithAPair() {
        Associations known =
                MadeUp.of(4, 2, List.of(new Pair(1, 0), new Pair(2, 1))).associations();
        View view = new View(new float[][] {{0, 1, 0.5f, 1}, {1, 0, 0, 0}, {0.5f, 0, 0, 0}, {1, 0, 0, 0}});
        Votes votes = new Votes(margin(known, Side.DISEASE), view, 4);
        float[] row = new float[2 * Votes.WIDTH];
        votes.write(0, 0, row, 0);
        votes.write(0, 1, row, Votes.WIDTH);
        // The weights are 1 and 0.25; the last disease has no pair.
        assertThat((double) row[0]).isCloseTo(Math.sqrt(0.8), within(1e-3));
        assertThat((double) row[Votes.WIDTH]).isCloseTo(Math.sqrt(0.2), within(1e-3));
        assertThat(row[Votes.WIDTH + 2]).isEqualTo(0.5f);
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void aLiftComparesTheVotesWithWhatEachVoterIsExpectedToGive(Side side) {
        Associations known = MadeUp.withBiology(2).associations();
        Margin margin = margin(known, side);
        View view = view(Matrix.of(margin.size, margin.size, (i, j) -> 1.0 / (1 + Math.abs(i - j))));
        Features features = new Features(
                known,
                PairsAmong.ofAll(known)::entities,
                List.of(),
                List.of(new Votes(margin, view, margin.size)),
                (d, m) -> 0);
        for (int d = 0; d < known.diseases(); d++) {
            for (int m = 0; m < known.mirnas(); m++) {
                Pair cell = new Pair(d, m);
                double votes = 0;
                double expected = 0;
                for (int voter = 0; voter < margin.size; voter++) {
                    double weight = Math.pow(view.values()[voter][cell.on(side)], 2);
                    votes += (side == Side.DISEASE ? known.contains(voter, m) : known.contains(d, voter)) ? weight : 0;
                    expected += weight * margin.expected.get(voter, margin.partnerClass[cell.on(side.other())]);
                }
                assertThat((double) features.row(d, m)[1]).isCloseTo(Votes.lift(votes, expected), within(1e-4));
            }
        }
    }

    @Test
    void aRowHoldsEachFeatureOnceWhateverItDependsOn() {
        Associations known = MadeUp.of(2, 3, List.of(new Pair(0, 0))).associations();
        List<Matrix.Cells> columns = List.of(
                new Features.OfEntities(Side.MIRNA, new double[] {1, 2, 3}),
                (d, m) -> 10 * d + m,
                new Features.OfEntities(Side.DISEASE, new double[] {4, 5}),
                new Features.OfEntities(Side.MIRNA, new double[] {6, 7, 8}));
        assertThat(new Features(known, PairsAmong.ofAll(known)::entities, columns, List.of(), (d, m) -> 0).row(1, 2))
                .containsExactlyInAnyOrder(3, 12, 5, 8);
    }

    @Test
    void aViewIgnoresASimilaritysUnit() {
        Matrix similarity = Matrix.of(6, 6, (i, j) -> 1.0 / (1 + Math.abs(i - j)));
        float[][] plain = view(similarity).values();
        float[][] percent = view(similarity.map(value -> 100 * value)).values();
        assertThat(plain[0][1]).isCloseTo(1, within(2e-6f));
        assertThat(plain[0][5]).isZero();
        for (int i = 0; i < 6; i++) {
            assertThat(percent[i]).containsExactly(plain[i], within(1e-6f));
        }
    }

    @Test
    void tiedScoresShareARank() {
        assertThat(Ranks.logits(Matrix.ofRows(new double[] {7, -0.0, 0.0, -3})).toArray())
                .containsExactly(new double[] {Math.log(7), 0, 0, -Math.log(7)}, within(1e-12));
    }
}
