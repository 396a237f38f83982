package io.mda.data.files;

import io.mda.api.InputException;
import io.mda.api.LeakRisk;
import io.mda.data.files.labels.Notes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Decides how far a user's similarity or feature file can be trusted, from what the user says of it. */
final class FileOrigin {
    static final String DOC =
            "Whether the file was computed from associations, as Gaussian kernels, MISIM, fused matrices and embeddings"
                    + " usually are. With true, results that use it are marked as possibly inflated; left out, as unverified.";

    private FileOrigin() {}

    /** Returns the risk of a file with these rows of values. The published MISIM matrix is recognised, whatever is said of it. */
    static LeakRisk risk(Path file, Optional<Boolean> fromAssociations, List<double[]> rows, Notes notes) {
        if (fromAssociations.orElse(false) || !PublishedMisim.matches(rows)) {
            return fromAssociations.map(LeakRisk::of).orElse(LeakRisk.UNVERIFIED);
        }
        String finding =
                "this is the MISIM matrix that was published in 2010 (misim-2010), which was computed from HMDD's associations";
        if (fromAssociations.isPresent()) {
            throw InputException.in(
                    file,
                    finding
                            + ", so it would leak held-out pairs into training. Write {type: misim} in the file's place,"
                            + " which is rebuilt for each fold. Or write 'from-associations: true', which marks its results as possibly inflated.");
        }
        notes.add(file, finding + ". Results that use it are marked as possibly inflated");
        return LeakRisk.FROM_ASSOCIATIONS;
    }
}
