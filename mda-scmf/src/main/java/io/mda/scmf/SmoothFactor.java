package io.mda.scmf;

import io.mda.api.Matrix;

/**
 * U or V while {@link Alternating} improves it. With V fixed, the best U solves the Sylvester equation {@code M U + U V'V = A V},
 * whose columns are separate systems in the eigenbasis of {@code V'V}.
 */
interface SmoothFactor {
    /**
     * What a half step did.
     *
     * @param gain by how much the objective fell
     * @param weakest the smallest singular value of the other factor
     */
    record HalfStep(double gain, double weakest) {
        /** Takes the whole step's {@code tr(D' (M D + D V'V))}, and the eigenvalues of {@code V'V}. */
        static HalfStep of(double relaxation, double curvature, double[] shifts) {
            return new HalfStep(relaxation * (1 - relaxation / 2) * curvature, Math.sqrt(Math.max(0, shifts[0])));
        }
    }

    Matrix values();

    /** Returns {@code tr(U' M U)}. */
    double penalty();

    /** Moves {@code relaxation} times the way to the best U. Any relaxation between 0 and 2 lowers the objective. */
    HalfStep improve(Matrix v, double relaxation);
}
