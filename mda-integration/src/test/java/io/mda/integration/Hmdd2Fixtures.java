package io.mda.integration;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mda.api.Names;
import io.mda.data.catalogue.Catalogue;
import io.mda.eval.Mda;
import io.mda.eval.run.Results;
import io.mda.tables.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * The fixed folds of HMDD v2.0, and the papers' lists.
 *
 * <p>NumPy's figures for qimcmda are from the start that seed 1 gives here. {@link java.util.SplittableRandom} is
 * SplitMix64, so any language can draw it: the seed's first output is the state; each training pair, in order, replaces
 * the state by the first output of {@code state ^ (disease << 32 | mirna)}; and 1 less each double drawn from the last
 * state fills W and then H', column by column.
 */
final class Hmdd2Fixtures {
    static final Path PAPERS_LISTS = Path.of("mda-integration/src/test/resources/hmdd2/paper-top50.tsv");

    private Hmdd2Fixtures() {}

    static void assumeTheData() {
        Catalogue catalogue = Catalogue.standard();
        assumeTrue(catalogue.places().stream().allMatch(Files::exists), "The data is not in MDA_DATA_DIR");
    }

    /** Runs a spec's datasets and predictors on the fixed folds, which it may also read as {@code folds.tsv}. */
    static Results runOnFixedFolds(Path folder, String spec) throws IOException {
        return runOnFixedFolds(folder, spec, 5);
    }

    /** Runs the first few folds alone. */
    static Results runOnFixedFolds(Path folder, String spec, int count) throws IOException {
        assumeTheData();
        assumeTrue(System.getenv("MDA_DATA_DIR") != null, "MDA_DATA_DIR is not set");
        Path data = Path.of(System.getenv("MDA_DATA_DIR"), "hmdd-2.0");
        List<String> diseases = names(data.resolve("disease-names.xlsx"));
        List<String> mirnas = names(data.resolve("mirna-names.xlsx"));
        Iterator<String> folds =
                Files.readAllLines(PAPERS_LISTS.resolveSibling("folds.txt")).iterator();
        List<String> lines = new ArrayList<>(List.of("disease\tmirna\tfold"));
        Table.open(data.resolve("pairs.txt"))
                .forEach(pair -> lines.add(String.join(
                        "\t",
                        diseases.get((int) pair.number(1) - 1),
                        mirnas.get((int) pair.number(0) - 1),
                        folds.next())));
        lines.subList(1, lines.size())
                .removeIf(line -> Integer.parseInt(line.substring(line.lastIndexOf('\t') + 1)) > count);
        Files.write(folder.resolve("folds.tsv"), lines);
        Path file = Files.writeString(
                folder.resolve("fixed.yaml"),
                spec + "\nprotocols: {type: given-folds, file: folds.tsv" + (count < 5 ? ", hide-twins: none}" : "}"));
        return Mda.create().run(file, folder.resolve("run"));
    }

    /** Three diseases are listed twice, and the dataset adds " (2)" to the second. */
    private static List<String> names(Path file) {
        Set<String> seen = new HashSet<>();
        return Table.open(file).rows().stream()
                .map(row -> row.cell(1) + (seen.add(Names.key(row.cell(1))) ? "" : " (2)"))
                .toList();
    }
}
