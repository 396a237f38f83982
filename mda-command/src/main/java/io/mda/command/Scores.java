package io.mda.command;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Importer;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.SplitFolder;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.List;

/** Reads scores that were made elsewhere from the folders of {@code mda export}. */
public final class Scores implements Importer<Scores.Parameters> {
    /** Where the scores are. */
    public record Parameters(
            @Parameter(
                    doc = "The folder that 'mda export' wrote, with a score file added for each split.",
                    checked = false)
            Path folder,

            @Parameter(
                    doc =
                            "The name of the score files, before .csv, .npy or .mat. One export can so hold several methods.",
                    defaults = "scores")
            String file,

            @Parameter(
                    doc =
                            "You confirm that each file is its own split's, with a row for each disease. mda then skips its checks of that.",
                    defaults = "false")
            boolean confirmed) {
        /** Drops an extension, and checks that what is left is a plain name. */
        public Parameters {
            file = file.replaceFirst("\\.(csv|tsv|npy|mat)$", "");
            if (!file.matches("[\\p{L}\\p{N}._ =+-]+")) {
                throw new IllegalArgumentException("file must be a name without a folder, as in my-gnn");
            }
        }
    }

    @Override
    public About about() {
        return About.of("scores", "Reads scores that you made elsewhere from the files of 'mda export'.");
    }

    @Override
    public List<Path> locate(List<SplitFolder> splits, Parameters parameters) {
        return new ScoreSearch(parameters.folder(), parameters.file()).filesOf(splits);
    }

    @Override
    public Matrix read(Path file, Associations training, Parameters parameters) {
        return ScoreFile.read(Table.open(file), training, parameters.confirmed());
    }

    @Override
    public boolean confirmed(Parameters parameters) {
        return parameters.confirmed();
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        return 3L * Double.BYTES * diseases * mirnas;
    }
}
