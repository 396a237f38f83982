package io.mda.data.synthetic;

import io.mda.api.Matrix;
import io.mda.api.Similarity;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The hidden truth about one side. Group {@code g} lies in cluster {@code g / GROUPS}.
 *
 * @param popularity how readily each entity joins a pair
 * @param groupCount how many groups there are
 */
record Population(double[] popularity, int[] groups, int groupCount) {
    private static final int GROUPS = 4;
    private static final double COVERAGE = 0.9;

    /** StrictMath gives every machine the same data. */
    static Population draw(int size, int clusters, double skew, SplittableRandom random) {
        double[] popularity = new double[size];
        Arrays.setAll(popularity, i -> StrictMath.exp(skew * normal(random)));
        return new Population(
                popularity, random.ints(size, 0, clusters * GROUPS).toArray(), clusters * GROUPS);
    }

    /** The sum of twelve uniform values: near normal, and the same on every JDK. */
    private static double normal(SplittableRandom random) {
        return random.doubles(12).reduce(-6, Double::sum);
    }

    int size() {
        return groups.length;
    }

    /** Returns 2 within a group, 1 within a cluster, else 0. */
    static int closeness(int group, int other) {
        return (group == other ? 1 : 0) + (group / GROUPS == other / GROUPS ? 1 : 0);
    }

    /** Returns the groups as a source would report them, a share of them at random. */
    int[] observed(double misfiled, SplittableRandom random) {
        return Arrays.stream(groups)
                .map(group -> random.nextDouble() < misfiled ? random.nextInt(groupCount) : group)
                .toArray();
    }

    /** Returns a similarity like an ontology's: graded within a cluster, 0 between most, and blind to some entities. */
    Similarity view(double misfiled, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] seen = observed(misfiled, random);
        double[] places = random.doubles(size()).toArray();
        double[] cover = random.doubles(size()).toArray();
        Similarity.Known known = (i, j) -> i == j || Math.max(cover[i], cover[j]) < COVERAGE;
        Matrix values = Matrix.of(size(), size(), (i, j) -> {
            if (i == j) {
                return 1;
            }
            double noise = Math.max(0, 0.2 - Math.abs(places[i] - places[j]));
            return known.at(i, j) ? 0.3 * closeness(seen[i], seen[j]) + noise : 0;
        });
        return Similarity.of(values, known);
    }
}
