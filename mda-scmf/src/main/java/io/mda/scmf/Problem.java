package io.mda.scmf;

import io.mda.api.Algebra;
import io.mda.api.Matrix;

/** Minimise {@code |A - U V'|^2 / 2 + tr(U' Md U) / 2 + tr(V' Mm V) / 2}, where A has {@code pairs} ones. */
record Problem(Algebra algebra, ProblemSide diseases, ProblemSide mirnas, int pairs) {
    /** U and V, and the objective after each sweep that led to them. */
    record Solution(Matrix u, Matrix v, Convergence progress) {}

    /** Takes the sum of the two traces as given, and never forms {@code U V'}. */
    double objective(Matrix u, Matrix v, double penalties) {
        return (pairs - 2 * u.dot(diseases.gather(v)) + gram(u).dot(gram(v)) + penalties) / 2;
    }

    Matrix gram(Matrix factor) {
        return algebra.transposeTimes(factor, factor);
    }
}
