package io.mda.eval.guard;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.FeatureTable;
import io.mda.api.Matrix;
import io.mda.api.Partition;
import io.mda.api.Side;
import io.mda.linalg.ArrayMath;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whether features are a rotation of all pairs, as principal components are.
 *
 * <p>Let P hold a profile in each row, perhaps centred or standardised, and {@code G = P P'}. Every component is an eigenvector
 * of G, however few are kept and however they are scaled. A rotation of them all keeps the inner products, which are G itself.
 */
record RotationCheck(FeatureTable table, Associations known, Side side) {

    private static final int MOST_ROWS = 300;
    private static final int FEWEST_ROWS = 15;

    /** A family that happens to be a block of the associations is an eigenvector too, but it has few values. */
    private static final int FEWEST_VALUES = 8;

    /** A component must be this much closer to an eigenvector than the same values are in another order. */
    private static final double CLOSER = 1000;

    /** What is done to the profiles before they are decomposed. */
    private enum ProfileScaling {
        NONE,
        CENTRED,
        STANDARDISED
    }

    boolean holdsComponents(Algebra algebra) {
        int[][] holders = known.partners(side.other());
        List<double[]> columns = FeatureCheck.someColumns(table).stream()
                .filter(column -> Resemblance.distinct(column) >= FEWEST_VALUES)
                .toList();
        return known.size(side) >= FEWEST_ROWS
                && !columns.isEmpty()
                && (keepsInnerProducts(algebra)
                        || Stream.of(ProfileScaling.values())
                                .anyMatch(scaling -> columns.stream()
                                                .filter(column -> isEigenvector(column, holders, scaling))
                                                .count()
                                        >= Math.min(2, columns.size())));
    }

    private static boolean isEigenvector(double[] column, int[][] holders, ProfileScaling scaling) {
        double[] decoy = Partition.shuffled(Arrays.stream(column).boxed().toList(), new SplittableRandom(0)).stream()
                .mapToDouble(value -> value)
                .toArray();
        double decoyMisfit = misfit(decoy, holders, scaling);
        return decoyMisfit > 1e-6 && CLOSER * misfit(column, holders, scaling) < decoyMisfit;
    }

    /** Returns 1 less the correlation of a column f with G f, which is 0 for an eigenvector. */
    private static double misfit(double[] column, int[][] holders, ProfileScaling scaling) {
        double mean = scaling == ProfileScaling.NONE
                ? 0
                : Arrays.stream(column).average().orElseThrow();
        double[] image = new double[column.length];
        for (int[] partners : holders) {
            double share = (double) partners.length / column.length;
            double variance =
                    scaling == ProfileScaling.STANDARDISED && share > 0 && share < 1 ? share * (1 - share) : 1;
            double sum = IntStream.of(partners)
                            .mapToDouble(entity -> column[entity] - mean)
                            .sum()
                    / variance;
            for (int entity : partners) {
                image[entity] += sum;
            }
        }
        return 1 - ArrayMath.correlation(column, image);
    }

    /** Compares the inner products of the centred features with those of the centred profiles, for some of the entities. */
    private boolean keepsInnerProducts(Algebra algebra) {
        int count = Math.min(MOST_ROWS, known.size(side));
        int[] rows = IntStream.range(0, count)
                .map(i -> (int) ((long) i * known.size(side) / count))
                .toArray();
        Matrix features = Matrix.of(
                count, table.columns().size(), (i, j) -> table.values().get(rows[i], j));
        Matrix profiles = Matrix.of(
                count,
                known.size(side.other()),
                (i, j) -> (side == Side.DISEASE ? known.contains(rows[i], j) : known.contains(j, rows[i])) ? 1 : 0);
        double[] own = innerProducts(features, algebra);
        return Resemblance.distinct(own) >= FEWEST_VALUES
                && ArrayMath.correlation(own, innerProducts(profiles, algebra)) > Resemblance.CORRELATION;
    }

    private static double[] innerProducts(Matrix rows, Algebra algebra) {
        double[] sums = rows.columnSums();
        Matrix centred = Matrix.of(rows.rows(), rows.columns(), (i, j) -> rows.get(i, j) - sums[j] / rows.rows());
        Matrix products = algebra.timesTranspose(centred, centred);
        return IntStream.range(0, rows.rows())
                .boxed()
                .flatMapToDouble(i -> IntStream.range(0, i).mapToDouble(j -> products.get(i, j)))
                .toArray();
    }
}
