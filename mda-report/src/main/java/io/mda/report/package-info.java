/** Turns a run folder into an HTML report, SVG figures and tables. It reads files only, and never runs a plugin. */
@NullMarked
package io.mda.report;

import org.jspecify.annotations.NullMarked;
