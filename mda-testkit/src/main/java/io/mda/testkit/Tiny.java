package io.mda.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Similarity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A made-up problem of 6 diseases and 7 miRNAs, with results computed in NumPy; {@code tiny.json} lists them. It has an
 * empty disease, an empty miRNA and two identical profiles, as real folds do.
 */
public final class Tiny {
    private static final JsonNode VALUES = JsonMapper.shared().readTree(Tiny.class.getResourceAsStream("tiny.json"));

    private Tiny() {}

    /** Returns the pairs, with the diseases' {@code semantic} and the miRNAs' {@code functional} similarity. */
    public static Dataset dataset() {
        Matrix a = matrix("associations");
        List<Pair> pairs = IntStream.range(0, a.rows() * a.columns())
                .mapToObj(cell -> new Pair(cell % a.rows(), cell / a.rows()))
                .filter(pair -> a.get(pair.disease(), pair.mirna()) == 1)
                .toList();
        return MadeUp.of(a.rows(), a.columns(), pairs)
                .offering(Side.DISEASE, "semantic", Offer.of(Similarity.of(matrix("disease-similarity"))))
                .offering(Side.MIRNA, "functional", Offer.of(Similarity.of(matrix("mirna-similarity"))));
    }

    /** Returns a stored matrix. */
    public static Matrix matrix(String name) {
        return Matrix.ofRows(JsonMapper.shared().treeToValue(VALUES.required(name), double[][].class));
    }

    /** Returns a stored number. */
    public static double number(String name) {
        return VALUES.required(name).asDouble();
    }

    /** Asserts that two matrices have one shape, and differ nowhere by more than a tolerance. */
    public static void assertClose(Matrix actual, Matrix expected, double tolerance) {
        assertThat(List.of(actual.rows(), actual.columns()))
                .as("the shape")
                .isEqualTo(List.of(expected.rows(), expected.columns()));
        // Comparing cell by cell names the cells that differ, but is slow.
        if (!Arrays.stream(actual.minus(expected).toArray()).allMatch(gap -> Math.abs(gap) <= tolerance)) {
            assertThat(actual.toArray()).containsExactly(expected.toArray(), within(tolerance));
        }
    }
}
