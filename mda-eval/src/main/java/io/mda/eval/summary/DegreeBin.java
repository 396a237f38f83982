package io.mda.eval.summary;

import io.mda.api.RankedPair;
import io.mda.api.Side;
import io.mda.api.Standing;
import java.util.DoubleSummaryStatistics;

/**
 * The held-out pairs whose disease, or whose miRNA, has about as many training pairs: 0, 1, 2 to 3, 4 to 7, and so on.
 *
 * @param low the least degree
 * @param overall the pairs' shares of all candidates
 * @param within their shares of that disease's, or that miRNA's, own candidates
 */
public record DegreeBin(int low, DoubleSummaryStatistics overall, DoubleSummaryStatistics within) {
    DegreeBin(int low) {
        this(low, new DoubleSummaryStatistics(), new DoubleSummaryStatistics());
    }

    /** Returns the greatest degree. */
    public int high() {
        return Math.max(0, 2 * low - 1);
    }

    void add(RankedPair ranked, Side side) {
        add(overall, ranked.overall());
        add(within, side == Side.DISEASE ? ranked.inDisease() : ranked.inMirna());
    }

    private static void add(DoubleSummaryStatistics shares, Standing standing) {
        if (standing.candidates() > 0) {
            shares.accept(standing.share());
        }
    }
}
