/** Writes a new plugin's project, with all that it needs to build where nothing of mda is published or installed. */
@NullMarked
package io.mda.cli.scaffold;

import org.jspecify.annotations.NullMarked;
