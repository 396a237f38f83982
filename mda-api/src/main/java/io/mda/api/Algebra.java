package io.mda.api;

import java.util.function.IntConsumer;

/** Dense linear algebra on the back end that the user chose. No result depends on the number of threads. */
public interface Algebra {
    /**
     * {@code S = vectors diag(values) vectors'}.
     *
     * @param values ascending
     * @param vectors orthonormal columns
     */
    record Eigen(double[] values, Matrix vectors) {}

    /**
     * The thin decomposition {@code A = left diag(values) right'}.
     *
     * @param left orthonormal columns
     * @param values descending
     * @param right orthonormal columns
     */
    record Svd(Matrix left, double[] values, Matrix right) {}

    /** Returns the back end's name, as {@code --backend} takes it. */
    String name();

    /** Returns {@code A B}. */
    Matrix multiply(Matrix a, Matrix b);

    /** Returns {@code A' B}. */
    Matrix transposeTimes(Matrix a, Matrix b);

    /** Returns {@code A B'}. */
    Matrix timesTranspose(Matrix a, Matrix b);

    /** Solves {@code A X = B} for a square A, which may be indefinite; a singular A is an ArithmeticException. */
    Matrix solve(Matrix a, Matrix b);

    /** Decomposes a symmetric matrix. */
    Eigen eigen(Matrix symmetric);

    /** Decomposes any matrix. */
    Svd svd(Matrix a);

    /** Runs {@code body} for 0 to {@code count - 1}, in any order, on the threads that this fit may use. */
    void forEach(int count, IntConsumer body);
}
