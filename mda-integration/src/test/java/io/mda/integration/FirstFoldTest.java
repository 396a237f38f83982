package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.FeatureTable;
import io.mda.api.Side;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The costlier methods on the first fixed fold of HMDD v2.0, against their prototypes in NumPy and PyTorch. */
class FirstFoldTest {
    private static final double TOLERANCE = 0.008;

    @Test
    void eachMethodHasItsPrototypesAuc(@TempDir Path folder) throws IOException {
        Results results = Hmdd2Fixtures.runOnFixedFolds(folder, """
                datasets: [{type: hmdd-2.0, starbase: true}]
                predictors: [tlhnmda, {type: tlhnmda, name: two-layers, features: none}, mschlmda, mda-skf, nimcgcn]
                """, 1);

        assertThat(results.mean("degree", "auc")).isCloseTo(0.9238, within(0.0001));
        assertThat(results.mean("tlhnmda", "auc"))
                .isCloseTo(0.8705, within(TOLERANCE))
                .isNotEqualTo(results.mean("two-layers", "auc"));
        assertThat(results.mean("two-layers", "auc")).isCloseTo(0.8772, within(0.0005));
        assertThat(results.mean("mschlmda", "auc")).isCloseTo(0.9258, within(TOLERANCE));
        assertThat(results.mean("mda-skf", "auc")).isCloseTo(0.9094, within(TOLERANCE));
        // The middle of three seeds' 0.913 to 0.919.
        assertThat(results.mean("nimcgcn", "auc")).isCloseTo(0.916, within(TOLERANCE));
        assertThat(results.boards().get(0).cards())
                .noneMatch(card -> card.sources().inflated());
    }

    @Test
    void theAuthorsMatrixGivesMdaSkfItsPublishedAucAndIsMarkedAsInflated(@TempDir Path folder) throws IOException {
        Results results = Hmdd2Fixtures.runOnFixedFolds(
                folder, "datasets: [{type: hmdd-2.0, mirna-functional: mda-skf}]\npredictors: mda-skf", 1);

        assertThat(results.mean("mda-skf", "auc")).isCloseTo(0.9569, within(TOLERANCE));
        assertThat(results.boards().get(0).cards())
                .filteredOn(card -> card.sources().inflated())
                .extracting(card -> card.name())
                .containsExactly("mda-skf");
    }

    @Test
    void starBaseCovers246Mirnas() {
        Hmdd2Fixtures.assumeTheData();
        Mda mda = Mda.create();
        Dataset dataset = mda.dataset(DatasetSpec.of("hmdd-2.0").with("starbase", true));

        FeatureTable lncrnas =
                mda.training(dataset).features(Side.MIRNA, "lncrna").orElseThrow();

        assertThat(Arrays.stream(lncrnas.values().rowSums()).filter(sum -> sum > 0))
                .hasSize(246);
    }
}
