package io.mda.qimc;

import io.mda.api.Algebra;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The numerator of one side's update, {@code S (A/Z) R}, where R is the other side's image. {@code A/Z} is zero but at
 * the known pairs, so Z is needed there only, and the dense product runs over a {@link Cover} of them.
 */
final class Numerator {
    /** A known pair that the similarities cannot reach has Z = 0; it moves nothing, and is charged as this Z. */
    private static final float SMALLEST_SCORE = 1e-30f;
    /** Folding one pair costs about as much as this many components of a kept row. */
    private static final int FOLDING_COST = 6;

    private static final int STRIP = 32;

    private final Algebra algebra;
    private final Factor own;
    private final Factor other;
    private final int[][] partners;
    private final float[][] ratios;
    private final Cover cover;
    // For each column of the cover, the pairs that are folded into it: their groups, and places among those partners.
    private final int[][] foldedGroups;
    private final int[][] foldedPlaces;
    private final FloatMatrix similarities;
    private final FloatMatrix gradients;
    private final FloatMatrix product;

    /** Takes each group's partner groups, one entry for every known pair. */
    Numerator(Workspace work, Algebra algebra, Factor own, Factor other, int[][] partners) {
        this.algebra = algebra;
        this.own = own;
        this.other = other;
        this.partners = partners;
        ratios = Arrays.stream(partners).map(list -> new float[list.length]).toArray(float[][]::new);
        cover = worthwhileCover(partners, other.groups(), own.rank());
        List<List<int[]>> folded = new ArrayList<>();
        Arrays.stream(cover.columns()).forEach(column -> folded.add(new ArrayList<>()));
        for (int g = 0; g < partners.length; g++) {
            for (int p = 0; p < partners[g].length && Arrays.binarySearch(cover.rows(), g) < 0; p++) {
                folded.get(Arrays.binarySearch(cover.columns(), partners[g][p])).add(new int[] {g, p});
            }
        }
        foldedGroups = part(folded, 0);
        foldedPlaces = part(folded, 1);
        similarities = work.floats(own.groups(), cover.size());
        gradients = work.floats(own.rank(), cover.size());
        product = work.floats(own.rank(), own.groups());
        for (int place = 0; place < cover.rows().length; place++) {
            similarities.writeColumn(place, own.similarityRows()[cover.rows()[place]]);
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

    private static int[][] part(List<List<int[]>> lists, int index) {
        return lists.stream()
                .map(list -> list.stream().mapToInt(pair -> pair[index]).toArray())
                .toArray(int[][]::new);
    }

    /** Takes {@code A/Z} from the two images as they are now, and returns the sum of {@code ln Z} over the known pairs. */
    double refreshRatios() {
        double[] logs = new double[(partners.length + STRIP - 1) / STRIP];
        algebra.forEach(logs.length, strip -> {
            int end = Math.min(partners.length, (strip + 1) * STRIP);
            for (int g = strip * STRIP; g < end; g++) {
                Sparse.dots(own.imageRows()[g], partners[g], other.imageRows(), ratios[g]);
            }
            logs[strip] = invert(strip * STRIP, end);
        });
        return Arrays.stream(logs).sum();
    }

    /** Replaces each score by its inverse, and returns the sum of their logarithms, taken over long products. */
    private double invert(int start, int end) {
        double logs = 0;
        double running = 1;
        for (int g = start; g < end; g++) {
            float[] z = ratios[g];
            for (int p = 0; p < z.length; p++) {
                boolean reached = z[p] > SMALLEST_SCORE;
                running *= reached ? z[p] : SMALLEST_SCORE;
                z[p] = reached ? 1 / z[p] : 0;
                if (running < 1e-200 || running > 1e200) {
                    logs += StrictMath.log(running);
                    running = 1;
                }
            }
        }
        return logs + StrictMath.log(running);
    }

    /** Returns the numerator for the latest ratios, one column a group. */
    FloatMatrix compute() {
        algebra.forEach((cover.size() + STRIP - 1) / STRIP, strip -> {
            float[] gradient = new float[own.rank()];
            float[] similarity = new float[own.groups()];
            for (int place = strip * STRIP; place < Math.min(cover.size(), (strip + 1) * STRIP); place++) {
                if (place < cover.rows().length) {
                    int g = cover.rows()[place];
                    Sparse.combine(partners[g], ratios[g], other.imageRows(), gradient);
                    gradients.writeColumn(place, gradient);
                } else {
                    fold(place, similarity);
                }
            }
        });
        product.multiply(1, gradients, false, similarities, true, 0);
        return product;
    }

    /** The term of one column j: {@code (sum over its folded rows g of S_g / Z_gj) R_j}. */
    private void fold(int place, float[] similarity) {
        int column = place - cover.rows().length;
        int[] groups = foldedGroups[column];
        float[] weights = new float[groups.length];
        for (int i = 0; i < groups.length; i++) {
            weights[i] = ratios[groups[i]][foldedPlaces[column][i]];
        }
        Sparse.combine(groups, weights, own.similarityRows(), similarity);
        similarities.writeColumn(place, similarity);
        gradients.writeColumn(place, other.imageRows()[cover.columns()[column]]);
    }
}
