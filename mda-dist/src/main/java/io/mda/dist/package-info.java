/** A step of the build that makes the distribution. Nothing here is shipped. */
@NullMarked
package io.mda.dist;

import org.jspecify.annotations.NullMarked;
