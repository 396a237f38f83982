/** The commands: a thin layer over {@link io.mda.eval.Mda}. Results go to standard output, all else to standard error. */
@NullMarked
package io.mda.cli;

import org.jspecify.annotations.NullMarked;
