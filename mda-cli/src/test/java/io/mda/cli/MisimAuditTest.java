package io.mda.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The published MISIM matrix, as papers ship it. */
class MisimAuditTest {
    @TempDir
    Path folder;

    private Path data;

    @BeforeEach
    void findTheData() {
        Cli.assumeTheData();
        data = Path.of(System.getenv("MDA_DATA_DIR"), "hmdd-2.0");
    }

    private Cli audit(Path pairs, Path matrix) {
        return Cli.run(
                "audit",
                pairs,
                "--first",
                "mirna",
                "--mirna-similarity",
                "functional=" + matrix,
                "--out",
                folder.resolve("audit.html"),
                "--set",
                "protocol.folds=2");
    }

    private static double[][] numbers(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> Stream.of(line.strip().split("\\s+"))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    @Test
    void itLeaksHmddsPairsButNotThoseOfOtherMirnas() throws IOException {
        // Multiplying by 7 modulo 495 gives each miRNA's pairs to another.
        Path moved = Files.write(
                folder.resolve("moved.txt"),
                Stream.of(numbers(data.resolve("pairs.txt")))
                        .map(pair -> ((int) pair[0] * 7 % 495 + 1) + " " + (int) pair[1])
                        .toList());

        Cli own = audit(data.resolve("pairs.txt"), data.resolve("misim.txt"));
        Cli other = audit(moved, data.resolve("misim.txt"));

        assertThat(own.status()).as(own.err()).isEqualTo(3);
        assertThat(other.status()).as(other.out() + other.err()).isZero();
        assertThat(other.out()).contains("MISIM");
    }

    @Test
    void itLeaksWithItsGapsFilledByTheKernelOfAllPairs() throws IOException {
        double[][] misim = numbers(data.resolve("misim.txt"));
        double[][] pairs = numbers(data.resolve("pairs.txt"));
        BitSet[] diseases = Stream.generate(BitSet::new).limit(misim.length).toArray(BitSet[]::new);
        Stream.of(pairs).forEach(pair -> diseases[(int) pair[0] - 1].set((int) pair[1]));
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < misim.length; i++) {
            StringJoiner row = new StringJoiner(",");
            for (int j = 0; j < misim.length; j++) {
                BitSet differing = (BitSet) diseases[i].clone();
                differing.xor(diseases[j]);
                row.add(""
                        + (misim[i][j] > 0
                                ? misim[i][j]
                                : Math.exp(-differing.cardinality() * (double) misim.length / pairs.length)));
            }
            rows.add(row.toString());
        }

        Cli audit = audit(data.resolve("pairs.txt"), Files.write(folder.resolve("filled.csv"), rows));

        assertThat(audit.status()).as(audit.err()).isEqualTo(3);
        assertThat(audit.out().replaceAll("\\s+", " ")).contains("MISIM", "the gip of all pairs");
    }
}
