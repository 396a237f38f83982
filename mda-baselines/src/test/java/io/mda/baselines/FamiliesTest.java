package io.mda.baselines;

import io.mda.api.Matrix;
import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.api.Rank;
import io.mda.api.SimilaritySpec;
import io.mda.eval.Mda;
import io.mda.linalg.Backend;
import io.mda.testkit.Tiny;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/** The expected values are those of the same equations in NumPy, in double precision. */
@ParameterizedClass
@EnumSource(Backend.class)
class FamiliesTest {
    private static final SimilaritySpec SEMANTIC = SimilaritySpec.of("semantic");
    private static final SimilaritySpec FUNCTIONAL = SimilaritySpec.of("functional");
    private final Mda mda;

    FamiliesTest(Backend backend) {
        mda = Mda.builder().backend(backend).build();
    }

    private static Matrix stored(String name) {
        JsonMapper json = JsonMapper.shared();
        return Matrix.ofRows(json.treeToValue(
                json.readTree(FamiliesTest.class.getResourceAsStream("/families.json"))
                        .get(name),
                double[][].class));
    }

    @Test
    void theWalkReachesItsSteadyState() {
        Tiny.assertClose(
                mda.fit(Tiny.dataset(), PredictorSpec.of("rwrmda").with("mirna-similarity", "functional"))
                        .scores(),
                stored("rwrmda"),
                1e-9);
    }

    @Test
    void theLogisticFactorsFollowAdaGradFromAGivenStart() {
        Prediction fit = Nrlmf.fit(
                mda.training(Tiny.dataset()),
                new Nrlmf.Parameters(SEMANTIC, FUNCTIONAL, Rank.parse("3"), 5, 0.125, 0.25, 0.125, 2, 0.5, 30),
                Matrix.of(6, 3, (i, k) -> 0.5 * Math.sin(1 + 3 * i + 7 * k)),
                Matrix.of(7, 3, (i, k) -> 0.5 * Math.sin(2 + 3 * i + 7 * k)));

        Tiny.assertClose(fit.scores(), stored("nrlmf"), 1e-3);
    }

    @Test
    void theCompletionStopsAtTheSameScores() {
        Tiny.assertClose(
                mda.fit(
                                Tiny.dataset(),
                                PredictorSpec.of("bnnr")
                                        .with("disease-similarity", "semantic")
                                        .with("mirna-similarity", "functional"))
                        .scores(),
                stored("bnnr"),
                1e-3);
    }
}
