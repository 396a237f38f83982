package io.mda.data.files;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.Side;
import io.mda.eval.Mda;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;

/** Writes made-up files and loads them as a spec would. */
abstract class Scratch {
    static final Mda MDA = Mda.create();

    @TempDir
    Path folder;

    /** Writes a file whose lines are given with " / " between them. */
    Path file(String name, String lines) {
        try {
            return Files.writeString(folder.resolve(name), lines.replace(" / ", "\n") + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Names a file of associations with options such as {@code first=mirna}. */
    static DatasetSpec spec(Path file, String... options) {
        DatasetSpec spec = DatasetSpec.of("files").with("associations", file);
        for (String option : options) {
            if (!option.isEmpty()) {
                String value = option.split("=")[1];
                Object typed = value.matches("true|false") ? (Object) Boolean.valueOf(value) : value;
                spec = spec.with(
                        "associations." + option.split("=")[0],
                        option.startsWith("index-base") ? Integer.valueOf(value) : typed);
            }
        }
        return spec;
    }

    Dataset load(String lines, String... options) {
        return MDA.dataset(spec(file("a.txt", lines), options));
    }

    /** Returns the pairs as "disease+miRNA", in order, with spaces between them. */
    static String pairs(Dataset dataset) {
        return dataset.associations().pairs().stream()
                .map(pair -> dataset.entities(Side.DISEASE).name(pair.disease()) + "+"
                        + dataset.entities(Side.MIRNA).name(pair.mirna()))
                .collect(Collectors.joining(" "));
    }

    static List<Integer> counts(Dataset dataset) {
        Associations all = dataset.associations();
        return List.of(all.diseases(), all.mirnas(), all.pairs().size());
    }
}
