/** The Java API that the commands call; start at {@link io.mda.eval.Mda}. Nothing here or below sees an algorithm. */
@NullMarked
package io.mda.eval;

import org.jspecify.annotations.NullMarked;
