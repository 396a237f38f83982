/** QIMCMDA: inductive matrix completion under the Kullback-Leibler divergence. Sees only its {@code Training}. */
@NullMarked
package io.mda.qimc;

import org.jspecify.annotations.NullMarked;
