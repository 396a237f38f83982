package io.mda.eval.engine;

import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Dataset;
import io.mda.api.Disturbance;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.api.SplitBy;
import io.mda.api.Withheld;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One dataset as the folds of one cut-off see it, or as all folds without one do: its entities, and the work that reads
 * no pair. A similarity that counts entities is thus computed for each cut-off.
 */
final class Stage {
    /** All pairs between the entities in sight. Only the audit's fold, and a fit on all pairs, reach a plugin with them. */
    private final Associations inSight;

    private final SharedWork shared;
    private final Fold leakSource;

    /** The number that each entity of the dataset has here, or -1; and the other way round. */
    private final Map<Side, int[]> inward = new EnumMap<>(Side.class);

    private final Map<Side, int[]> outward = new EnumMap<>(Side.class);

    /** Takes the entities and offers of {@code seen}, which are those of {@code all} or fewer. */
    Stage(Associations all, Dataset seen, Settings settings, FitKeys keys) {
        this.inSight = seen.associations().equals(all)
                ? all
                : all.among(seen.entities(Side.DISEASE), seen.entities(Side.MIRNA));
        this.shared = new SharedWork(settings, Offers.of(seen), Optional.of(keys));
        this.leakSource = shared.whole(inSight, 1);
        for (Side side : Side.values()) {
            inward.put(side, all.entities(side).placesIn(seen.entities(side)));
            outward.put(side, seen.entities(side).placesIn(all.entities(side)));
        }
    }

    Fold whole(int threads) {
        return shared.whole(inSight, threads);
    }

    /** Returns the training pairs of a split that is numbered as here. */
    Associations training(Split split) {
        return split.withheld().disturbance().applyTo(inSight.without(split.heldOut(), split.withheld()));
    }

    Fold fold(Associations training, SplitBy splitBy, int threads, boolean leaked) {
        return shared.fold(training, splitBy, threads, leaked ? Optional.of(leakSource) : Optional.empty());
    }

    /** Returns a split of the dataset with the numbers that its entities have here. */
    Split inward(Split split) {
        Candidates given = split.candidates();
        Candidates here = new Candidates(
                moved(given.skippedDiseases(), Side.DISEASE),
                moved(given.skippedMirnas(), Side.MIRNA),
                moved(given.skippedPairs()),
                moved(given.sample()));
        Disturbance disturbance = split.withheld().disturbance();
        Withheld withheld = new Withheld(
                split.withheld().studies(),
                split.withheld().cutOff(),
                moved(split.withheld().pairs()),
                List.of(),
                new Disturbance(moved(disturbance.dropped()), disturbance.studies(), moved(disturbance.added())));
        return new Split(split.repeat(), split.fold(), moved(split.heldOut()), here, withheld);
    }

    /** Returns the number that each entity in sight has in the dataset. */
    int[] outward(Side side) {
        return Objects.requireNonNull(outward.get(side));
    }

    private List<Integer> moved(List<Integer> entities, Side side) {
        int[] places = Objects.requireNonNull(inward.get(side));
        return entities.stream()
                .map(entity -> places[entity])
                .filter(place -> place >= 0)
                .toList();
    }

    private List<Pair> moved(List<Pair> pairs) {
        int[] rows = Objects.requireNonNull(inward.get(Side.DISEASE));
        int[] columns = Objects.requireNonNull(inward.get(Side.MIRNA));
        return pairs.stream()
                .map(pair -> new Pair(rows[pair.disease()], columns[pair.mirna()]))
                .filter(pair -> pair.disease() >= 0 && pair.mirna() >= 0)
                .toList();
    }
}
