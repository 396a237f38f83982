package io.mda.similarity;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** The rows or the columns of the association matrix, and how many partners any two of them share. */
final class Profiles {
    private final int[] degrees;
    private final int[][] shared;
    /** The largest squared distance between two profiles. */
    final int largestDistance;

    private record OfSide(Side side) implements Training.Derivation<Profiles> {
        @Override
        public Profiles derive(Training training) {
            return new Profiles(training.associations(), side);
        }
    }

    private Profiles(Associations associations, Side side) {
        int[][] partners = associations.partners(side);
        int[][] backwards = associations.partners(side.other());
        degrees = Arrays.stream(partners).mapToInt(list -> list.length).toArray();
        shared = new int[partners.length][];
        int largest = 0;
        for (int i = 0; i < partners.length; i++) {
            shared[i] = countShared(partners[i], backwards, partners.length);
            largest = Math.max(largest, farthest(i));
        }
        largestDistance = largest;
    }

    static Profiles of(Training training, Side side) {
        return training.shared(new OfSide(side));
    }

    private static int[] countShared(int[] partners, int[][] backwards, int size) {
        int[] counts = new int[size];
        for (int partner : partners) {
            for (int other : backwards[partner]) {
                counts[other]++;
            }
        }
        return counts;
    }

    private int farthest(int i) {
        int[] counts = shared[i];
        int largest = 0;
        for (int j = 0; j < i; j++) {
            largest = Math.max(largest, degrees[i] + degrees[j] - 2 * counts[j]);
        }
        return largest;
    }

    int size() {
        return degrees.length;
    }

    /** Returns the cosine of any two profiles; 0 beside an empty one. */
    Matrix cosines() {
        double[] scale = Arrays.stream(degrees)
                .mapToDouble(degree -> degree == 0 ? 0 : 1 / Math.sqrt(degree))
                .toArray();
        return Matrix.of(size(), size(), (i, j) -> i == j ? 1 : Math.min(1, shared[j][i] * (scale[i] * scale[j])));
    }

    /** Applies a kernel to the squared distances. They are whole numbers, so it is evaluated once for each. */
    Matrix kernel(Algebra algebra, IntToDoubleFunction ofSquaredDistance) {
        double[] table = new double[largestDistance + 1];
        Arrays.setAll(table, ofSquaredDistance);
        double[] values = new double[size() * size()];
        ArrayMath.forEachRow(algebra, size(), j -> lookUp(table, j, values));
        return Matrix.wrap(size(), size(), values);
    }

    private void lookUp(double[] table, int j, double[] values) {
        int[] counts = shared[j];
        int start = j * counts.length;
        int degree = degrees[j];
        for (int i = 0; i < counts.length; i++) {
            values[start + i] = table[degrees[i] + degree - 2 * counts[i]];
        }
    }
}
