package io.mda.eval.protocol;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.Pair;
import io.mda.api.Parameter;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.tables.TableFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Splits that someone else made, or that an earlier run exported. */
public final class GivenFolds implements Protocol<GivenFolds.Parameters> {
    /** Where the splits are. */
    public record Parameters(
            @Parameter(
                    doc =
                            "A table with the columns disease, mirna, fold and, if there are several, repeat; or a list of tables, one for each fold. Rows labelled 0 are that fold's only candidates.")
            List<Path> file,

            @Parameter(doc = "How to read them.", inline = true)
            TableFormat format,

            @Parameter(doc = "The side in the first column, where no header says so. Default: detected.")
            Optional<Side> first,

            @Parameter(
                    doc =
                            "Where numbers stand for names: the number of the first one in the dataset's files. Default: detected.",
                    min = 0,
                    max = 1)
            Optional<Integer> indexBase,

            @Parameter(
                    doc =
                            "Which twins of a test pair are hidden from training. With 'unlisted', one that the table tests in another fold stays.",
                    defaults = "unlisted")
            HideTwins hideTwins) {}

    /** Which twins of a fold's test pairs are hidden. */
    public enum HideTwins {
        ALL,
        /** The table's own word holds, so that a paper's folds give the paper's figures. */
        UNLISTED,
        NONE
    }

    @Override
    public About about() {
        return About.of("given-folds", "Holds out the parts that a file lists.");
    }

    @Override
    public List<Split> split(Dataset dataset, Parameters parameters, Context context) {
        List<Split> splits = SplitReader.read(parameters, dataset, context::note);
        Map<Integer, Set<Pair>> listed = splits.stream()
                .collect(Collectors.groupingBy(
                        Split::repeat, Collectors.flatMapping(split -> split.heldOut().stream(), Collectors.toSet())));
        return splits.stream()
                .map(split -> split.trainingOnTwins(dataset.associations(), twin -> switch (parameters.hideTwins()) {
                    case ALL -> false;
                    case UNLISTED ->
                        listed.getOrDefault(split.repeat(), Set.of()).contains(twin)
                                || split.withheld().exempt().contains(twin);
                    case NONE -> true;
                }))
                .toList();
    }

    /** Returns the rows of some files that name a pair to train or test on. The parameters say how to read them. */
    public static List<ListedPair> asListed(List<Path> files, Parameters parameters, Dataset dataset) {
        List<ListedPair> listed = new ArrayList<>();
        Set<String> roles = Set.of(SplitWriter.TEST, SplitFile.TRAIN, SplitWriter.NEW, SplitWriter.NEGATIVE);
        SplitFile.forEachRow(files, parameters, dataset, (file, row) -> {
            if (roles.contains(file.role(row))) {
                listed.add(file.listed(row));
            }
        });
        return listed;
    }
}
