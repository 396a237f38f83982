/**
 * One model of a table, and its drawings for a terminal, a page, Markdown and LaTeX. A run's report and an answer both use it. Every
 * string in the model is plain text, and each drawing escapes it in its own way.
 */
@NullMarked
package io.mda.report.layout;

import org.jspecify.annotations.NullMarked;
