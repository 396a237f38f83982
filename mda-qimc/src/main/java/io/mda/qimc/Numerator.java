package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The numerator of one side's update, {@code S (A/Z) R}, where R is the other side's image. The dense product runs over
 * a {@link Cover} of the known pairs.
 */
final class Numerator {
    /** Folding one pair costs about as much as this many components of a kept row. */
    private static final int FOLDING_COST = 6;

    private static final int STRIP = 32;

    private final Algebra algebra;
    private final NonNegativeFactor own;
    private final NonNegativeFactor other;
    private final Ratios ratios;
    private final GroupedPairs pairs;
    private final Cover cover;
    /** The pairs of the rows that the cover leaves out, by column. */
    private final GroupedPairs folded;

    private final int longest;

    /** The numbers of the pairs that each place of the cover sums over, place after place. */
    private final int[] order;

    private final int[] starts;
    private final float[] ordered;

    private final FloatMatrix similarities;
    private final FloatMatrix gradients;
    private final FloatMatrix product;

    Numerator(
            Workspace work,
            Algebra algebra,
            NonNegativeFactor own,
            NonNegativeFactor other,
            Ratios ratios,
            GroupedPairs pairs,
            GroupedPairs transposed) {
        this.algebra = algebra;
        this.own = own;
        this.other = other;
        this.ratios = ratios;
        this.pairs = pairs;
        cover = worthwhileCover(pairs.partners(), other.groups(), own.rank);
        int[] places = Hubs.places(cover.rows(), own.groups());
        folded = transposed.withPartners(g -> places[g] < 0);
        longest = Math.max(pairs.largestDegree(), folded.largestDegree());
        List<int[]> numbers = Stream.concat(
                        Arrays.stream(cover.rows()).mapToObj(g -> pairs.numbers()[g]),
                        Arrays.stream(cover.columns()).mapToObj(j -> folded.numbers()[j]))
                .toList();
        order = numbers.stream().flatMapToInt(Arrays::stream).toArray();
        ordered = new float[order.length];
        starts = new int[cover.size()];
        Arrays.setAll(starts, place -> place == 0 ? 0 : starts[place - 1] + numbers.get(place - 1).length);
        similarities = work.floats(own.groups(), cover.size());
        gradients = work.floats(own.rank, cover.size());
        product = work.floats(own.groups(), own.rank);
        for (int place = 0; place < cover.rows().length; place++) {
            similarities.writeColumn(place, own.similarity.rows()[cover.rows()[place]]);
        }
    }

    /** Tries folding ever longer rows, and keeps the cover whose product is the least work. */
    private static Cover worthwhileCover(int[][] partners, int columns, int rank) {
        Cover best = Cover.of(partners, columns, 0);
        for (int longest = 1; longest * FOLDING_COST <= rank && longest <= 16; longest *= 2) {
            Cover cover = Cover.of(partners, columns, longest);
            best = work(cover, partners, rank) < work(best, partners, rank) ? cover : best;
        }
        return best;
    }

    private static long work(Cover cover, int[][] partners, int rank) {
        long keptPairs = Arrays.stream(cover.rows())
                .mapToLong(row -> partners[row].length)
                .sum();
        return (long) rank * cover.size() + FOLDING_COST * (cover.columns().length - keptPairs);
    }

    /** Returns the numerator for the latest ratios, one row a group. */
    FloatMatrix compute() {
        ratios.gather(order, ordered);
        ArrayMath.forEachStrip(algebra, cover.size(), STRIP, (start, end) -> {
            float[] weights = new float[longest];
            float[] gradient = new float[own.rank];
            float[] similarity = new float[own.groups()];
            for (int place = start; place < end; place++) {
                if (place < cover.rows().length) {
                    // A kept row g gives S_g (sum over its pairs of R_j / Z_gj).
                    sum(place, pairs.partners()[cover.rows()[place]], other.rows, weights, gradient);
                    gradients.writeColumn(place, gradient);
                } else {
                    // A column j gives (sum over its folded pairs of S_g / Z_gj) R_j.
                    int j = cover.columns()[place - cover.rows().length];
                    sum(place, folded.partners()[j], own.similarity.rows(), weights, similarity);
                    similarities.writeColumn(place, similarity);
                    gradients.writeColumn(place, other.rows[j]);
                }
            }
        });
        // OpenBLAS reads its left operand in long runs, and a transposed right one in short ones. The larger goes left.
        product.multiply(1, similarities, false, gradients, true, 0);
        return product;
    }

    private void sum(int place, int[] partners, float[][] vectors, float[] weights, float[] target) {
        System.arraycopy(ordered, starts[place], weights, 0, partners.length);
        Sparse.combine(partners, weights, vectors, target);
    }
}
