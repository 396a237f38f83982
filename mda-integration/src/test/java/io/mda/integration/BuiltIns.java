package io.mda.integration;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.command.CallerFunction;
import io.mda.command.Scores;
import io.mda.eval.Mda;
import io.mda.spec.plugin.Kind;
import io.mda.spec.plugin.Registry;
import io.mda.testkit.MadeUp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** Every installed plugin, with made-up files for the parameters that have no default. */
final class BuiltIns {
    private static final Registry REGISTRY = Mda.create().registry();

    private BuiltIns() {}

    static List<String> ids(Kind kind) {
        // 'scores' fits nothing, so no training set can be put to it. ExportTest covers it.
        // 'function' needs a Python program for its caller, and python/tests covers it.
        return REGISTRY.ids(kind).stream()
                .filter(id -> !(plugin(id) instanceof Scores || plugin(id) instanceof CallerFunction))
                .toList();
    }

    static Object plugin(String id) {
        return REGISTRY.get(id).factory().get();
    }

    /** Returns what a plugin needs to run on {@link MadeUp}'s datasets, and writes any files into the folder. */
    static Map<String, Object> parameters(String id, Path folder) {
        return switch (id) {
            case "blend", "fill", "snf" -> Map.of("of", List.of("semantic", "gip"));
            case "semantic" -> Map.of("ontology", table(folder, "mtrees.bin", "", 48, BuiltIns::heading));
            case "gene-functional" ->
                Map.of(
                        "genes",
                        table(folder, "genes.tsv", "name\tgene\n", 48, i -> name(i) + "\tG" + i % 7),
                        "network",
                        table(folder, "network.tsv", "", 6, i -> "G" + i + "\tG" + (i + 1) + "\t" + (i + 1) / 10.0));
            case "sequence" ->
                Map.of("sequences", table(folder, "all.fa", "", 48, i -> ">" + name(i) + "\nAC" + "GU".repeat(i % 9)));
            case "family" ->
                Map.of("families", table(folder, "families.tsv", "name\tfamily\n", 48, i -> name(i) + "\tf" + i % 5));
            case "command" -> {
                assumeFalse(OS.WINDOWS.isCurrentOs(), "needs cp");
                yield Map.of("run", List.of("cp", "{fold}/associations.csv", "{fold}/scores.csv"));
            }
            case "stack" -> Map.of("folds", 2, "units", 7, "epochs", 2);
            case "nimcgcn" -> Map.of("width", 32, "iterations", 10);
            case "by-date" -> Map.of("before", 2015);
            case "given-folds" -> Map.of("file", pairs(folder, 1));
            case "files" -> Map.of("associations", pairs(folder, 2));
            case "later-release" -> Map.of("source", Map.of("type", "files", "associations", pairs(folder, 2)));
            default -> Map.of();
        };
    }

    /** Names the first 24 entities of each side, in turn. */
    private static String name(int index) {
        return (index % 2 == 0 ? "d" : "m") + (index < 20 ? "0" : "") + index / 2;
    }

    private static String heading(int index) {
        return name(index) + ";C0" + (1 + index % 3) + (index < 3 ? "" : "." + (100 + index));
    }

    private static String pairs(Path folder, long seed) {
        Associations known = MadeUp.withBiology(seed).associations();
        boolean folds = seed == 1;
        return table(
                folder,
                "pairs-" + seed + ".tsv",
                folds ? "disease\tmirna\tfold\n" : "disease\tmirna\n",
                known.pairs().size(),
                i -> {
                    Pair pair = known.pairs().get(i);
                    return known.entities(Side.DISEASE).name(pair.disease()) + "\t"
                            + known.entities(Side.MIRNA).name(pair.mirna()) + (folds ? "\t" + (1 + i % 3) : "");
                });
    }

    private static synchronized String table(
            Path folder, String name, String header, int rows, IntFunction<String> row) {
        Path file = folder.resolve(name);
        try {
            if (!Files.exists(file)) {
                Stream<String> lines = IntStream.range(0, rows).mapToObj(row);
                Files.writeString(file, header + String.join("\n", lines.toList()) + "\n");
            }
            return file.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
