package io.mda.api;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The three ways to tell test pairs from training pairs, from the most flattering to the one that real use meets. */
public enum SplitBy {
    PAIRS,
    STUDIES,
    DATES;

    /** Returns how a split of these pairs was made. Test pairs that they lack come from a later release. */
    public static SplitBy of(Split split, Associations known) {
        if (split.withheld().byDate()) {
            return DATES;
        }
        if (!split.withheld().studies().isEmpty()) {
            return STUDIES;
        }
        boolean allKnown = split.heldOut().stream().allMatch(pair -> known.contains(pair.disease(), pair.mirna()));
        return allKnown && !laterThanTheRest(split.heldOut(), known) ? PAIRS : DATES;
    }

    /** Tells whether all reports of some pairs are later than all others, as in a published split by time. One pair may be so by chance. */
    private static boolean laterThanTheRest(List<Pair> pairs, Associations known) {
        if (pairs.size() < 2 || known.reports().isEmpty()) {
            return false;
        }
        double start = pairs.stream()
                .flatMap(pair -> known.reports(pair).stream())
                .mapToDouble(report -> report.period().from())
                .min()
                .orElse(Double.NaN);
        Set<Pair> tested = Set.copyOf(pairs);
        return known.reports().stream()
                .allMatch(report ->
                        tested.contains(report.pair()) || report.period().before(start));
    }

    /**
     * Makes up to {@code count} inner splits in this way or, where the data does not allow it, in the next: dates, then
     * studies, then pairs. {@link #of} tells which it was. By date, the latest split comes first, and each tests a share
     * {@code 1 / (count + 1)} of the pairs that the one before it trained on.
     */
    public List<Split> inner(Associations known, int count, SplittableRandom random) {
        if (this != PAIRS && !known.reports().isEmpty()) {
            History history = new History(known);
            List<Split> byDate = this == DATES ? history.backwards(count, 1.0 / (count + 1)) : List.of();
            if (!byDate.isEmpty()) {
                return byDate;
            }
            if (history.studies() >= count) {
                return history.byStudy(count, 1, random);
            }
        }
        List<List<Pair>> parts = Partition.into(Math.min(count, known.pairs().size()), known.pairs(), "pairs", random);
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new Split(1, i + 1, parts.get(i)).hidingTwins(known))
                .toList();
    }
}
