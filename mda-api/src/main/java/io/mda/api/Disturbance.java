package io.mda.api;

import java.io.Serializable;
import java.util.List;

/**
 * What a test of robustness changes in a split's training pairs, after all else. The split's candidates leave out both kinds of pair.
 *
 * @param dropped training pairs that are taken away
 * @param studies those whose every report is taken away
 * @param added false pairs, which have no report
 */
public record Disturbance(List<Pair> dropped, List<String> studies, List<Pair> added) implements Serializable {
    /** Changes nothing. */
    public static final Disturbance NONE = new Disturbance(List.of(), List.of(), List.of());

    /** Sorts the lists. */
    public Disturbance {
        dropped = dropped.stream().distinct().sorted().toList();
        studies = studies.stream().distinct().sorted().toList();
        added = added.stream().distinct().sorted().toList();
    }

    /** Returns the pairs that are then trained on. */
    public Associations applyTo(Associations training) {
        return equals(NONE)
                ? training
                : training.without(dropped, new Withheld(studies, Double.POSITIVE_INFINITY))
                        .with(added);
    }
}
