package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both papers' methods on real data. The expected values are NumPy's; for qimcmda, from another random start. */
class PapersOnHmdd2Test {

    @BeforeAll
    static void needsTheData() {
        Hmdd2Fixtures.assumeTheData();
    }

    private static Map<String, Double> diagnostics(PredictorSpec predictor) {
        Mda mda = Mda.create();
        return mda.fit(mda.dataset("hmdd-2.0"), predictor).prediction().diagnostics();
    }

    @Test
    void associationsAloneGiveTheKnownAucs(@TempDir Path folder) throws IOException {
        Results results = Hmdd2Fixtures.runOnFixedFolds(
                folder, "datasets: {type: files, associations: folds.tsv}\npredictors: [scmfmda, qimcmda]");
        assertThat(results.mean("scmfmda", "auc")).isCloseTo(0.9127, within(0.0005));
        assertThat(results.mean("qimcmda", "auc")).isCloseTo(0.916, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(strings = {"alternating", "newton"})
    void bothSolversReachTheKnownOptimum(String solver) {
        double objective =
                diagnostics(PredictorSpec.of("scmfmda").with("solver", solver)).get(Prediction.OBJECTIVE);
        assertThat(objective / 2009.8089).isCloseTo(1, within(1e-5));
    }

    @Test
    void pcaGivesThePapersRank() {
        assertThat(diagnostics(PredictorSpec.of("qimcmda").with("rank", "pca").with("iterations", 1)))
                .containsEntry("rank", 114.0);
    }
}
