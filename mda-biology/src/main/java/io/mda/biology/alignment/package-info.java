/** Aligns RNA sequences. */
@NullMarked
package io.mda.biology.alignment;

import org.jspecify.annotations.NullMarked;
