/** The {@link io.mda.api.Training} that plugins receive, with its caches. It is never given a held-out pair, except by the leakage audit. */
@NullMarked
package io.mda.eval.engine;

import org.jspecify.annotations.NullMarked;
