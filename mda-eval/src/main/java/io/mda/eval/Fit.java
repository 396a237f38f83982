package io.mda.eval;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Training;
import io.mda.eval.engine.Fold;
import io.mda.eval.engine.PreparedDataset;
import io.mda.eval.engine.PreparedSplit;
import io.mda.eval.folder.DrewOn;
import io.mda.eval.plan.Tuner;
import io.mda.names.Closeness;
import io.mda.names.NameMatcher;
import io.mda.spec.Contestant;
import io.mda.spec.plugin.Suggestions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A predictor fitted on all of a dataset's pairs, or on what a split leaves of them.
 *
 * @param dataset the dataset as the fit saw it
 * @param training what it was fitted on, with its similarities still at hand
 * @param usage what it drew on
 */
public record Fit(Dataset dataset, Training training, Prediction prediction, DrewOn usage) {
    /**
     * A pair that is not known, with its score.
     *
     * @param score higher is likelier
     */
    public record Scored(String disease, String mirna, double score) {}

    /** Fits on all pairs, tuning first if the contestant says so. */
    public static Fit of(PreparedDataset data, Contestant contestant) {
        return of(data, data.dataset(), data.whole(), contestant);
    }

    /** Fits on what a split leaves, with inner splits made as that one was. */
    public static Fit of(PreparedDataset data, Split split, Contestant contestant) {
        PreparedSplit prepared = data.split(split);
        return of(
                data,
                data.dataset().seenBy(prepared.split()),
                prepared.fold(data.settings().threads()),
                contestant);
    }

    private static Fit of(PreparedDataset data, Dataset seen, Fold fold, Contestant contestant) {
        data.requireRoom(contestant);
        Fold.WithUsage<Prediction> fitted = fold.measure(training -> {
            Tuner.Fitted tuned = Tuner.fit(contestant, training, data.settings().rules());
            if (tuned.choice() != null) {
                training.note("Tuning chose " + Tuner.show(tuned.choice().values()) + ".");
            }
            return tuned.prediction();
        });
        return new Fit(seen, fold.training(), fitted.value(), fitted.usage().drewOn());
    }

    /** Returns the scores, diseases by miRNAs. */
    public Matrix scores() {
        return prediction.scores();
    }

    /** Returns what was noted during the fit, such as an input that was left out. */
    public List<String> notes() {
        return usage.notes();
    }

    /** Returns an entity's best unknown pairs, ties in name order. Unlike {@code mda predict}, it keeps those that are known under a synonym. */
    public List<Scored> top(Side side, String name, int count) {
        Associations known = training.associations();
        Entities entities = known.entities(side);
        int entity = NameMatcher.of(dataset, side)
                .findAsked(name, side == Side.DISEASE ? Closeness.LOOSE : Closeness.ARM_OR_COPY)
                .orElseThrow(() -> new InputException("No " + entities.label() + " is named '" + name + "'. "
                        + Suggestions.forName(name, entities.names())));
        List<Scored> unknown = new ArrayList<>();
        for (int partner = 0; partner < known.size(side.other()); partner++) {
            int disease = side == Side.DISEASE ? entity : partner;
            int mirna = side == Side.DISEASE ? partner : entity;
            if (!known.contains(disease, mirna)) {
                unknown.add(new Scored(
                        known.entities(Side.DISEASE).name(disease),
                        known.entities(Side.MIRNA).name(mirna),
                        scores().get(disease, mirna)));
            }
        }
        return unknown.stream()
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .limit(count)
                .toList();
    }
}
