package io.mda.eval.protocol;

import io.mda.api.Parameter;

/** The parameters of the protocols that split at random. */
public record Folds(
        @Parameter(doc = "The number of near-equal parts.", defaults = "5", min = 2)
        int folds,

        @Parameter(doc = "How often to split afresh.", defaults = "1", min = 1, max = 1000)
        int repeats) {}
