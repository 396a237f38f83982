/** Ranks held-out pairs among the candidates, and the built-in metrics over those ranks. */
@NullMarked
package io.mda.eval.metric;

import org.jspecify.annotations.NullMarked;
