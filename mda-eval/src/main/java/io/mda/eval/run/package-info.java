/** Runs a plan's tasks, keeps each finished fit, and writes the run folder. */
@NullMarked
package io.mda.eval.run;

import org.jspecify.annotations.NullMarked;
