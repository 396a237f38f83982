package io.mda.eval.protocol;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.Parameter;
import io.mda.api.Protocol;
import io.mda.api.Split;
import io.mda.tables.Table;
import io.mda.tables.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Splits that someone else made, or that an earlier run exported. */
public final class GivenFolds implements Protocol<GivenFolds.Parameters> {
    /** Where the splits are. */
    public record Parameters(
            @Parameter(doc = "A table with the columns disease, mirna, fold and, if there are several, repeat.")
            Path file,

            @Parameter(doc = "The sheet, if the file is a workbook with several.")
            Optional<String> sheet,

            @Parameter(doc = "The encoding, if the file is text with no byte-order mark.", defaults = "UTF-8")
            String encoding) {}

    @Override
    public About about() {
        return About.of("given-folds", "Holds out the parts that a file lists.");
    }

    @Override
    public List<Split> split(Dataset dataset, Parameters parameters, Context context) {
        Table table = Table.open(parameters.file(), TextFiles.charset(parameters.encoding()));
        return SplitReader.read(
                parameters.sheet().map(table::sheet).orElse(table), dataset.associations(), context::note);
    }
}
