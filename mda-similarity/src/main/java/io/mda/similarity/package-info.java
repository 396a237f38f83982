/** Similarities computed from the training associations, and ways to combine similarities. Reads no file. */
@NullMarked
package io.mda.similarity;

import org.jspecify.annotations.NullMarked;
