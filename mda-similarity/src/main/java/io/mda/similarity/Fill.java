package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.util.List;

/** Each entry from the first similarity that knows it. */
public final class Fill implements SimilarityMeasure<Fill.Parameters> {
    /** The parameters of {@code fill}. */
    public record Parameters(
            @Parameter(doc = "The similarities, the most trusted first.")
            List<SimilaritySpec> of) {
        public Parameters {
            if (of.size() < 2) {
                throw new IllegalArgumentException("'of' must name at least two similarities, as in [semantic, gip]");
            }
        }
    }

    @Override
    public About about() {
        return About.of("fill", "The first similarity where it is known, and the next elsewhere.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        return parameters.of().stream()
                .map(spec -> training.similarity(side, spec))
                .reduce(Similarity::filledWith)
                .orElseThrow();
    }
}
