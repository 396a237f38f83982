/**
 * The made-up dataset, which needs no file and comes in any size.
 */
@NullMarked
package io.mda.data.synthetic;

import org.jspecify.annotations.NullMarked;
