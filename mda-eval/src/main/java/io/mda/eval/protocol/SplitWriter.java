package io.mda.eval.protocol;

import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Disturbance;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.Withheld;
import io.mda.tables.stored.TsvWriter;
import java.io.IOException;
import java.util.List;

/**
 * Writes splits as {@code given-folds} reads them. Where a protocol does more than hold out known pairs, a {@code role}
 * column says what each row is.
 */
public record SplitWriter(Associations known, TsvWriter out, int columns) {
    /** A known pair that is held out. */
    static final String TEST = "test";
    /** A test pair that the dataset does not know. */
    static final String NEW = "new";
    /** A cell, or with one name empty a whole row or column, that gives no candidates. */
    static final String SKIP = "skip";

    /** One of the only candidates that count. */
    static final String NEGATIVE = "negative";

    /** A known pair that is neither trained on nor tested. */
    static final String HIDDEN = "hidden";

    /** A twin of a test pair that is trained on all the same. */
    static final String TWIN = "twin";

    /** A study, in the column {@code withheld}, whose reports are hidden. */
    static final String STUDY = "study";
    /** A training pair that {@code train-share} takes away. */
    static final String DROPPED = "dropped";

    /** A study, in the column {@code withheld}, that it takes away. */
    static final String DROPPED_STUDY = "dropped-study";

    /** A false pair that {@code noise} adds. */
    static final String ADDED = "added";

    /** The cut-off, in that column. */
    static final String BEFORE = "before";

    /** Writes a header and every split. */
    public static void write(List<Split> splits, Associations known, TsvWriter out) throws IOException {
        boolean plain = splits.stream()
                .allMatch(split -> split.candidates().equals(Candidates.ALL)
                        && split.heldOut().stream().allMatch(pair -> known.contains(pair.disease(), pair.mirna())));
        boolean withholds = splits.stream().anyMatch(split -> !split.withheld().equals(Withheld.NOTHING));
        SplitWriter writer = new SplitWriter(known, out, withholds ? 6 : plain ? 4 : 5);
        out.row(List.of("disease", "mirna", "fold", "repeat", "role", "withheld")
                .subList(0, writer.columns));
        for (Split split : splits) {
            writer.write(split);
        }
    }

    private void write(Split split) throws IOException {
        if (split.withheld().byDate()) {
            out.row(
                    "",
                    "",
                    split.fold(),
                    split.repeat(),
                    BEFORE,
                    split.withheld().cutOff());
        }
        for (String study : split.withheld().studies()) {
            out.row("", "", split.fold(), split.repeat(), STUDY, study);
        }
        for (Pair pair : split.heldOut()) {
            row(split, pair.disease(), pair.mirna(), known.contains(pair.disease(), pair.mirna()) ? TEST : NEW);
        }
        rows(split, split.withheld().pairs(), HIDDEN);
        rows(split, split.withheld().exempt(), TWIN);
        Disturbance disturbance = split.withheld().disturbance();
        rows(split, disturbance.dropped(), DROPPED);
        rows(split, disturbance.added(), ADDED);
        for (String study : disturbance.studies()) {
            out.row("", "", split.fold(), split.repeat(), DROPPED_STUDY, study);
        }
        rows(split, split.candidates().sample(), NEGATIVE);
        rows(split, split.candidates().skippedPairs(), SKIP);
        for (int disease : split.candidates().skippedDiseases()) {
            row(split, disease, -1, SKIP);
        }
        for (int mirna : split.candidates().skippedMirnas()) {
            row(split, -1, mirna, SKIP);
        }
    }

    private void rows(Split split, List<Pair> pairs, String role) throws IOException {
        for (Pair pair : pairs) {
            row(split, pair.disease(), pair.mirna(), role);
        }
    }

    private void row(Split split, int disease, int mirna, String role) throws IOException {
        out.row(List.of(name(Side.DISEASE, disease), name(Side.MIRNA, mirna), split.fold(), split.repeat(), role, "")
                .subList(0, columns));
    }

    private String name(Side side, int entity) {
        return entity < 0 ? "" : known.entities(side).name(entity);
    }
}
