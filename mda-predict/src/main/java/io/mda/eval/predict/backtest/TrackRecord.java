package io.mda.eval.predict.backtest;

import io.mda.api.Side;
import java.util.Optional;
import java.util.OptionalDouble;

/** How answers like this one fared when the predictor was trained on less of the same data, or why that is not known. */
public sealed interface TrackRecord {
    /** How much of each list is judged. */
    int TOP = 10;

    /**
     * The mean share of a top ten that was found among the pairs that training lacked. Lists with no find count, and ties
     * for the last places count at their expected value.
     *
     * @param cutOff the year from which reports were hidden; empty where studies were hidden instead
     * @param peers whose lists were judged; empty for the one list of all pairs
     * @param found the predictor's share
     * @param degree that of the {@code degree} predictor, on the same candidates
     * @param chance that of random lists
     */
    record Measured(OptionalDouble cutOff, Optional<Peers> peers, double found, double degree, double chance)
            implements TrackRecord {
        /** Returns the id of the protocol that splits in this way. */
        public String protocol() {
            return cutOff.isPresent() ? "by-date" : "by-study";
        }
    }

    /**
     * The entities whose lists were judged.
     *
     * @param leastDegree the fewest pairs that one of them had in training
     * @param mostDegree the most
     */
    record Peers(Side side, int count, int leastDegree, int mostDegree, PeerChoice match) {}

    /** How the peers were chosen. */
    enum PeerChoice {
        /** They are in the subject's bin of degree. */
        SAME_BIN,
        /** That bin held too few, so the nearest bins were added. */
        WIDENED,
        /** Every entity was asked about. */
        ALL
    }

    /**
     * No record.
     *
     * @param reason a clause that says why
     */
    record None(String reason) implements TrackRecord {}
}
