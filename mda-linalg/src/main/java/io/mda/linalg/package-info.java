/**
 * The two back ends of {@link io.mda.api.Algebra}, and the kernels that iterative solvers are built from. The only
 * package that touches native code.
 */
@NullMarked
package io.mda.linalg;

import org.jspecify.annotations.NullMarked;
