package io.mda.eval.protocol;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Candidates;
import io.mda.api.Dataset;
import io.mda.api.Pair;
import io.mda.api.Partition;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Holds out whole rows or columns, and ranks within them. Entities with no pair have nothing to hold out. */
public abstract class NewEntities implements Protocol<Folds> {
    private final Side side;

    private NewEntities(Side side) {
        this.side = side;
    }

    @Override
    public About about() {
        String entities = side == Side.DISEASE ? "diseases" : "miRNAs";
        return About.of(
                "new-" + side.id(),
                "Holds out all pairs of some " + entities + ", and ranks within those " + entities + ".");
    }

    @Override
    public List<Split> split(Dataset dataset, Folds parameters, Context context) {
        Associations known = dataset.associations();

        parameters.checkMemory(known.pairs().size() + (long) parameters.folds() * known.size(side));
        List<Split> splits = new ArrayList<>();
        for (int repeat = 1; repeat <= parameters.repeats(); repeat++) {
            int fold = 0;
            for (List<Integer> part : parts(known, side, parameters.folds(), context.random(repeat))) {
                Set<Integer> entities = Set.copyOf(part);
                List<Pair> heldOut = known.pairs().stream()
                        .filter(pair -> entities.contains(pair.on(side)))
                        .toList();
                splits.add(new Split(repeat, ++fold, heldOut, Candidates.within(side, known.size(side), entities)));
            }
        }
        return splits;
    }

    /** Deals the entities that have a pair into parts. Synonyms go together, and count as one. */
    static List<List<Integer>> parts(Associations known, Side side, int folds, SplittableRandom random) {
        List<List<Integer>> groups = IntStream.range(0, known.size(side))
                .mapToObj(known.entities(side)::synonyms)
                .distinct()
                .map(group -> group.stream()
                        .filter(entity -> known.degree(side, entity) > 0)
                        .toList())
                .filter(group -> !group.isEmpty())
                .toList();
        return Partition.into(folds, groups, known.entities(side).label() + "s with a pair", random).stream()
                .map(part -> part.stream().flatMap(List::stream).toList())
                .toList();
    }

    /** Holds out rows. */
    public static final class NewDisease extends NewEntities {
        public NewDisease() {
            super(Side.DISEASE);
        }
    }

    /** Holds out columns. */
    public static final class NewMirna extends NewEntities {
        public NewMirna() {
            super(Side.MIRNA);
        }
    }
}
