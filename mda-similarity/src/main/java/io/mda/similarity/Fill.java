package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Matrix;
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
        Similarity[] parts = parameters.of().stream()
                .map(spec -> training.similarity(side, spec))
                .toArray(Similarity[]::new);
        int n = parts[0].size();
        return Similarity.of(
                Matrix.of(n, n, (i, j) -> parts[Math.max(0, firstKnown(parts, i, j))].get(i, j)),
                (i, j) -> firstKnown(parts, i, j) >= 0);
    }

    /** Returns the first part that knows an entry, or -1. */
    static int firstKnown(Similarity[] parts, int i, int j) {
        for (int part = 0; part < parts.length; part++) {
            if (parts[part].known(i, j)) {
                return part;
            }
        }
        return -1;
    }
}
