package io.mda.eval.engine;

import io.mda.api.Entities;
import io.mda.api.LeakRisk;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Training;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.util.Map;

/** Calls a predictor, and refuses scores that cannot be ranked. */
public final class Predictions {
    private Predictions() {}

    /** Fits a predictor on a training set that the engine made. */
    public static Prediction of(Training training, PredictorSpec predictor) {
        return ((TrainingView) training).predict(predictor);
    }

    /** Reads an importer's scores for a training set that the engine made, given the fixed matrices that they may rest on. */
    public static Prediction read(Training training, PredictorSpec importer, Path file, Map<String, LeakRisk> inputs) {
        return ((TrainingView) training).read(importer, file, inputs);
    }

    static Prediction checked(String id, Prediction prediction, Training training) {
        Entities diseases = training.entities(Side.DISEASE);
        Entities mirnas = training.entities(Side.MIRNA);
        if (prediction == null) {
            throw new IllegalStateException(id + " returned null");
        }
        Matrix scores = prediction.scores();
        if (scores.rows() != diseases.size() || scores.columns() != mirnas.size()) {
            throw new IllegalStateException(
                    id + " returned scores of the wrong shape: " + scores + ", not " + diseases.size() + " x "
                            + mirnas.size() + " (" + diseases.label() + " by " + mirnas.label() + ")");
        }
        DoubleBuffer values = scores.buffer();
        for (int cell = 0; cell < values.limit(); cell++) {
            if (!Double.isFinite(values.get(cell))) {
                throw new IllegalStateException(id + " returned " + values.get(cell) + " as the score of "
                        + diseases.name(cell % scores.rows()) + " and " + mirnas.name(cell / scores.rows()));
            }
        }
        return prediction;
    }
}
