package io.mda.bench;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Training;

/** A predictor with a required parameter, which gives every pair that score. */
public final class Picky implements Predictor<Picky.Parameters> {
    public record Parameters(@Parameter(doc = "The score.") double score) {}

    @Override
    public About about() {
        return About.of("picky", "Needs a parameter.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        return Prediction.of(training.associations().toMatrix().map(cell -> parameters.score()));
    }
}
