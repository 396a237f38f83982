package io.mda.stack.features;

import io.mda.api.Matrix;
import io.mda.api.PredictorSpec;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** The similarities and predictors that one fit draws on. They are chosen once, so every inner fold has the same. */
public final class FeatureInputs {
    private final List<SimilaritySpec> diseases;
    private final List<SimilaritySpec> mirnas;
    private final List<PredictorSpec> predictors;
    /** A similarity that reads no association is one object in every inner fold, and is measured once. */
    private final Map<Similarity, Level> levels = Collections.synchronizedMap(new WeakHashMap<>());

    /** Keeps the similarities that the dataset can give, and notes the others. */
    public FeatureInputs(
            Training training,
            List<SimilaritySpec> diseases,
            List<SimilaritySpec> mirnas,
            List<PredictorSpec> predictors) {
        this.diseases = available(training, Side.DISEASE, diseases);
        this.mirnas = available(training, Side.MIRNA, mirnas);
        this.predictors = List.copyOf(predictors);
    }

    private static List<SimilaritySpec> available(Training training, Side side, List<SimilaritySpec> specs) {
        List<SimilaritySpec> kept = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (SimilaritySpec spec : specs) {
            if (!training.lacks(side, spec) && coversAny(training.similarity(side, spec))) {
                kept.add(spec);
            } else {
                missing.add(spec.name());
            }
        }
        if (!missing.isEmpty()) {
            training.note("These " + training.entities(side).label()
                    + " similarities were left out, since the dataset cannot give them: " + String.join(", ", missing)
                    + ".");
        }
        return kept;
    }

    private static boolean coversAny(Similarity similarity) {
        return IntStream.range(0, similarity.size()).anyMatch(similarity::covers);
    }

    /** Returns a side's similarities between some of its entities, as these training pairs give them. */
    List<View> views(Training training, Side side, int[] voters, int[] targets) {
        List<Similarity> similarities = (side == Side.DISEASE ? diseases : mirnas)
                .stream().map(spec -> training.similarity(side, spec)).toList();
        View[] views = new View[similarities.size()];
        training.algebra().forEach(views.length, k -> {
            Similarity similarity = similarities.get(k);
            views[k] = View.of(
                    similarity.values(),
                    levels.computeIfAbsent(similarity, it -> Level.of(it.values())),
                    voters,
                    targets);
        });
        return List.of(views);
    }

    /** Returns the other predictors' scores, fitted on these training pairs. */
    List<Matrix.Cells> scores(Training training, PairsAmong links) {
        int[] rows = links.entities(Side.DISEASE);
        int[] columns = links.entities(Side.MIRNA);
        List<Matrix.Cells> features = new ArrayList<>();
        for (PredictorSpec predictor : predictors) {
            Matrix ranks = Ranks.logits(training.scores(predictor));
            features.add((d, m) -> ranks.get(rows[d], columns[m]));
        }
        return features;
    }
}
