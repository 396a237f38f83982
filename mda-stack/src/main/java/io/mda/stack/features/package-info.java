/** Describes each cell of one training matrix by numbers. It learns nothing, and never knows which cells were hidden. */
@NullMarked
package io.mda.stack.features;

import org.jspecify.annotations.NullMarked;
