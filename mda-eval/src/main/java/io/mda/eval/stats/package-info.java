/** Intervals and paired comparisons. Numbers in, numbers out. */
@NullMarked
package io.mda.eval.stats;

import org.jspecify.annotations.NullMarked;
