/** The checks that a dataset and a split must pass before anything is trained on them: memory, leaks and sound splits. Only the engine applies them. */
@NullMarked
package io.mda.eval.guard;

import org.jspecify.annotations.NullMarked;
