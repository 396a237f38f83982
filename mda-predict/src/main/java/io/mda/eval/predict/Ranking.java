package io.mda.eval.predict;

import io.mda.eval.predict.backtest.TrackRecord;
import java.util.List;
import java.util.Optional;

/**
 * The answer to a {@link Query}.
 *
 * @param diseaseLabel what the dataset calls a disease, such as {@code drug}
 * @param mirnaLabel what it calls a miRNA
 * @param subject the dataset's name for the entity that was asked about
 * @param candidates the best first, list after list
 * @param counts what was ranked and what was left out
 * @param confirmation how the evidence bears on the candidates, where there was any
 * @param trackRecord how such lists fared in a backtest on the same data
 * @param notes what a reader must know: how a name was taken, or where a ranking came from
 */
public record Ranking(
        String diseaseLabel,
        String mirnaLabel,
        Optional<String> subject,
        List<Candidate> candidates,
        Counts counts,
        Optional<Confirmation> confirmation,
        TrackRecord trackRecord,
        List<String> notes) {
    /**
     * The pairs that a query covers.
     *
     * @param ranked those from which the candidates were taken
     * @param known left out as the dataset's own
     * @param underSynonym left out as known under a synonym
     * @param underRelated left out as known under a related name
     * @param noMirna left out as family names or withdrawn miRNAs
     * @param underSubtype left out as known for a subtype of the disease
     * @param unchecked left out because the dataset has lost the miRNA's later reports
     * @param listed left out because another database has them
     */
    public record Counts(
            long ranked,
            long known,
            long underSynonym,
            long underRelated,
            long noMirna,
            long underSubtype,
            long unchecked,
            long listed) {}

    /**
     * How many of the candidates another source holds.
     *
     * @param degree how many it holds of lists as long, taken from the same pairs by the {@code degree} predictor
     * @param chance how many it is expected to hold of random such lists
     */
    public record Confirmation(List<String> sources, int confirmed, int degree, double chance) {}

    /** Keeps read-only copies. */
    public Ranking {
        candidates = List.copyOf(candidates);
        notes = List.copyOf(notes);
    }

    Ranking withNotes(List<String> others) {
        return new Ranking(diseaseLabel, mirnaLabel, subject, candidates, counts, confirmation, trackRecord, others);
    }
}
