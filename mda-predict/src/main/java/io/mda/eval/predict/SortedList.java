package io.mda.eval.predict;

import io.mda.eval.predict.backtest.TrackRecord;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A user's list, with what each row is to one disease.
 *
 * @param disease the dataset's name for it
 * @param entries one for each row of the list, in its order
 * @param ranked how many candidates the disease has, among which the ranks are
 */
public record SortedList(
        String disease,
        MirnaList list,
        List<ListedMirna> entries,
        int ranked,
        TrackRecord trackRecord,
        List<String> notes) {
    /** What a row is to the disease. */
    public enum ListStatus {
        /** The pair is published, under these names, a synonym or a subtype. */
        KNOWN,
        /** It is published under a related name, such as a broader disease. */
        RELATED,
        /** The dataset does not have it. */
        CANDIDATE,
        /** The dataset does not have it, but has lost the miRNA's later papers. */
        UNCHECKED,
        /** miRBase has dropped the entry. */
        WITHDRAWN,
        /** The name is not that of one miRNA that can be ranked. */
        UNRECOGNISED
    }

    /**
     * One row.
     *
     * @param resolved the miRNA that its name was taken for, or nothing
     * @param rank its place in the disease's list of candidates
     * @param note the reason for the status
     * @param listedIn the other databases that have the pair
     */
    public record ListedMirna(
            String resolved,
            ListStatus status,
            OptionalInt rank,
            Optional<Support> support,
            String note,
            List<String> listedIn) {}
}
