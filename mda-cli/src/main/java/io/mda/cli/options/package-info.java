/** The options that several commands share. */
@NullMarked
package io.mda.cli.options;

import org.jspecify.annotations.NullMarked;
