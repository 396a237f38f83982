package io.mda.scmf;

import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import java.util.Arrays;

/**
 * Preconditioned conjugate gradients on {@code (M + shift I) x = b}. The caller multiplies by the links of M, so that the
 * systems of all columns share one matrix product.
 *
 * <p>The preconditioner keeps the diagonal d of the Laplacian and replaces its graph by {@code d d' / sum d}. That is
 * inverted by the Sherman-Morrison formula and, unlike the diagonal alone, knows that a constant column is smooth.
 */
final class ShiftedSystem {
    private final double l2;
    private final float[] coupling;
    private final float[] inverseDiagonal;
    private final float[] residual;
    final float[] direction;
    final float[] solution;
    /** M times the solution. */
    final float[] penalisedSolution;

    private final float[] scratch;
    private double shift;
    private double correctionScale;
    private double error;
    private double gain;

    ShiftedSystem(ProblemSide side) {
        l2 = side.l2;
        this.coupling = side.roundedCoupling;
        inverseDiagonal = new float[coupling.length];
        residual = new float[coupling.length];
        direction = new float[coupling.length];
        solution = new float[coupling.length];
        penalisedSolution = new float[coupling.length];
        scratch = new float[coupling.length];
    }

    /** Starts from x = 0, with a matrix's column as b. */
    void start(double newShift, FloatMatrix b, int column) {
        shift = newShift;
        invert((float) (l2 + shift), coupling, inverseDiagonal);
        double denominator = (l2 + shift) * ArrayMath.dot(coupling, inverseDiagonal);
        correctionScale = denominator > FloatMatrix.NEGLIGIBLE ? 1 / denominator : 0;
        b.readColumn(column, residual);
        Arrays.fill(solution, 0);
        Arrays.fill(penalisedSolution, 0);
        error = precondition(direction);
        gain = 0;
    }

    private static void invert(float ridge, float[] coupling, float[] inverse) {
        for (int i = 0; i < inverse.length; i++) {
            inverse[i] = 1 / (ridge + coupling[i]);
        }
    }

    /** Writes the preconditioned residual, and returns its product with the residual. */
    private double precondition(float[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = inverseDiagonal[i] * residual[i];
        }
        float along = (float) (correctionScale * ArrayMath.dot(coupling, target));
        for (int i = 0; i < target.length; i++) {
            target[i] += along * coupling[i] * inverseDiagonal[i];
        }
        return ArrayMath.dot(residual, target);
    }

    /** Steps along {@link #direction}, given the links times it as a matrix's column. */
    void step(FloatMatrix linked, int column) {
        linked.readColumn(column, scratch);
        subtractFromDiagonal((float) (l2 + shift), coupling, direction, scratch);
        double curvature = ArrayMath.dot(direction, scratch);
        if (curvature < Float.MIN_NORMAL || error < Float.MIN_NORMAL) {
            error = 0;
            return;
        }
        float length = (float) (error / curvature);
        gain += length * error;
        ArrayMath.add(length, direction, solution);
        ArrayMath.add(-length, scratch, residual);
        ArrayMath.add(length, scratch, penalisedSolution);
        ArrayMath.add((float) (-length * shift), direction, penalisedSolution);
        double nextError = precondition(scratch);
        ArrayMath.add((float) (nextError / error), direction, scratch);
        System.arraycopy(scratch, 0, direction, 0, direction.length);
        error = nextError;
    }

    /** Turns the links times x into {@code (M + shift I) x}. */
    private static void subtractFromDiagonal(float ridge, float[] coupling, float[] x, float[] linked) {
        for (int i = 0; i < linked.length; i++) {
            linked[i] = (ridge + coupling[i]) * x[i] - linked[i];
        }
    }

    /** Returns the squared residual, in the preconditioner's norm. */
    double error() {
        return error;
    }

    /** Returns {@code b' x}, which is also {@code x' (M + shift I) x}. */
    double gain() {
        return gain;
    }
}
