package io.mda.stack.features;

import io.mda.api.Matrix;
import io.mda.linalg.FloatColumns;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How alike some entities, the voters, are to some others, the targets, on the scale of a {@link Level}. No entity is like itself.
 *
 * @param values by voter and target
 */
record View(float[][] values) {
    /** Takes a similarity's values between some of its entities. */
    static View of(Matrix similarity, Level level, int[] voters, int[] targets) {
        int[] places = PairsAmong.places(targets, similarity.rows());
        float[][] values = new float[voters.length][targets.length];
        for (int v = 0; v < voters.length; v++) {
            float[] column = values[v];
            for (int t = 0; t < column.length; t++) {
                column[t] = (float) similarity.get(targets[t], voters[v]);
            }
            level.apply(column);
            if (places[voters[v]] >= 0) {
                column[places[voters[v]]] = 0;
            }
        }
        return new View(values);
    }

    /** Takes over a symmetric matrix, in which each entity is both a voter and a target. */
    static View of(float[][] similarity) {
        Level level = Level.of(similarity);
        for (int j = 0; j < similarity.length; j++) {
            level.apply(similarity[j])[j] = 0;
        }
        return new View(similarity);
    }

    /** Keeps some of the voters. */
    View ofVoters(int[] voters) {
        return new View(IntStream.of(voters).mapToObj(voter -> values[voter]).toArray(float[][]::new));
    }

    /** Returns the views' mean. */
    static float[][] mean(List<View> views, int voters, int targets) {
        float[][] mean = new float[voters][targets];
        views.forEach(view -> FloatColumns.plus(mean, 1f / views.size(), view.values()));
        return mean;
    }

    /** Turns the dot products of vectors into their cosines, in place; those of a zero vector are 0. */
    static float[][] cosines(float[][] gram) {
        float[] scales = new float[gram.length];
        for (int i = 0; i < scales.length; i++) {
            scales[i] = gram[i][i] > 1e-12 ? (float) (1 / Math.sqrt(gram[i][i])) : 0;
        }
        for (int j = 0; j < scales.length; j++) {
            scale(gram[j], scales, scales[j]);
        }
        return gram;
    }

    /** Multiplies each value by its own factor, and by a common one. */
    static void scale(float[] values, float[] factors, float common) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= factors[i] * common;
        }
    }
}
