package io.mda.qimc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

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

/** The expected values are a NumPy implementation's, from another random start. */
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
        Results results = onFixedFolds("hmdd-2.0", "qimcmda");
        assertThat(results.mean("qimcmda", "auc")).isCloseTo(0.9163, within(0.002));
        assertThat(results.mean("qimcmda", "warm-auc")).isCloseTo(0.9211, within(0.002));
        // Over five random starts, NumPy's own average precision runs from 0.131 to 0.138.
        assertThat(results.mean("qimcmda", "average-precision")).isCloseTo(0.1361, within(0.01));
        assertThat(results.mean("qimcmda", "disease-auc")).isCloseTo(0.8415, within(0.002));
        assertThat(results.mean("qimcmda", "degree-matched-auc")).isCloseTo(0.6040, within(0.002));
    }

    @Test
    void the2010MisimGivesTheKnownAuc() throws IOException {
        assertThat(onFixedFolds("{type: hmdd-2.0, mirna-functional: misim-2010}", "qimcmda")
                        .mean("qimcmda", "auc"))
                .isCloseTo(0.9186, within(0.002));
    }

    @Test
    void associationsAloneGiveTheKnownAuc() throws IOException {
        String view = "cosine";
        String predictor = "{type: qimcmda, disease-similarity: " + view + ", mirna-similarity: " + view + "}";
        assertThat(onFixedFolds("hmdd-2.0", predictor).mean("qimcmda", "auc")).isCloseTo(0.916, within(0.002));
    }

    @Test
    void pcaGivesThePapersRank() {
        Mda mda = Mda.create();
        Fit fit = mda.fit(
                mda.dataset("hmdd-2.0"),
                PredictorSpec.of("qimcmda").with("rank", "pca").with("iterations", 1));
        assertThat(fit.prediction().diagnostics()).containsEntry("rank", 114.0);
    }
}
