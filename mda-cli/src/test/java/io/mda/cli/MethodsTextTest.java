package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MethodsTextTest {
    @TempDir
    Path folder;

    private String report(String rest) throws IOException {
        StringBuilder rows = new StringBuilder("disease,mirna,study,year\n");
        for (int row = 0; row < 30; row++) {
            rows.append("d" + row % 7 + ",m" + row % 8 + ",s" + row + "," + (1990 + row) + "\n");
        }
        Files.writeString(folder.resolve("pairs.csv"), rows);
        Path spec = Files.writeString(folder.resolve("spec.yaml"), "predictors: degree\n" + rest);
        assertThat(Cli.run("run", spec, "--out", folder.resolve("run")).status())
                .isZero();
        return Files.readString(folder.resolve("run/report.html"));
    }

    @Test
    void byStudyIsClaimedOnlyForTheDatasetsThatItSplit() throws IOException {
        assertThat(
                        report(
                                "datasets: [{type: synthetic, diseases: 20, mirnas: 30}, {type: files, name: mine, associations: pairs.csv}]"))
                .contains(
                        "by 5-fold cross-validation; and by 5-fold cross-validation over whole studies",
                        ", on mine only.");
    }

    @Test
    void byDateGivesItsYears() throws IOException {
        assertThat(
                        report(
                                "datasets: {type: files, associations: pairs.csv}\nprotocols: {type: by-date, before: 2010, until: 2015}"))
                .contains(
                        "the reports before 2010 and taking the pairs that were first reported later, but before 2015,");
    }
}
