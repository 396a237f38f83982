package io.mda.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mda.api.InputException;
import io.mda.api.PredictorSpec;
import io.mda.eval.Mda;
import io.mda.testkit.MadeUp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WithoutOpenMpTest {
    public static void main(String[] arguments) {
        PredictorSpec stack = PredictorSpec.of("stack");
        for (PredictorSpec spec : List.of(stack, stack.with("trees", 0), PredictorSpec.of("rlsmda"))) {
            try {
                System.out.println(spec.type() + " scored "
                        + Mda.create().fit(MadeUp.withBiology(1), spec).scores());
            } catch (InputException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @Test
    @EnabledOnOs(
            value = OS.LINUX,
            architectures = {"amd64", "aarch64"})
    void saysWhatToInstallAndLeavesTheRestWorking(@TempDir Path libraries) throws IOException {
        Files.createFile(libraries.resolve("libgomp.so.1"));
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WithoutOpenMpTest.class.getName())
                .redirectErrorStream(true);
        java.environment().put("LD_LIBRARY_PATH", libraries.toString());
        assertThat(new String(java.start().getInputStream().readAllBytes(), UTF_8))
                .containsSubsequence("apt install libgomp1", "'trees: 0'", "stack scored 24 x 31", "rlsmda scored");
    }
}
