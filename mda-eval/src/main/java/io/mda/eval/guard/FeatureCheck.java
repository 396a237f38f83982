package io.mda.eval.guard;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.FeatureTable;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.linalg.ArrayMath;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells whether a table of features is the associations themselves, or a kernel of them, in any order of its columns and
 * beside any others. An embedding that was trained on the pairs cannot be seen.
 */
record FeatureCheck(FeatureTable table, Associations known, Side side) {
    private static final int MOST_COLUMNS = 200;
    private static final int FEWEST_ROWS = 15;
    private static final int FEWEST_VALUES = 4;

    /** One family or pathway may well equal one disease's miRNAs, so it takes half of the columns, or of the profiles. */
    boolean holdsTheAssociations() {
        Set<List<Integer>> profiles =
                telling(Arrays.stream(known.partners(side.other())).map(Arrays::stream));
        Set<List<Integer>> columns =
                telling(Arrays.stream(table.values().toColumns()).map(column -> {
                    double least = Arrays.stream(column).min().orElse(0);
                    return IntStream.range(0, column.length).filter(i -> column[i] > least);
                }));
        long shared = columns.stream().filter(profiles::contains).count();
        return shared > 1 && 2 * shared >= Math.min(profiles.size(), columns.size());
    }

    /** Sets of one entity, or of all but one, agree by chance. */
    private Set<List<Integer>> telling(Stream<IntStream> sets) {
        return sets.map(set -> set.boxed().toList())
                .filter(set -> set.size() > 1 && set.size() < known.size(side) - 1)
                .collect(Collectors.toSet());
    }

    /** Returns a table's columns or, of a wide table, an evenly spread sample. */
    static List<double[]> someColumns(FeatureTable table) {
        int sampled = Math.min(MOST_COLUMNS, table.columns().size());
        double[][] columns = new double[sampled][table.values().rows()];
        for (int k = 0; k < sampled; k++) {
            table.values().copyColumn((int) ((long) k * table.columns().size() / sampled), columns[k]);
        }
        return List.of(columns);
    }

    /** A kernel's column peaks at its own entity, which shows what to compare each column with. */
    boolean holdsColumnsOf(Matrix.Cells kernel) {
        int rows = table.values().rows();
        List<double[]> sampled = someColumns(table);
        long matching = sampled.stream()
                .filter(column -> {
                    int peak = IntStream.range(0, rows)
                            .reduce((i, j) -> column[j] > column[i] ? j : i)
                            .orElseThrow();
                    double[] own = IntStream.range(0, rows)
                            .filter(i -> i != peak)
                            .mapToDouble(i -> column[i])
                            .toArray();
                    double[] other = IntStream.range(0, rows)
                            .filter(i -> i != peak)
                            .mapToDouble(i -> kernel.at(i, peak))
                            .toArray();
                    return Resemblance.distinct(own) >= FEWEST_VALUES
                            && ArrayMath.correlation(own, other) > Resemblance.CORRELATION;
                })
                .count();
        return rows >= FEWEST_ROWS && matching > 2 && 20 * matching >= sampled.size();
    }

    /** Rotating the associations, as a decomposition does, keeps the cosines between entities. */
    Similarity cosines(Algebra algebra) {
        Matrix dots = algebra.timesTranspose(table.values(), table.values());
        double[] norms = Arrays.stream(dots.diagonal()).map(Math::sqrt).toArray();
        return Similarity.of(
                Matrix.of(
                        norms.length,
                        norms.length,
                        (i, j) -> dots.get(Math.min(i, j), Math.max(i, j)) > 0
                                ? dots.get(Math.min(i, j), Math.max(i, j)) / (norms[i] * norms[j])
                                : 0),
                (i, j) -> norms[i] > 0 && norms[j] > 0);
    }
}
