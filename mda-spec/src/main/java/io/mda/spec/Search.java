package io.mda.spec;

import io.mda.api.Parameter;

/** The keys of {@code tune} beside its {@code metric} and {@code parameters}. */
record Search(
        @Parameter(doc = "Whether to try every combination, or some drawn at random.", defaults = "grid")
        Method method,

        @Parameter(
                doc = "How many combinations a random search tries.",
                defaults = "20",
                min = 1,
                max = ParameterGrid.MOST_POINTS)
        int trials,

        @Parameter(doc = "The number of inner folds of the training pairs.", defaults = "3", min = 2)
        int folds) {
    enum Method {
        GRID,
        RANDOM
    }
}
