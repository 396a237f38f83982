/** Similarities from the pieces that two sequences or two names share. They read no association. */
@NullMarked
package io.mda.stack.tokens;

import org.jspecify.annotations.NullMarked;
