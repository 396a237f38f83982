package io.mda.api;

import java.io.Serializable;
import java.util.List;

/**
 * What a split keeps from training, besides its held-out pairs and all their reports.
 *
 * @param studies those whose every report is hidden
 * @param cutOff the year from which all is hidden, with the entities that had no report by then; infinite if none
 * @param pairs known pairs that are hidden without being tested
 * @param exempt pairs that stay in training even if they are twins of held-out ones, as someone else's folds may ask
 * @param disturbance what a test of robustness then changes
 */
public record Withheld(
        List<String> studies, double cutOff, List<Pair> pairs, List<Pair> exempt, Disturbance disturbance)
        implements Serializable {
    /** Only the held-out pairs. */
    public static final Withheld NOTHING = new Withheld(List.of(), Double.POSITIVE_INFINITY);

    /** Sorts the studies. */
    public Withheld {
        studies = studies.stream().distinct().sorted().toList();
        pairs = pairs.stream().distinct().sorted().toList();
        exempt = exempt.stream().distinct().sorted().toList();
    }

    /** Disturbs nothing. */
    public Withheld(List<String> studies, double cutOff, List<Pair> pairs, List<Pair> exempt) {
        this(studies, cutOff, pairs, exempt, Disturbance.NONE);
    }

    /** Exempts no twin. */
    public Withheld(List<String> studies, double cutOff, List<Pair> pairs) {
        this(studies, cutOff, pairs, List.of());
    }

    /** Hides no further pair. */
    public Withheld(List<String> studies, double cutOff) {
        this(studies, cutOff, List.of());
    }

    /** Tells whether there is a cut-off. */
    public boolean byDate() {
        return Double.isFinite(cutOff);
    }
}
