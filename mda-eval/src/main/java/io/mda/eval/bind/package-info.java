/** Turns YAML into plugins' parameter records and back, and describes those records. Everything comes from the record. */
@NullMarked
package io.mda.eval.bind;

import org.jspecify.annotations.NullMarked;
