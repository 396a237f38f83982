package io.mda.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.data.catalogue.Catalogue;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import io.mda.stack.learn.LightGbm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetsTest {
    @Test
    void meetsItsTargetsOnTheFixedFoldsOfHmdd2(@TempDir Path folder) throws IOException {
        Path folds = Path.of(System.getenv().getOrDefault("MDA_DATA_DIR", "absent"), "../reference/hmdd2-folds.tsv");
        assumeTrue(Files.exists(folds) && LightGbm.failure().isEmpty());
        assumeTrue(Catalogue.standard().entries().stream()
                .map(Catalogue.Entry::name)
                .allMatch(Catalogue.standard()::has));
        Files.copy(folds, folder.resolve("folds.tsv"));
        String spec = "{datasets: [hmdd-2.0], predictors: [stack], protocols: [{type: given-folds, file: folds.tsv}]}";
        Results results =
                Mda.create().run(Files.writeString(folder.resolve("targets.yaml"), spec), folder.resolve("run"));
        assertThat(results.mean("stack", "warm-auc")).isGreaterThan(0.942);
        assertThat(results.mean("stack", "average-precision")).isGreaterThan(0.26);
        assertThat(results.mean("stack", "degree-matched-auc")).isGreaterThan(0.68);
    }
}
