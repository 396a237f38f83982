package io.mda.linalg;

import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.openblas.global.openblas_full;

/** What mda calls in one build of OpenBLAS, with the arguments of CBLAS and LAPACKE. */
record Routines(
        Dgemm dgemm,
        Sgemm sgemm,
        Dgesv dgesv,
        Dsyevd dsyevd,
        Dgesdd dgesdd,
        Ssyrk ssyrk,
        Strmm strmm,
        Dpotrf dpotrf,
        Dtrtri dtrtri,
        Ssyevd ssyevd) {
    /**
     * Loads the current build, and holds it to one thread. On Windows JavaCPP loads two copies, whose own threads crash
     * under two callers, and its {@code blas_set_num_threads} reaches only the first. So every call, this one included,
     * goes through {@code openblas_full}, which is linked to one copy; the other stays idle.
     */
    static Routines current() {
        openblas_full.openblas_set_num_threads(1);
        return new Routines(
                openblas_full::cblas_dgemm,
                openblas_full::cblas_sgemm,
                openblas_full::LAPACKE_dgesv,
                openblas_full::LAPACKE_dsyevd,
                openblas_full::LAPACKE_dgesdd,
                openblas_full::cblas_ssyrk,
                openblas_full::cblas_strmm,
                openblas_full::LAPACKE_dpotrf,
                openblas_full::LAPACKE_dtrtri,
                openblas_full::LAPACKE_ssyevd);
    }

    interface Dgemm {
        void call(
                int layout,
                int transA,
                int transB,
                int m,
                int n,
                int k,
                double alpha,
                DoublePointer a,
                int lda,
                DoublePointer b,
                int ldb,
                double beta,
                DoublePointer c,
                int ldc);
    }

    interface Sgemm {
        void call(
                int layout,
                int transA,
                int transB,
                int m,
                int n,
                int k,
                float alpha,
                FloatPointer a,
                int lda,
                FloatPointer b,
                int ldb,
                float beta,
                FloatPointer c,
                int ldc);
    }

    interface Dgesv {
        int call(int layout, int n, int nrhs, DoublePointer a, int lda, IntPointer pivots, DoublePointer b, int ldb);
    }

    interface Dsyevd {
        int call(int layout, byte job, byte triangle, int n, DoublePointer a, int lda, DoublePointer values);
    }

    interface Dgesdd {
        int call(
                int layout,
                byte job,
                int m,
                int n,
                DoublePointer a,
                int lda,
                DoublePointer values,
                DoublePointer u,
                int ldu,
                DoublePointer vt,
                int ldvt);
    }

    interface Ssyrk {
        void call(
                int layout,
                int triangle,
                int trans,
                int n,
                int k,
                float alpha,
                FloatPointer a,
                int lda,
                float beta,
                FloatPointer c,
                int ldc);
    }

    interface Strmm {
        void call(
                int layout,
                int side,
                int triangle,
                int trans,
                int diagonal,
                int m,
                int n,
                float alpha,
                FloatPointer a,
                int lda,
                FloatPointer b,
                int ldb);
    }

    interface Dpotrf {
        int call(int layout, byte triangle, int n, DoublePointer a, int lda);
    }

    interface Dtrtri {
        int call(int layout, byte triangle, byte diagonal, int n, DoublePointer a, int lda);
    }

    interface Ssyevd {
        int call(int layout, byte job, byte triangle, int n, FloatPointer a, int lda, FloatPointer values);
    }
}
