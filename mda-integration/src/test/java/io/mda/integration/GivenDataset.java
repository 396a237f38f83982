package io.mda.integration;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.NoParameters;

/** Installs a test's dataset under the id {@code made-up}. */
record GivenDataset(Dataset dataset) implements DatasetSource<NoParameters> {
    @Override
    public About about() {
        return About.of("made-up", "A test's own pairs.");
    }

    @Override
    public Dataset load(NoParameters none, long seed) {
        return dataset;
    }
}
