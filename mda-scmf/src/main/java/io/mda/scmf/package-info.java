/** SCMFMDA: matrix factorisation with similarity constraints, and its two solvers. Sees only its {@code Training}. */
@NullMarked
package io.mda.scmf;

import org.jspecify.annotations.NullMarked;
