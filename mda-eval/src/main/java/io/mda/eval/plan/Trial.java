package io.mda.eval.plan;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSpec;
import io.mda.api.InputException;
import io.mda.api.Protocol;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.guard.SplitCheck;
import io.mda.spec.SpecItem;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One dataset under one protocol: one leaderboard.
 *
 * @param dataset the dataset's place in the spec
 * @param protocol the protocol's place in the spec
 * @param splits in order
 * @param design how they are put together
 * @param hidesWhole the sides whose entities the splits test whole
 * @param notes what the protocol noted
 */
public record Trial(
        int dataset, int protocol, List<Split> splits, Design design, Set<Side> hidesWhole, List<String> notes) {
    private record ProtocolContext(long seed, Function<DatasetSpec, Dataset> loader, Set<String> notes)
            implements Protocol.Context {
        @Override
        public SplittableRandom random(int repeat) {
            return new SplittableRandom(
                    new SplittableRandom(new SplittableRandom(seed).nextLong() + repeat).nextLong());
        }

        @Override
        public Dataset load(DatasetSpec spec) {
            return loader.apply(spec);
        }

        @Override
        public void note(String sentence) {
            notes.add(sentence);
        }
    }

    static Trial of(
            int dataset, Dataset data, int protocol, SpecItem named, long seed, Function<DatasetSpec, Dataset> loader) {
        ProtocolContext context = new ProtocolContext(seed, loader, new LinkedHashSet<>());
        List<Split> given = named.plugin().protocol().split(data, named.plugin().parameters(), context);
        if (given.isEmpty()) {
            throw new InputException("there is no pair to hold out.");
        }
        Associations known = data.associations();
        List<Split> splits =
                given.stream().map(split -> SplitCheck.checked(split, known)).toList();
        long twins = IntStream.range(0, splits.size())
                .filter(i -> !splits.get(i).withheld().byDate())
                .mapToLong(i -> splits.get(i).withheld().pairs().size()
                        - given.get(i).withheld().pairs().size())
                .sum();
        if (twins > 0) {
            context.note(
                    "Some held-out pairs are also known under a synonym. Those twins were hidden from training too: "
                            + Phrases.count(twins, "pair") + " over all splits.");
        }
        long exempt = splits.stream()
                .mapToLong(split -> split.withheld().exempt().size())
                .sum();
        if (exempt > 0) {
            context.note(
                    "These splits are applied as their source gave them, so they train on twins of their own test pairs (the same pair under a synonym), which can inflate the results: "
                            + Phrases.count(exempt, "pair")
                            + " over all splits. To hide those, use given-folds with 'hide-twins: all'.");
        }
        List<Split> disturbed = Robustness.applied(splits, named.plugin(), known, context);
        List<Split> ranked = named.plugin()
                .negatives()
                .map(count -> Negatives.sampled(disturbed, count, known, context))
                .orElse(disturbed);
        Set<Side> whole = Stream.of(Side.values())
                .filter(side -> splits.stream().allMatch(split -> split.hidesWhole(side, known)))
                .collect(Collectors.toSet());
        return new Trial(dataset, protocol, ranked, Design.of(splits), whole, new ArrayList<>(context.notes()));
    }

    /** Tells whether any split ranks against only a sample of its candidates. */
    public boolean sampled() {
        return splits.stream().anyMatch(split -> !split.candidates().sample().isEmpty());
    }

    /** Returns the same trial with one more note. */
    Trial noting(String note) {
        return new Trial(
                dataset,
                protocol,
                splits,
                design,
                hidesWhole,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }
}
