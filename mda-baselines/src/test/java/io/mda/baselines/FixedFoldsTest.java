package io.mda.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.data.catalogue.Catalogue;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** HMDD v2.0 on fixed folds, against the figures of the methods in NumPy. */
class FixedFoldsTest {
    private static Results results;

    @BeforeAll
    static void run(@TempDir Path folder) throws IOException {
        String cache = System.getenv("MDA_DATA_DIR");
        assumeTrue(cache != null);
        Path folds = Path.of(cache, "../reference/hmdd2-folds.tsv");
        Catalogue catalogue = Catalogue.standard();
        assumeTrue(Files.exists(folds) && catalogue.entries().stream().allMatch(entry -> catalogue.has(entry.name())));
        Files.copy(folds, folder.resolve("folds.tsv"));
        Path spec = Files.writeString(folder.resolve("fixed.yaml"), """
                datasets: [hmdd-2.0, {type: hmdd-2.0, name: as-published, mirna-functional: misim-2010}]
                predictors: [rlsmda, wbsmda, imcmda, icfmda, sacmda]
                protocols: [{type: given-folds, file: folds.tsv}]
                """);
        results = Mda.create().run(spec, folder.resolve("run"));
    }

    @ParameterizedTest
    @CsvSource({
        "degree, 0.0005, 0.9188, 0.9279, 0.1920, 0.8372, 0.5494, 0.9188",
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
}
