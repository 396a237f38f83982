/** Turns stored fits into means, intervals, comparisons and curves. */
@NullMarked
package io.mda.eval.summary;

import org.jspecify.annotations.NullMarked;
