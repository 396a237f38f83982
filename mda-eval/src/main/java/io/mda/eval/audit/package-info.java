/** Looks for faults in someone else's folds. */
@NullMarked
package io.mda.eval.audit;

import org.jspecify.annotations.NullMarked;
