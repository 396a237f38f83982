package io.mda.stack.features;

import io.mda.api.Matrix;
import io.mda.api.Side;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What popularity alone explains. A pair has odds {@code x_d y_m}, with x and y such that each entity is expected to
 * have as many pairs as it has. Entities of one degree share a value, so the work is done on the distinct degrees.
 */
final class NullModel {
    private static final int ROUNDS = 20;

    private final Degrees diseases;
    private final Degrees mirnas;

    NullModel(PairsAmong known) {
        diseases = new Degrees(known, Side.DISEASE);
        mirnas = new Degrees(known, Side.MIRNA);
        for (int round = 0; round < ROUNDS; round++) {
            diseases.fitTo(mirnas);
            mirnas.fitTo(diseases);
        }
    }

    private Degrees on(Side side) {
        return side == Side.DISEASE ? diseases : mirnas;
    }

    /** Returns {@code ln x} or {@code ln y} for each entity, and 0 for one with no pair. */
    double[] logStrengths(Side side) {
        Degrees degrees = on(side);
        return Arrays.stream(degrees.classes)
                .mapToDouble(c -> degrees.distinct[c] == 0 ? 0 : StrictMath.log(degrees.strengths[c]))
                .toArray();
    }

    /** Numbers each entity by its degree's place among the side's distinct degrees. */
    int[] classes(Side side) {
        return on(side).classes.clone();
    }

    /** Returns the chance of a pair, entities by the other side's classes. */
    Matrix expectedByClass(Side side) {
        Degrees own = on(side);
        Degrees other = on(side.other());
        return Matrix.of(own.classes.length, other.distinct.length, (i, c) -> {
            double odds = own.strengths[own.classes[i]] * other.strengths[c];
            return odds / (1 + odds);
        });
    }

    private static final class Degrees {
        private final int[] distinct;
        private final int[] classes;
        private final int[] counts;
        private final double[] strengths;

        Degrees(PairsAmong known, Side side) {
            int[] degrees = Arrays.stream(known.partners(side))
                    .mapToInt(partners -> partners.length)
                    .toArray();
            distinct = Arrays.stream(degrees).distinct().sorted().toArray();
            classes = new int[degrees.length];
            counts = new int[distinct.length];
            for (int i = 0; i < degrees.length; i++) {
                classes[i] = Arrays.binarySearch(distinct, degrees[i]);
                counts[classes[i]]++;
            }
            double root = Math.sqrt(Math.max(1, IntStream.of(degrees).sum()));
            strengths = Arrays.stream(distinct).mapToDouble(d -> d / root).toArray();
        }

        /** {@code x <- degree / sum over partners of y / (1 + x y)}. */
        void fitTo(Degrees other) {
            for (int c = 0; c < distinct.length; c++) {
                double sum = 0;
                for (int p = 0; p < other.distinct.length; p++) {
                    sum += other.counts[p] * other.strengths[p] / (1 + strengths[c] * other.strengths[p]);
                }
                strengths[c] = distinct[c] == 0 ? 0 : distinct[c] / sum;
            }
        }
    }
}
