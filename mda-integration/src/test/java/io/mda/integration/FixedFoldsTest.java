package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** HMDD v2.0 on fixed folds, against the figures of the methods in NumPy. */
class FixedFoldsTest {
    private static Results results;

    @BeforeAll
    static void run(@TempDir Path folder) throws IOException {
        results = Hmdd2Fixtures.runOnFixedFolds(folder, """
                datasets: [hmdd-2.0, {type: hmdd-2.0, name: as-published, mirna-functional: misim-2010}]
                predictors: [scmfmda, qimcmda, rlsmda, wbsmda, imcmda, icfmda, sacmda]
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "degree, 0.0005, 0.9188, 0.9279, 0.1920, 0.8372, 0.5494, 0.9188",
        "scmfmda, 0.0005, 0.9129, 0.9214, 0.2078, 0.8298, 0.6212, 0.9114",
        "qimcmda, 0.002, 0.9160, 0.9207, 0.1298, 0.8418, 0.5992, 0.9189",
        "rlsmda, 0.0005, 0.8499, 0.8611, 0.2013, 0.7736, 0.6311, 0.7631",
        "wbsmda, 0.0005, 0.7722, 0.7966, 0.0147, 0.7844, 0.5599, 0.7897",
        "imcmda, 0.005,  0.8384, 0.8501, 0.0730, 0.8362, 0.5306, 0.8355",
        "icfmda, 0.0005, 0.8983, 0.9218, 0.1974, 0.8438, 0.6188, 0.9041",
        "sacmda, 0.0005, 0.8915, 0.9145, 0.1406, 0.8319, 0.5888, 0.8750"
    })
    void matchesNumPy(
            String id,
            double tolerance,
            double auc,
            double warm,
            double precision,
            double disease,
            double matched,
            double withPublishedMisim) {
        double[] measured =
                List.of("auc", "warm-auc", "average-precision", "disease-auc", "degree-matched-auc").stream()
                        .mapToDouble(metric -> results.mean(id, metric))
                        .toArray();
        assertThat(measured).containsExactly(new double[] {auc, warm, precision, disease, matched}, within(tolerance));
        assertThat(results.boards().get(1).score(id, "auc").orElseThrow().mean())
                .isCloseTo(withPublishedMisim, within(tolerance));
    }

    @Test
    void onlyThePredictorsThatReadThePublishedMisimAreMarkedAsInflated() {
        assertThat(results.boards().get(0).cards())
                .noneMatch(card -> card.sources().inflated());
        assertThat(results.boards().get(1).cards())
                .filteredOn(card -> !card.sources().inflated())
                .extracting(card -> card.name())
                .containsExactly("degree");
    }

    /** These are mda's own figures. The tolerances leave room for another processor's rounding. */
    @Test
    void stackGivesItsDocumentedFigures(@TempDir Path folder) throws IOException {
        Results stack = Hmdd2Fixtures.runOnFixedFolds(folder, "datasets: hmdd-2.0\npredictors: stack");
        assertThat(stack.mean("stack", "auc")).isCloseTo(0.9412, within(0.001));
        assertThat(stack.mean("stack", "warm-auc")).isCloseTo(0.9492, within(0.001));
        assertThat(stack.mean("stack", "average-precision")).isCloseTo(0.2990, within(0.004));
        assertThat(stack.mean("stack", "degree-matched-auc")).isCloseTo(0.7106, within(0.004));
    }
}
