package io.mda.scmf;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.ArrayMath;
import io.mda.linalg.FloatMatrix;
import io.mda.linalg.Sparse;
import io.mda.linalg.Workspace;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A {@link SmoothFactor} in single precision, with no decomposition of M: a few steps of conjugate gradients on each {@link
 * ShiftedSystem} stand in for its solution, and {@code M U} is kept up to date from their products.
 */
final class RoundedFactor implements SmoothFactor {
    /** A half step is solved until its squared residual has fallen to this share. */
    private static final double RESIDUAL_LEFT = 0.1;

    private static final int MOST_STEPS = 50;
    private static final int STRIP = 64;

    private final Algebra algebra;
    private final ProblemSide side;
    private final FloatMatrix links;
    private final ShiftedSystem[] systems;
    private final FloatMatrix u;
    /** The transpose of {@code M U}. */
    private final FloatMatrix penalised;

    // V, by column, by row and for products.
    private final float[][] otherColumns;
    private final float[][] otherRows;
    private final FloatMatrix other;

    // Room for the steps: U's transposed shape, its own twice, and rank by rank.
    private final FloatMatrix transposed;
    private final FloatMatrix operand;
    private final FloatMatrix product;
    private final FloatMatrix square;

    /** Takes {@code smoothness W}, without its diagonal. */
    RoundedFactor(Workspace work, Algebra algebra, ProblemSide side, FloatMatrix links, Matrix start) {
        this.algebra = algebra;
        this.side = side;
        this.links = links;
        int rank = start.columns();
        systems = new ShiftedSystem[rank];
        Arrays.setAll(systems, k -> new ShiftedSystem(side));
        u = work.floats(start);
        penalised = work.floats(start.scaleRows(side.diagonal()).transpose());
        penalised.multiply(-1, u, true, links, false, 1);
        transposed = work.floats(rank, side.size());
        operand = work.floats(side.size(), rank);
        product = work.floats(side.size(), rank);
        otherColumns = new float[rank][side.otherSize];
        otherRows = new float[side.otherSize][rank];
        other = work.floats(side.otherSize, rank);
        square = work.floats(rank, rank);
    }

    @Override
    public Matrix values() {
        return u.toMatrix();
    }

    @Override
    public double penalty() {
        return values().dot(penalised.toMatrix().transpose());
    }

    @Override
    public HalfStep improve(Matrix v, double relaxation) {
        other.write(v);
        square.multiply(1, other, true, other, false, 0);
        Matrix gram = square.toMatrix();
        Algebra.Eigen eigen = algebra.eigen(gram.plus(gram.transpose()).times(0.5));

        // The residual A V - M U - U V'V, and then its columns in the eigenbasis.
        gatherLessPenalised();
        transposed.multiply(-1, square, false, u, true, 1);
        square.write(eigen.vectors());
        product.multiply(1, transposed, true, square, false, 0);
        algebra.forEach(systems.length, k -> systems[k].start(Math.max(0, eigen.values()[k]), product, k));
        double enough = RESIDUAL_LEFT * sum(ShiftedSystem::error);
        for (int step = 0; step < MOST_STEPS && sum(ShiftedSystem::error) > enough; step++) {
            Workspace.stopIfInterrupted();
            product.setProduct(links, joined(system -> system.direction));
            algebra.forEach(systems.length, k -> systems[k].step(product, k));
        }

        u.multiply((float) relaxation, joined(system -> system.solution), false, square, true, 1);
        penalised.multiply((float) relaxation, square, false, joined(system -> system.penalisedSolution), true, 1);
        return HalfStep.of(relaxation, sum(ShiftedSystem::gain), eigen.values());
    }

    /** Writes the transpose of {@code A V - M U}. */
    private void gatherLessPenalised() {
        other.read(otherColumns);
        ArrayMath.transpose(otherColumns, systems.length, otherRows, 0);
        float[] ones = new float[otherRows.length];
        Arrays.fill(ones, 1);
        ArrayMath.forEachStrip(algebra, side.size(), STRIP, (start, end) -> {
            float[] sum = new float[systems.length];
            float[] own = new float[systems.length];
            for (int i = start; i < end; i++) {
                Sparse.combine(side.partners[i], ones, otherRows, sum);
                penalised.readColumn(i, own);
                ArrayMath.add(-1, own, sum);
                transposed.writeColumn(i, sum);
            }
        });
    }

    private double sum(ToDoubleFunction<ShiftedSystem> part) {
        return Arrays.stream(systems).mapToDouble(part).sum();
    }

    private FloatMatrix joined(Function<ShiftedSystem, float[]> column) {
        operand.write(Arrays.stream(systems).map(column).toArray(float[][]::new));
        return operand;
    }
}
