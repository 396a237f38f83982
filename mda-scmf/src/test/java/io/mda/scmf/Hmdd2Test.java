package io.mda.scmf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.Prediction;
import io.mda.api.PredictorSpec;
import io.mda.eval.Fit;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values are a NumPy implementation's. */
class Hmdd2Test {
    private static final Path DATA = Path.of(System.getenv().getOrDefault("MDA_DATA_DIR", "absent"));
    private static final Path FOLDS =
            DATA.resolve("../reference/hmdd2-folds.tsv").toAbsolutePath();

    @TempDir
    Path folder;

    @BeforeAll
    static void needsTheData() {
        assumeTrue(Files.exists(FOLDS) && Files.exists(DATA.resolve("hmdd-2.0/pairs.txt")));
    }

    private Results onFixedFolds(String dataset, String predictor) throws IOException {
        Files.copy(FOLDS, folder.resolve("folds.tsv"));
        String spec = "{datasets: [" + dataset + "], predictors: [" + predictor
                + "], protocols: [{type: given-folds, file: folds.tsv}]}";
        return Mda.create().run(Files.writeString(folder.resolve("spec.yaml"), spec), folder.resolve("run"));
    }

    @Test
    void theFixedFoldsGiveTheKnownMetrics() throws IOException {
        Results results = onFixedFolds("hmdd-2.0", "scmfmda");
        assertThat(results.mean("scmfmda", "auc")).isCloseTo(0.9129, within(0.0005));
        assertThat(results.mean("scmfmda", "warm-auc")).isCloseTo(0.9214, within(0.0005));
        assertThat(results.mean("scmfmda", "average-precision")).isCloseTo(0.2078, within(0.0005));
        assertThat(results.mean("scmfmda", "disease-auc")).isCloseTo(0.8298, within(0.0005));
        assertThat(results.mean("scmfmda", "degree-matched-auc")).isCloseTo(0.6212, within(0.0005));
    }

    @Test
    void the2010MisimGivesTheKnownAuc() throws IOException {
        assertThat(onFixedFolds("{type: hmdd-2.0, mirna-functional: misim-2010}", "scmfmda")
                        .mean("scmfmda", "auc"))
                .isCloseTo(0.9114, within(0.0005));
    }

    @Test
    void associationsAloneGiveTheKnownAuc() throws IOException {
        String view = "{type: snf, of: [cosine, gip]}";
        String predictor = "{type: scmfmda, disease-similarity: " + view + ", mirna-similarity: " + view + "}";
        assertThat(onFixedFolds("hmdd-2.0", predictor).mean("scmfmda", "auc")).isCloseTo(0.9127, within(0.0005));
    }

    @ParameterizedTest
    @ValueSource(strings = {"alternating", "newton"})
    void bothSolversReachTheKnownOptimum(String solver) {
        Mda mda = Mda.create();
        Fit fit = mda.fit(mda.dataset("hmdd-2.0"), PredictorSpec.of("scmfmda").with("solver", solver));
        assertThat(fit.prediction().diagnostics().get(Prediction.OBJECTIVE) / 2009.8089)
                .isCloseTo(1, within(1e-5));
    }
}
