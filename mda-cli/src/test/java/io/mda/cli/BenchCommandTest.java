package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
    @Test
    void aSolverThatStopsEarlyGivesStatusThree(@TempDir Path scratch) {
        Path baseline = scratch.resolve("baseline.json");
        Cli saved =
                Cli.run("bench", "qimcmda", "--steady", "--size", "30 X 40", "--backend", "ojalgo", "--save", baseline);
        assertThat(saved.status()).as(saved.err()).isZero();
        assertThat(saved.out()).containsPattern("qimcmda +30x40 +ojalgo .* 100 ");

        Cli early = Cli.run("bench", "qimcmda", "--against", baseline, "--set", "iterations=20");
        assertThat(early.status()).as(early.err()).isEqualTo(3);
        assertThat(early.out()).contains("REGRESSION", "Regression: qimcmda on 30x40 (ojalgo): objective");
    }

    @ParameterizedTest
    @CsvSource({
        "--threshold=0.5,takes a percentage",
        "--size=big,diseases by miRNAs",
        "--size=1x30,diseases",
        "--dataset=hmdd-2,hmdd-2.0",
        "--against=missing.json,missing.json",
        "--set=rank=3,needs the plugin",
        "k-fold,is a protocol",
        "command,runs a program",
        "scmfdma,scmfmda"
    })
    void aFaultyRequestGivesStatusTwo(String argument, String message) {
        Cli bench = Cli.run("bench", argument);
        assertThat(bench.status()).isEqualTo(2);
        assertThat(bench.err()).contains(message);
    }
}
