/** Turns a spec into tasks, and runs one task. Nothing here writes a file. */
@NullMarked
package io.mda.eval.plan;

import org.jspecify.annotations.NullMarked;
