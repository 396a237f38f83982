package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplacedPluginTest {
    @Test
    void aUsersPluginWinsOverABuiltInOneWithANote(@TempDir Path scratch) throws IOException {
        Path jar = PluginJar.of(scratch, "Walk", Predictor.class, """
                import io.mda.api.*;
                public final class Walk implements Predictor<NoParameters> {
                    public About about() { return About.of("rwrmda", "My own walk."); }
                    public Prediction predict(Training training, NoParameters none) {
                        return Prediction.of(training.associations().toMatrix());
                    }
                }
                """);
        Cli described = Cli.run("describe", "rwrmda", "--plugins", jar);
        assertThat(described.out()).contains("My own walk.");
        assertThat(described.err()).contains("takes the place of mda's own 'rwrmda'");

        Path spec = Files.writeString(
                scratch.resolve("study.yaml"),
                "datasets: [{type: synthetic, diseases: 20, mirnas: 30}]\npredictors: [rwrmda]\nprotocols: [k-fold]");
        Cli.run("run", spec, "--plugins", jar, "--out", scratch.resolve("run"));
        assertThat(scratch.resolve("run/report.html")).content().contains("takes the place of mda's own");
    }
}
