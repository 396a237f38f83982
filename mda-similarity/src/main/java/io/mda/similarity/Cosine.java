package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;
import java.util.Optional;

/** The cosine of two association profiles; 0 beside an empty one. */
public final class Cosine implements SimilarityMeasure<Cosine.Parameters> {
    static final String ID = "cosine";

    /** The parameters of {@code cosine}. */
    public record Parameters(
            @Parameter(doc = FeatureKernel.DOC) Optional<String> features) {}

    @Override
    public About about() {
        return About.of(ID, "Cosine of two association profiles.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        if (parameters.features().isPresent()) {
            return new FeatureKernel(training, side, parameters.features().get()).cosine();
        }

        return Similarity.of(Profiles.of(training, side).cosines());
    }
}
