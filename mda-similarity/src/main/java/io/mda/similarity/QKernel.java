package io.mda.similarity;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.Side;
import io.mda.api.Similarity;
import io.mda.api.SimilarityMeasure;
import io.mda.api.Training;

/** {@code 1 - H / max H}, with {@code H = (q^(-1/c) - q^(-1/sqrt(d2 + c^2))) / (1 - q)}. */
public final class QKernel implements SimilarityMeasure<QKernel.Parameters> {
    /** The parameters of {@code q-kernel}. */
    public record Parameters(
            @Parameter(
                    doc = "The offset of the distance; a smaller one makes the kernel sharper.",
                    defaults = "0.1",
                    above = 0,
                    max = 1)
            double c,

            @Parameter(
                    doc = "The base of the power; a smaller one makes the kernel sharper.",
                    defaults = "0.6",
                    above = 0,
                    below = 1)
            double q) {}

    @Override
    public About about() {
        return About.of("q-kernel", "QIMCMDA's q-analogue kernel on the distance between two association profiles.")
                .citing("Wang et al., QIMCMDA: MiRNA-Disease Association Prediction by q-Kernel Information and Matrix"
                        + " Completion. Frontiers in Genetics, 2020, doi:10.3389/fgene.2020.594796");
    }

    @Override
    public Similarity compute(Training training, Side side, Parameters parameters) {
        Profiles profiles = Profiles.of(training, side);
        // H is proportional to 1 - e^x(d2). Written so, no power overflows and small similarities keep their digits.
        double farthest = exponent(profiles.largestDistance, parameters);
        return Similarity.of(profiles.kernel(training.algebra(), d2 -> {
            double x = exponent(d2, parameters);
            if (d2 == 0) {
                return 1;
            }
            return x <= farthest ? 0 : StrictMath.exp(x) * StrictMath.expm1(farthest - x) / StrictMath.expm1(farthest);
        }));
    }

    /** {@code x = (1/c - 1/sqrt(d2 + c^2)) ln q}, which falls from 0. */
    private static double exponent(int d2, Parameters parameters) {
        double c = parameters.c();
        return (1 / c - 1 / Math.sqrt(d2 + c * c)) * StrictMath.log(parameters.q());
    }
}
