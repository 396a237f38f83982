package io.mda.eval.guard;

import io.mda.api.Associations;
import io.mda.api.Disturbance;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import java.util.Collection;
import java.util.Collections;

/** Refuses a split that cannot be evaluated, whichever protocol or program made it. */
public final class SplitCheck {
    private SplitCheck() {}

    /** Returns the split with its twins hidden, once it is known to have something to test and something to train on. */
    public static Split checked(Split given, Associations known) {
        String fold = "fold " + given.fold() + " of repeat " + given.repeat();
        if (known.pairs().size() == known.diseases() * known.mirnas()) {
            throw new InputException("every pair is known, so there is no candidate to rank a held-out pair against.");
        }
        if (given.heldOut().isEmpty()) {
            throw new InputException(fold + " holds out no pair.");
        }
        Split split = given.hidingTwins(known);
        if (trainingSize(known, split) == 0) {
            throw new InputException(fold + " holds out every pair"
                    + (trainingSize(known, given) > 0 ? " or its twin under a synonym" : "")
                    + ", and leaves none to train on.");
        }
        Disturbance disturbance = split.withheld().disturbance();
        for (Pair pair : disturbance.added()) {
            if (known.twins(pair).stream()
                    .anyMatch(twin -> known.contains(twin.disease(), twin.mirna())
                            || Collections.binarySearch(split.heldOut(), twin) >= 0)) {
                throw new InputException(fold + " adds a false pair that is known or tested: '"
                        + known.entities(Side.DISEASE).name(pair.disease()) + "' with '"
                        + known.entities(Side.MIRNA).name(pair.mirna()) + "'.");
            }
        }
        if (split.withheld().byDate()) {
            refuseUnseen(known, split, fold);
        }
        return split;
    }

    private static void refuseUnseen(Associations known, Split split, String fold) {
        Associations training = known.without(split.heldOut(), split.withheld());
        for (Pair pair : split.heldOut()) {
            for (Side side : Side.values()) {
                if (training.degree(side, pair.on(side)) == 0) {
                    throw new InputException(fold + " tests '"
                            + known.entities(side).name(pair.on(side)) + "', which has no report before the cut-off.");
                }
            }
        }
    }

    /** Returns how many pairs a split trains on. */
    public static long trainingSize(Associations known, Split split) {
        return split.withheld().byDate()
                ? known.without(split.heldOut(), split.withheld()).pairs().size()
                : known.pairs().size()
                        - count(known, split.heldOut())
                        - count(known, split.withheld().pairs());
    }

    private static long count(Associations known, Collection<Pair> pairs) {
        return pairs.stream()
                .filter(pair -> known.contains(pair.disease(), pair.mirna()))
                .count();
    }
}
