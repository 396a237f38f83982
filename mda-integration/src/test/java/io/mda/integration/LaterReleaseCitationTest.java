package io.mda.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.eval.Mda;
import io.mda.testkit.MadeUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaterReleaseCitationTest {
    public record Parameters() {}

    public record Release(String id, int edition) implements DatasetSource<Parameters> {
        @Override
        public About about() {
            return About.of(id, "Made-up pairs.").citing("Edition " + edition + ".");
        }

        @Override
        public Dataset load(Parameters parameters, long seed) {
            return MadeUp.withBiology(edition);
        }
    }

    @Test
    void theMethodsCiteTheReleaseThatTheTestPairsCameFrom(@TempDir Path folder) throws IOException {
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"),
                "{datasets: [older], protocols: [{type: later-release, source: newer}], predictors: [degree]}");
        Mda.builder()
                .plugin(new Release("older", 1))
                .plugin(new Release("newer", 2))
                .build()
                .run(spec, folder.resolve("run"));

        assertThat(folder.resolve("run/report.html"))
                .content()
                .contains(
                        "evaluated on older [1]", "(source: newer) [2]", "<ol><li>Edition 1.</li><li>Edition 2.</li>");
    }
}
