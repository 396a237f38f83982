package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both papers' methods on real data. The expected values are NumPy's; for qimcmda, from another random start. */
class PapersOnHmdd2Test {
    private static final Path DATA = Path.of(System.getenv().getOrDefault("MDA_DATA_DIR", "absent"));
    private static final Path FOLDS = DATA.resolve("../reference/hmdd2-folds.tsv");

    @BeforeAll
    static void needsTheData() {
        assumeTrue(Files.exists(FOLDS) && Files.exists(DATA.resolve("hmdd-2.0/pairs.txt")));
    }

    private static Map<String, Double> diagnostics(PredictorSpec predictor) {
        Mda mda = Mda.create();
        return mda.fit(mda.dataset("hmdd-2.0"), predictor).prediction().diagnostics();
    }

    @Test
    void associationsAloneGiveTheKnownAucs(@TempDir Path folder) throws IOException {
        Files.copy(FOLDS, folder.resolve("folds.tsv"));
        Path spec = Files.writeString(folder.resolve("spec.yaml"), """
                datasets: [{type: files, associations: folds.tsv}]
                predictors: [scmfmda, qimcmda]
                protocols: [{type: given-folds, file: folds.tsv}]
                """);
        Results results = Mda.create().run(spec, folder.resolve("run"));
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
