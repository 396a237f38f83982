package io.mda.stack.features;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What an entity's neighbours in one {@link View} say of each partner. A neighbour's weight is its squared similarity;
 * one with no pair has no vote.
 */
final class Votes {
    static final int WIDTH = 3;

    private static final double PSEUDO_VOTE = 0.1;
    private static final double PSEUDO_WEIGHT = 0.01;

    private final Margin margin;
    /** {@code W A}, by partner and target. */
    private final float[][] received;
    /** {@code W E}, by the partner's class and target. */
    private final float[][] expected;
    /** The similarity of the nearest neighbour that has the partner, by partner and target. */
    private final float[][] nearest;

    private final float[] totals;
    private final float[] degreeSums;

    /** Counts the votes of each view, for so many targets. */
    static List<Votes> ofEach(Algebra algebra, Margin margin, List<View> views, int targets) {
        Votes[] votes = new Votes[views.size()];
        algebra.forEach(votes.length, k -> {
            Workspace.stopIfInterrupted();
            votes[k] = new Votes(margin, views.get(k), targets);
        });
        return List.of(votes);
    }

    Votes(Margin margin, View view, int n) {
        this.margin = margin;
        float[][] weights = new float[margin.size][];
        totals = new float[n];
        degreeSums = new float[n];
        // Voters of one degree are expected to have the same pairs, so their weights are added up first.
        Map<Integer, List<Integer>> byDegree = IntStream.range(0, margin.size)
                .filter(i -> margin.partners[i].length > 0)
                .boxed()
                .collect(Collectors.groupingBy(i -> margin.partners[i].length, TreeMap::new, Collectors.toList()));
        int[] voters =
                byDegree.values().stream().mapToInt(peers -> peers.get(0)).toArray();
        float[][] pooled = new float[margin.size][];
        for (List<Integer> peers : byDegree.values()) {
            int first = peers.get(0);
            pooled[first] = new float[n];
            for (int voter : peers) {
                weights[voter] = squares(view.values()[voter]);
                ArrayMath.add(1, weights[voter], pooled[first]);
            }
            ArrayMath.add(1, pooled[first], totals);
            ArrayMath.add((float) margin.logDegrees[first], pooled[first], degreeSums);
        }
        received = new float[margin.members.length][n];
        nearest = new float[margin.members.length][n];
        float[] ones = new float[margin.size];
        Arrays.fill(ones, 1);
        for (int j = 0; j < received.length; j++) {
            Sparse.combine(margin.members[j], ones, weights, received[j]);
            Sparse.highest(margin.members[j], view.values(), nearest[j]);
        }
        Matrix chances = margin.expected;
        expected = new float[chances.columns()][n];
        float[] shares = new float[voters.length];
        for (int c = 0; c < expected.length; c++) {
            for (int p = 0; p < voters.length; p++) {
                shares[p] = (float) chances.get(voters[p], c);
            }
            Sparse.combine(voters, shares, pooled, expected[c]);
        }
    }

    static float[] squares(float[] values) {
        float[] squares = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            squares[i] = values[i] * values[i];
        }
        return squares;
    }

    /**
     * Writes a cell's {@link #WIDTH} features: the share of the vote, its lift over what popularity would give, and the
     * nearest linked neighbour's similarity.
     */
    void write(int disease, int mirna, float[] row, int start) {
        int i = margin.side == Side.DISEASE ? disease : mirna;
        int j = margin.side == Side.DISEASE ? mirna : disease;
        row[start] = (float) Math.sqrt(received[j][i] / (totals[i] + 1e-3f));
        row[start + 1] = (float) lift(received[j][i], expected(i, j));
        row[start + 2] = nearest[j][i];
    }

    /** Describes an entity's neighbours, which it has even with no pair: their mean log degree, and their total weight. */
    List<Matrix.Cells> neighbourhood() {
        double[] density = new double[totals.length];
        Arrays.setAll(density, i -> StrictMath.log(totals[i] + PSEUDO_WEIGHT));

        double usual =
                Arrays.stream(margin.logDegrees).filter(d -> d > 0).average().orElse(0);
        double[] degree = new double[totals.length];
        Arrays.setAll(degree, i -> (degreeSums[i] + PSEUDO_WEIGHT * usual) / (totals[i] + PSEUDO_WEIGHT));
        return List.of(margin.ofEntities(degree), margin.ofEntities(density));
    }

    /** Returns the lift of an entity's known pairs: how far this view can be trusted for it. The targets must be the voters. */
    Matrix.Cells trust() {
        double[] trust = new double[margin.size];
        for (int i = 0; i < margin.size; i++) {
            double votes = 0;
            double chance = 0;
            for (int j : margin.partners[i]) {
                votes += received[j][i];
                chance += expected(i, j);
            }
            trust[i] = lift(votes, chance);
        }
        return margin.ofEntities(trust);
    }

    private double expected(int entity, int partner) {
        return expected[margin.partnerClass[partner]][entity];
    }

    /** {@code (r - 1) / sqrt r} is close to {@code ln r} over the ratios that occur, and far cheaper. */
    static double lift(double votes, double chance) {
        return (votes - chance) / Math.sqrt((votes + PSEUDO_VOTE) * (chance + PSEUDO_VOTE));
    }
}
