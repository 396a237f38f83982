package io.mda.stack;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.linalg.Workspace;
import io.mda.stack.features.Features;
import io.mda.stack.learn.Network;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** The log-odds of every cell, filled in block by block. */
final class LogOdds {
    /** A square of this side has enough cells to repay a native call, and both sides' features stay in cache. */
    private static final int TILE = 32;

    private final Algebra algebra;
    private final Associations known;
    private final double[] logOdds;

    /** The cells between some diseases and some miRNAs. */
    record Rectangle(int[] diseases, int[] mirnas) {
        static Rectangle of(Side side, int[] entities, int[] partners) {
            return side == Side.DISEASE ? new Rectangle(entities, partners) : new Rectangle(partners, entities);
        }
    }

    LogOdds(Algebra algebra, Associations known) {
        this.algebra = algebra;
        this.known = known;
        logOdds = new double[known.diseases() * known.mirnas()];
    }

    /** Returns the entities that have a pair. */
    int[] warm(Side side) {
        return withDegree(side, 1, Integer.MAX_VALUE);
    }

    /** Returns the entities that have no pair. */
    int[] cold(Side side) {
        return withDegree(side, 0, 0);
    }

    private int[] leastStudied(Side side) {
        int fewest =
                IntStream.of(warm(side)).map(i -> known.degree(side, i)).min().orElse(1);
        return withDegree(side, fewest, fewest);
    }

    private int[] withDegree(Side side, int least, int most) {
        return IntStream.range(0, known.size(side))
                .filter(i -> known.degree(side, i) >= least && known.degree(side, i) <= most)
                .toArray();
    }

    /** Scores a block by its prior plus the network's correction. */
    void fill(Rectangle block, Features features, Optional<Network> network) {
        int down = (block.diseases().length + TILE - 1) / TILE;
        int across = (block.mirnas().length + TILE - 1) / TILE;
        algebra.forEach(
                down * across,
                t -> fillTile(
                        new Rectangle(tile(block.diseases(), t % down), tile(block.mirnas(), t / down)),
                        features,
                        network));
    }

    private static int[] tile(int[] entities, int index) {
        return Arrays.copyOfRange(entities, index * TILE, Math.min(entities.length, (index + 1) * TILE));
    }

    private void fillTile(Rectangle tile, Features features, Optional<Network> network) {
        Workspace.stopIfInterrupted();
        float[][] rows = new float[tile.diseases().length * tile.mirnas().length][];
        int[] places = new int[rows.length];
        int next = 0;
        for (int m : tile.mirnas()) {
            for (int d : tile.diseases()) {
                logOdds[place(d, m)] = features.prior(d, m);
                places[next] = place(d, m);
                rows[next++] = features.row(d, m);
            }
        }
        if (network.isPresent()) {
            double[] values = network.get().apply(rows);
            for (int i = 0; i < rows.length; i++) {
                logOdds[places[i]] += values[i];
            }
        }
    }

    /**
     * Shifts a side's entities with no pair, together, to the mean level of those with the fewest. In cross-validation
     * an empty row always hides a held-out pair, so a higher level would raise the AUC, and mean nothing.
     */
    void level(Side side) {
        int[] partners = warm(side.other());
        Rectangle cold = Rectangle.of(side, cold(side), partners);
        double shift = mean(Rectangle.of(side, leastStudied(side), partners)) - mean(cold);
        for (int m : cold.mirnas()) {
            for (int d : cold.diseases()) {
                logOdds[place(d, m)] += shift;
            }
        }
    }

    /** Scores a pair of two entities with no pair by how each does beside the other side's least studied. */
    void fillCorner() {
        int[] diseases = leastStudied(Side.DISEASE);
        int[] mirnas = leastStudied(Side.MIRNA);
        double base = mean(new Rectangle(diseases, mirnas));
        int[] rows = cold(Side.DISEASE);
        double[] rowLevels = IntStream.of(rows)
                .mapToDouble(d -> mean(new Rectangle(new int[] {d}, mirnas)))
                .toArray();
        for (int m : cold(Side.MIRNA)) {
            double columnLevel = mean(new Rectangle(diseases, new int[] {m}));
            for (int i = 0; i < rows.length; i++) {
                logOdds[place(rows[i], m)] = rowLevels[i] + columnLevel - base;
            }
        }
    }

    /** Returns the mean over a block's unknown pairs, or over all of it where every pair is known. */
    private double mean(Rectangle block) {
        double[] sums = new double[2];
        int[] counts = new int[2];
        for (int m : block.mirnas()) {
            for (int d : block.diseases()) {
                int kind = known.contains(d, m) ? 1 : 0;
                sums[kind] += logOdds[place(d, m)];
                counts[kind]++;
            }
        }
        return counts[0] > 0 ? sums[0] / counts[0] : sums[1] / Math.max(1, counts[1]);
    }

    private int place(int disease, int mirna) {
        return disease + mirna * known.diseases();
    }

    /** Returns the scores as chances. */
    Matrix chances() {
        return Matrix.of(known.diseases(), known.mirnas(), (d, m) -> 1 / (1 + StrictMath.exp(-logOdds[place(d, m)])));
    }
}
