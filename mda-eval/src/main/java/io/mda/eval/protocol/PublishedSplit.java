package io.mda.eval.protocol;

import io.mda.api.About;
import io.mda.api.Dataset;
import io.mda.api.InputException;
import io.mda.api.NoParameters;
import io.mda.api.Protocol;
import io.mda.api.Split;
import java.util.List;

/** Applies the split that a dataset's authors published with it, so that results compare with theirs. */
public final class PublishedSplit implements Protocol<NoParameters> {
    @Override
    public About about() {
        return About.of(
                "published-split",
                "Trains and tests as the dataset's authors did, for a dataset that comes with a split.");
    }

    @Override
    public List<Split> split(Dataset dataset, NoParameters parameters, Context context) {
        return List.of(
                dataset.publishedSplit()
                        .orElseThrow(
                                () -> new InputException(
                                        "the dataset comes with no split. Use timely-mda, which does, or give your own split with the protocol given-folds.")));
    }
}
