/**
 * Measures any installed predictor or similarity, and judges it against a stored baseline. Start at {@link
 * io.mda.bench.Bench}. Plugins are reached through the engine alone, and run only in child JVMs.
 */
@NullMarked
package io.mda.bench;

import org.jspecify.annotations.NullMarked;
