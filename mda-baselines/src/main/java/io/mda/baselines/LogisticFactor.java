package io.mda.baselines;

import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Training;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One side's factor in {@link Nrlmf}, with a column for each entity. */
final class LogisticFactor {
    private final Nrlmf.Parameters parameters;
    private final Matrix similarity;
    private final int[][] partners;

    /** The columns of the sparse {@code l2 I + smoothness L}. */
    private final int[][] neighbours;

    private final float[][] penalties;
    private final float[][] values;

    /** The sums of the squared gradients so far. */
    private final float[][] squares;

    private final float[][] penalised;
    private final FloatMatrix matrix;
    private final FloatMatrix gradient;

    LogisticFactor(Workspace work, Training training, Side side, Nrlmf.Parameters parameters, Matrix start) {
        this.parameters = parameters;
        boolean diseases = side == Side.DISEASE;
        similarity = training.similarity(side, diseases ? parameters.diseaseSimilarity() : parameters.mirnaSimilarity())
                .values();
        partners = training.associations().partners(side);
        int n = partners.length;
        matrix = work.floats(start.transpose());
        gradient = work.floats(start.columns(), n);
        values = new float[n][start.columns()];
        matrix.read(values);
        squares = new float[n][start.columns()];
        penalised = new float[n][start.columns()];
        double[][] nearest = new double[n][];
        Arrays.setAll(nearest, i -> Nearest.weights(similarity, i, parameters.neighbours(), j -> true));
        double smoothness = diseases ? parameters.diseaseSmoothness() : parameters.mirnaSmoothness();
        double[] links = ArrayMath.plusTranspose(training.algebra(), nearest);
        neighbours = new int[n][];
        penalties = new float[n][];
        for (int i = 0; i < n; i++) {
            double[] column = Arrays.copyOfRange(links, i * n, (i + 1) * n);
            ArrayMath.scale(-smoothness / 2, column);
            column[i] = parameters.l2() - ArrayMath.sum(column);
            neighbours[i] = IntStream.range(0, n).filter(j -> column[j] != 0).toArray();
            penalties[i] = new float[neighbours[i].length];
            FloatMatrix.round(
                    IntStream.of(neighbours[i]).mapToDouble(j -> column[j]).toArray(), penalties[i]);
        }
    }

    /** Takes a step along {@code (weight A - (1 + (weight - 1) A) * P) V - (l2 I + smoothness L) U}, with room for P. */
    void ascend(LogisticFactor other, FloatMatrix room) {
        FloatMatrix errors = room.reshaped(other.values.length, values.length);
        errors.multiply(1, other.matrix, true, matrix, false, 0);
        float[] column = new float[errors.rows()];
        float weight = (float) parameters.weight();
        for (int i = 0; i < values.length; i++) {
            errors.readColumn(i, column);
            ArrayMath.sigmoid(column);
            for (int partner : partners[i]) {
                column[partner] = weight * (column[partner] - 1);
            }
            errors.writeColumn(i, column);
            Sparse.combine(neighbours[i], penalties[i], values, penalised[i]);
        }
        gradient.write(penalised);
        gradient.multiply(-1, other.matrix, false, errors, false, -1);
        float[] ascent = new float[gradient.rows()];
        for (int i = 0; i < values.length; i++) {
            gradient.readColumn(i, ascent);
            step((float) parameters.learningRate(), ascent, squares[i], values[i]);
        }
        matrix.write(values);
    }

    private static void step(float rate, float[] ascent, float[] squares, float[] values) {
        for (int k = 0; k < values.length; k++) {
            squares[k] += ascent[k] * ascent[k];
            values[k] += rate * ascent[k] / (float) Math.sqrt(squares[k] + Float.MIN_NORMAL);
        }
    }

    /** Returns the factor, in which an entity with no pair takes the weighted mean of its nearest neighbours that have one. */
    Matrix withNewcomers() {
        double[][] columns = matrix.toMatrix().toColumns();
        for (int i = 0; i < columns.length; i++) {
            if (partners[i].length == 0) {
                double[] votes = Nearest.weights(similarity, i, parameters.neighbours(), j -> partners[j].length > 0);
                double total = ArrayMath.sum(votes);
                Arrays.fill(columns[i], 0);
                for (int j = 0; j < votes.length; j++) {
                    if (votes[j] > 0) {
                        ArrayMath.add(votes[j] / total, columns[j], columns[i]);
                    }
                }
            }
        }
        return Matrix.ofColumns(matrix.rows(), columns);
    }
}
