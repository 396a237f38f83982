package io.mda.scmf;

import io.mda.api.Algebra;
import io.mda.api.Matrix;
import io.mda.linalg.Workspace;

/** A {@link SmoothFactor} in double precision. In the eigenbases of both M and {@code V'V}, a half step is a division. */
final class ExactFactor implements SmoothFactor {
    private final Algebra algebra;
    private final ProblemSide side;
    private final Algebra.Eigen m;
    /** U in the eigenbasis of M. */
    private Matrix rotated;

    ExactFactor(Algebra algebra, ProblemSide side, Algebra.Eigen m, Matrix start) {
        this.algebra = algebra;
        this.side = side;
        this.m = m;
        rotated = algebra.transposeTimes(m.vectors(), start);
    }

    @Override
    public Matrix values() {
        return algebra.multiply(m.vectors(), rotated);
    }

    @Override
    public double penalty() {
        return rotated.dot(rotated.scaleRows(m.values()));
    }

    @Override
    public HalfStep improve(Matrix v, double relaxation) {
        Workspace.stopIfInterrupted();
        Algebra.Eigen gram = algebra.eigen(algebra.transposeTimes(v, v));
        Matrix curvatures =
                Matrix.of(rotated.rows(), v.columns(), (i, k) -> m.values()[i] + Math.max(0, gram.values()[k]));
        Matrix step = algebra.multiply(algebra.transposeTimes(m.vectors(), side.gather(v)), gram.vectors())
                .combine(curvatures, (target, curvature) -> target / curvature)
                .minus(algebra.multiply(rotated, gram.vectors()));
        rotated = rotated.plus(relaxation, algebra.timesTranspose(step, gram.vectors()));
        return HalfStep.of(relaxation, step.map(x -> x * x).dot(curvatures), gram.values());
    }
}
