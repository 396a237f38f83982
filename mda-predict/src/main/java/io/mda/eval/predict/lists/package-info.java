/** Reads a user's list of miRNAs, or a whole table of differential expression. */
@NullMarked
package io.mda.eval.predict.lists;

import org.jspecify.annotations.NullMarked;
