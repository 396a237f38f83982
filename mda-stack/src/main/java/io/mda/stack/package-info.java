/**
 * The {@code stack} predictor: it hides some of its training pairs, and learns what sets them apart from unknown ones.
 * Every feature comes from a {@link io.mda.api.Training} that lacks the pair it describes.
 */
@NullMarked
package io.mda.stack;

import org.jspecify.annotations.NullMarked;
