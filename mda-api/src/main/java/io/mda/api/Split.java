package io.mda.api;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One fit's test. It trains on the dataset's pairs without the held-out ones, and ranks each of those against the
 * candidates.
 *
 * @param repeat counted from 1
 * @param fold counted from 1
 * @param heldOut the test pairs; those that the dataset does not know leave the candidates
 * @param candidates which unknown pairs they are ranked against
 * @param withheld what else training may not see
 */
public record Split(int repeat, int fold, List<Pair> heldOut, Candidates candidates, Withheld withheld)
        implements Serializable {
    /** Sorts the pairs. */
    public Split {
        heldOut = heldOut.stream().sorted().distinct().toList();
    }

    /** Keeps only the held-out pairs from training. */
    public Split(int repeat, int fold, List<Pair> heldOut, Candidates candidates) {
        this(repeat, fold, heldOut, candidates, Withheld.NOTHING);
    }

    /** Ranks the held-out pairs against every pair that is unknown in the whole dataset. */
    public Split(int repeat, int fold, List<Pair> heldOut) {
        this(repeat, fold, heldOut, Candidates.ALL);
    }

    /**
     * Tells whether the split tests whole entities of a side, as {@code new-disease} does: every held-out pair belongs to one
     * that has no pair left in training. A single pair that happens to be its entity's only one does not count.
     */
    public boolean hidesWhole(Side side, Associations known) {
        List<Integer> skipped = side == Side.DISEASE ? candidates.skippedDiseases() : candidates.skippedMirnas();
        if (heldOut.size() < 2 && skipped.isEmpty()) {
            return false;
        }
        int[] hidden = new int[known.size(side)];
        Stream.concat(heldOut.stream(), withheld.pairs().stream())
                .distinct()
                .filter(pair -> known.contains(pair.disease(), pair.mirna()))
                .forEach(pair -> hidden[pair.on(side)]++);
        return heldOut.stream().allMatch(pair -> hidden[pair.on(side)] == known.degree(side, pair.on(side)));
    }

    /**
     * Returns the split with the twins of its held-out pairs hidden too. Where it {@linkplain #hidesWhole tests whole entities}, so
     * are all pairs of their synonyms. mda does this to every split, so a protocol need not.
     */
    public Split hidingTwins(Associations known) {
        Set<Pair> twins = new HashSet<>();
        heldOut.forEach(pair -> twins.addAll(known.twins(pair)));
        for (Side side : Side.values()) {
            if (hidesWhole(side, known)) {
                Set<Integer> synonyms = heldOut.stream()
                        .flatMap(pair -> known.entities(side).synonyms(pair.on(side)).stream())
                        .collect(Collectors.toSet());
                known.pairs().stream()
                        .filter(pair -> synonyms.contains(pair.on(side)))
                        .forEach(twins::add);
            }
        }
        heldOut.forEach(twins::remove);
        withheld.exempt().forEach(twins::remove);
        twins.removeIf(pair -> !known.contains(pair.disease(), pair.mirna()));
        twins.addAll(withheld.pairs());
        return new Split(
                repeat,
                fold,
                heldOut,
                candidates,
                new Withheld(
                        withheld.studies(),
                        withheld.cutOff(),
                        List.copyOf(twins),
                        withheld.exempt(),
                        withheld.disturbance()));
    }

    /** Returns the split with just these of its twins {@linkplain Withheld#exempt exempt}, to apply someone else's split as they gave it. */
    public Split trainingOnTwins(Associations known, Predicate<Pair> stays) {
        Set<Pair> hidden = Set.copyOf(withheld.pairs());
        Withheld bare = new Withheld(withheld.studies(), withheld.cutOff(), withheld.pairs());
        List<Pair> exempt = new Split(repeat, fold, heldOut, candidates, bare)
                .hidingTwins(known).withheld().pairs().stream()
                        .filter(twin -> !hidden.contains(twin) && stays.test(twin))
                        .toList();
        return new Split(
                repeat,
                fold,
                heldOut,
                candidates,
                new Withheld(withheld.studies(), withheld.cutOff(), withheld.pairs(), exempt, withheld.disturbance()));
    }
}
