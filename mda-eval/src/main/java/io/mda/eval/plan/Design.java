package io.mda.eval.plan;

import io.mda.api.Split;
import java.util.List;
import java.util.Locale;

/** How splits are put together into a mean and an interval. It follows from the splits, whichever protocol made them. */
public enum Design {
    /** There are several splits, and each ranks many pairs together. */
    FOLDS,
    /** Each split holds out one pair, so there is no common ranking. */
    SINGLE_PAIRS,
    /** There is one split. */
    ONE_TEST_SET;

    static Design of(List<Split> splits) {
        if (splits.stream().allMatch(split -> split.heldOut().size() == 1)) {
            return SINGLE_PAIRS;
        }
        return splits.size() == 1 ? ONE_TEST_SET : FOLDS;
    }

    /** Returns its name in {@code run.json}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
