package io.mda.command;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Matrix;
import io.mda.api.Parameter;
import io.mda.api.Prediction;
import io.mda.api.Predictor;
import io.mda.api.Training;
import io.mda.tables.Table;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads scores that were made elsewhere, from the folders of {@code mda export}. It fits nothing: the engine asks its parameters
 * for the file of each split, so it has no scores for an inner split or for a whole dataset.
 */
public final class Scores implements Predictor<Scores.Parameters> {
    /** Says why this predictor cannot be fitted. */
    public static final String REFUSAL =
            "'scores' reads scores that were made for a spec's own splits, so it cannot be tuned, serve inside"
                    + " another predictor such as 'stack', or predict from all pairs. For those, run your program as a 'command'.";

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

        /** Returns the file of each split, in order, or names in one {@link InputException} all that are missing. */
        public List<Path> locate(List<SplitFolder> splits) {
            return new ScoreSearch(folder, file).filesOf(splits);
        }

        /** Reads one of those files, as diseases by miRNAs, for a split with these training pairs. */
        public Matrix read(Path scores, Associations training) {
            return ScoreFile.read(Table.open(scores), training, confirmed);
        }
    }

    @Override
    public About about() {
        return About.of("scores", "Reads scores that you made elsewhere from the files of 'mda export'.");
    }

    @Override
    public Prediction predict(Training training, Parameters parameters) {
        throw new InputException(REFUSAL);
    }

    @Override
    public long memory(int diseases, int mirnas, Parameters parameters) {
        return 3L * Double.BYTES * diseases * mirnas;
    }
}
