package io.mda.eval.plan;

import io.mda.api.Associations;
import io.mda.api.Disturbance;
import io.mda.api.InputException;
import io.mda.api.Pair;
import io.mda.api.Partition;
import io.mda.api.Protocol;
import io.mda.api.Report;
import io.mda.api.Split;
import io.mda.api.Withheld;
import io.mda.spec.bind.BoundPlugin;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Thins a split's training pairs, and adds false ones. The draws depend on the split alone, so a smaller share is part of a larger
 * one, a lower level of noise part of a higher one, and the test and its candidates stay the same while one of the two changes.
 */
record Robustness(double trainShare, double noise, double mostNoise, Associations known) {
    private static final int BYTES_PER_PAIR = 60;
    private static final double NOTED_EXCESS = 0.05;

    /** With more draws than this for each false pair, nearly all the likely cells are taken. */
    private static final int MOST_DRAWS = 200;

    static List<Split> applied(List<Split> splits, BoundPlugin protocol, Associations known, Protocol.Context context) {
        Robustness test = new Robustness(protocol.trainShare(), protocol.noise(), protocol.mostNoise(), known);
        if (test.trainShare == 1 && test.mostNoise == 0) {
            return splits;
        }
        if (splits.stream().anyMatch(split -> !split.withheld().disturbance().equals(Disturbance.NONE))) {
            throw new InputException(
                    "the splits already drop or add training pairs. Leave 'train-share' and 'noise' out.");
        }
        if ((1 - test.trainShare + test.mostNoise) * known.pairs().size() * splits.size()
                > Runtime.getRuntime().maxMemory() / 2.0 / BYTES_PER_PAIR) {
            throw new InputException("the pairs that " + Phrases.count(splits.size(), "split")
                    + " would drop or add do not fit in memory. Use fewer splits.");
        }
        List<Split> changed = splits.stream()
                .map(split -> test.apply(
                        split,
                        new SplittableRandom(
                                context.random(split.repeat()).split().nextLong() + split.fold())))
                .toList();
        if (test.mostNoise > 0) {
            context.note(
                    "The false pairs are popular ones, and the test does not rank against them. That makes it easier: compare these results only with other levels of noise in one sweep, and at one train-share.");
        }
        double most = changed.stream()
                .filter(split -> !split.withheld().studies().isEmpty())
                .mapToDouble(test::keptShare)
                .max()
                .orElse(0);
        if (most > test.trainShare + NOTED_EXCESS) {
            context.note(String.format(
                    Locale.ROOT,
                    "Studies are kept whole, so one split keeps a share of %.2f of its training pairs, and not %s.",
                    most,
                    test.trainShare));
        }
        return changed;
    }

    private double keptShare(Split split) {
        double before = known.without(split.heldOut(), split.withheld()).pairs().size();
        return 1 - split.withheld().disturbance().dropped().size() / before;
    }

    private Split apply(Split split, SplittableRandom random) {
        Withheld withheld = split.withheld();
        Associations training = known.without(split.heldOut(), withheld);
        SplittableRandom forNoise = random.split();
        Set<Pair> kept = new HashSet<>();
        List<String> studies = new ArrayList<>();
        long wanted = Math.max(1, Math.round(trainShare * training.pairs().size()));
        for (Portion portion :
                Partition.shuffled(portions(training, !withheld.studies().isEmpty()), random)) {
            if (kept.size() < wanted || trainShare == 1) {
                kept.addAll(portion.pairs());
            } else {
                portion.study().ifPresent(studies::add);
            }
        }
        List<Pair> dropped =
                training.pairs().stream().filter(pair -> !kept.contains(pair)).toList();
        // Drawn by the degrees before thinning, the false pairs would hand back what the dropped ones said.
        List<Pair> likely = falsePairs(
                split, training.pairs().stream().filter(kept::contains).toList(), forNoise);
        Disturbance disturbance =
                new Disturbance(dropped, studies, likely.subList(0, (int) Math.round(noise * kept.size())));
        return new Split(
                split.repeat(),
                split.fold(),
                split.heldOut(),
                split.candidates().without(dropped).without(likely),
                new Withheld(withheld.studies(), withheld.cutOff(), withheld.pairs(), withheld.exempt(), disturbance));
    }

    /** What is kept or dropped as a whole. */
    private record Portion(Optional<String> study, List<Pair> pairs) {}

    private static List<Portion> portions(Associations training, boolean byStudy) {
        Map<String, List<Pair>> studies = training.reports().stream()
                .filter(report -> byStudy && report.named())
                .collect(Collectors.groupingBy(
                        Report::study, TreeMap::new, Collectors.mapping(Report::pair, Collectors.toList())));
        Set<Pair> reported = studies.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        return Stream.concat(
                        studies.entrySet().stream()
                                .map(study -> new Portion(Optional.of(study.getKey()), study.getValue())),
                        training.pairs().stream()
                                .filter(pair -> !reported.contains(pair))
                                .map(pair -> new Portion(Optional.empty(), List.of(pair))))
                .toList();
    }

    /** Takes the disease of one training pair and the miRNA of another, which draws a cell in proportion to the product of its degrees. */
    private List<Pair> falsePairs(Split split, List<Pair> pairs, SplittableRandom random) {
        Set<Pair> barred = Stream.of(
                        split.heldOut(),
                        split.candidates().skippedPairs(),
                        split.candidates().sample())
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        long wanted = Math.round(mostNoise * pairs.size());
        Set<Pair> drawn = new LinkedHashSet<>();
        for (long draws = 0; drawn.size() < wanted; draws++) {
            if (draws > MOST_DRAWS * wanted) {
                throw new InputException(
                        "too few pairs are unknown for a noise of " + mostNoise + ". Choose a lower level.");
            }
            Pair cell = new Pair(
                    pairs.get(random.nextInt(pairs.size())).disease(),
                    pairs.get(random.nextInt(pairs.size())).mirna());
            if (known.twins(cell).stream()
                    .noneMatch(twin -> known.contains(twin.disease(), twin.mirna()) || barred.contains(twin))) {
                drawn.add(cell);
            }
        }
        return List.copyOf(drawn);
    }
}
