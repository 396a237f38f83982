package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.eval.Mda;
import io.mda.eval.folder.Caution;
import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole runs on HMDD v2.0, against the figures of an independent NumPy implementation. */
class BenchmarkValuesTest {
    private static final Path CACHE = Path.of(Objects.requireNonNullElse(System.getenv("MDA_DATA_DIR"), "no-data"))
            .toAbsolutePath();

    @TempDir
    Path folder;

    private Results run(String spec) throws IOException {
        assumeTrue(Files.exists(CACHE.resolve("hmdd-2.0/pairs.txt")), "HMDD v2.0 is not in MDA_DATA_DIR");
        return Mda.create().run(Files.writeString(folder.resolve("hmdd.yaml"), spec), folder.resolve("out"));
    }

    @Test
    void degreeUnderFullLeaveOneOutGivesNumPysAuc() throws IOException {
        Results results = run("datasets: hmdd-2.0\npredictors: degree\nprotocols: leave-one-out");

        assertThat(results.computed()).isEqualTo(5430);
        // With twins left in training it would be 0.91933.
        assertThat(results.mean("degree", "auc")).isCloseTo(0.9192768288, within(1e-9));
    }

    @Test
    void ofThePublishedMatricesOnlyTheOneComputedFromThePairsIsRefused() {
        String spec = """
                predictors: degree
                datasets:
                  - yamanishi-nr
                  - yamanishi-gpcr
                  - type: files
                    associations: {path: 'DATA/pairs.txt', first: mirna}
                    disease-similarities:
                      semantic: 'DATA/semantic-1.txt'
                      second: 'DATA/semantic-2.txt'
                      genes: {path: 'DATA/mda-skf.mat', sheet: disease_Function_S}
                    mirna-similarities:
                      functional: {path: 'DATA/mda-skf.mat', sheet: miRNA_Function_S}
                      sequence: {path: 'DATA/mda-skf.mat', sheet: miRNA_Sequences_Needle_S}
                """.replace("DATA", CACHE.resolve("hmdd-2.0").toString());
        assumeTrue(Files.exists(CACHE.resolve("yamanishi")), "The data is not in MDA_DATA_DIR");

        assertThatThrownBy(() -> run(spec))
                .hasMessageContainingAll("'functional'", "the misim of all pairs")
                .message()
                .hasLineCount(2);
    }

    @Test
    void thePublishedMisimIsRecognised() throws IOException {
        String spec = """
        predictors: wbsmda
        protocols: {type: k-fold, folds: 2}
        datasets:
          - type: files
            associations: {path: 'DATA/pairs.txt', first: mirna}
            mirna-names: 'DATA/mirna-names.xlsx'
            mirna-similarities: {functional: {path: 'DATA/misim.txt'MORE}}
        """.replace("DATA", CACHE.resolve("hmdd-2.0").toString());

        assertThat(run(spec.replace("MORE", "")).boards().get(0).cards().get(0).cautions())
                .containsExactly(Caution.INFLATED);
        assertThatThrownBy(() -> run(spec.replace("MORE", ", from-associations: false")))
                .hasMessageContaining("misim-2010");
    }
}
