package io.mda.eval.engine;

import io.mda.api.Offer;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.Training;
import io.mda.eval.folder.DrewOn;
import java.util.Optional;

/**
 * A similarity that was seen to owe nothing to associations, whoever wrote it and whatever it is called.
 *
 * @param composite whether it was built from other similarities
 */
public record Biology(Similarity similarity, boolean composite) {
    /** Computes a similarity, and keeps it unless it drew on the pairs or on a matrix that was made from pairs. */
    public static Optional<Biology> of(Training training, Side side, String name) {
        Fold fold = ((TrainingView) training).fold;
        // A dataset offers misim unasked. It is made from pairs, is slow, and may not be installed.
        if (fold.sharedWork.offers.on(side).get(name) instanceof Offer.Computed computed
                && computed.spec().type().equals("misim")) {
            return Optional.empty();
        }
        Fold.WithUsage<Similarity> seen = fold.measure(view -> view.similarity(side, name));
        DrewOn usage = seen.usage().drewOn();
        return seen.usage().dependsOnAssociations() || usage.inflated()
                ? Optional.empty()
                : Optional.of(new Biology(seen.value(), usage.similarities().size() > 1));
    }
}
