package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.SimilaritySpec;
import io.mda.api.Training;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A weighted sum, known wherever a part with some weight is. */
public final class Blend implements SimilarityMeasure<Blend.Parameters> {
    /** The parameters of {@code blend}. */
    public record Parameters(
            @Parameter(doc = "The similarities to add.") List<SimilaritySpec> of,

            @Parameter(doc = "One weight for each, used as given; without them, the mean is taken.", min = 0, max = 1e6)
            Optional<List<Double>> weights) {
        public Parameters {
            if (of.isEmpty()) {
                throw new IllegalArgumentException("'of' must name at least one similarity");
            }
            if (weights.isPresent() && weights.get().size() != of.size()) {
                throw new IllegalArgumentException("'weights' needs one value for each of the " + of.size()
                        + " similarities in 'of', but has " + weights.get().size());
            }
            if (weights.isPresent() && weights.get().stream().allMatch(weight -> weight == 0)) {
                throw new IllegalArgumentException("'weights' must not all be 0");
            }
        }

        double weight(int part) {
            return weights.isPresent() ? weights.get().get(part) : 1.0 / of.size();
        }
    }

    @Override
    public About about() {
        return About.of("blend", "Weighted sum of similarities.");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        int n = training.entities(side).size();
        double[] sum = new double[n * n];
        List<Similarity> parts = new ArrayList<>();
        for (int part = 0; part < parameters.of().size(); part++) {
            double weight = parameters.weight(part);
            if (weight > 0) {
                Similarity similarity =
                        training.similarity(side, parameters.of().get(part));
                parts.add(similarity);
                DoubleBuffer values = similarity.values().buffer();
                for (int cell = 0; cell < sum.length; cell++) {
                    sum[cell] += weight * values.get(cell);
                }
            }
        }
        Similarity[] all = parts.toArray(Similarity[]::new);
        return Similarity.of(Matrix.wrap(n, n, sum), (i, j) -> anyKnows(all, i, j));
    }

    private static boolean anyKnows(Similarity[] parts, int i, int j) {
        for (Similarity part : parts) {
            if (part.known(i, j)) {
                return true;
            }
        }
        return false;
    }
}
