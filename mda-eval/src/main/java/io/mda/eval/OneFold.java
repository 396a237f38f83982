package io.mda.eval;

import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.eval.engine.Predictions;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.engine.PreparedSplit;
import io.mda.spec.Contestant;
import io.mda.spec.plugin.Kind;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One split of a dataset, to be fitted again and again as a run would fit it. Under a cut-off, it has only the entities in sight. */
public final class OneFold {
    private final PreparedDataset data;
    private final PreparedSplit split;
    private final Set<PredictorSpec> admitted = ConcurrentHashMap.newKeySet();

    OneFold(PreparedDataset data, Split split) {
        this.data = data;
        this.split = data.split(split);
    }

    /** Returns the training pairs afresh. Only the similarities that read no association are kept from earlier calls. */
    public Training training() {
        return split.fold(data.settings().threads()).training();
    }

    /** Fits a predictor on a fresh {@link #training()}. */
    public Prediction predict(PredictorSpec predictor) {
        if (!admitted.contains(predictor)) {
            data.requireRoom(new Contestant(predictor.type(), predictor, null, null));
            admitted.add(predictor);
        }
        return Predictions.of(training(), predictor);
    }

    /** Returns a metric of these scores on the held-out pairs; nothing where it is undefined. */
    public OptionalDouble measure(String metric, Matrix scores) {
        return split.measure(data.settings().rules().bind(Kind.METRIC, metric, Map.of()), scores);
    }
}
