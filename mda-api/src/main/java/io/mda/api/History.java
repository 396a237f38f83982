package io.mda.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who first reported each pair and when, and the splits that follow from it.
 *
 * <p>A pair's twins are the same pair under synonyms of its disease or its miRNA. They are one fact, so they share their
 * first report, go to one side of a split, and are never candidates for each other.
 */
public final class History {
    private final Associations known;
    private final List<Fact> facts = new ArrayList<>();

    /**
     * A pair with its twins.
     *
     * @param pairs those of them that are known
     * @param cells all of them
     * @param reports of any of them, the earliest first
     */
    private record Fact(List<Pair> pairs, List<Pair> cells, List<Report> reports) {
        /** A report with no date may be the first, so it leaves the first date open. */
        Period first() {
            return reports.isEmpty()
                            || !reports.get(reports.size() - 1).period().known()
                    ? Period.UNKNOWN
                    : reports.get(0).period();
        }

        boolean reportedBefore(double cutOff) {
            return reports.stream().anyMatch(report -> report.period().before(cutOff));
        }
    }

    /** Gathers the reports of each pair and its twins. */
    public History(Associations known) {
        this.known = known;
        Function<Pair, Pair> firstTwin = pair -> known.twins(pair).get(0);
        Map<Pair, List<Report>> reports =
                known.reports().stream().collect(Collectors.groupingBy(report -> firstTwin.apply(report.pair())));
        known.pairs().stream()
                .collect(Collectors.groupingBy(firstTwin, TreeMap::new, Collectors.toList()))
                .forEach((first, pairs) -> facts.add(new Fact(
                        pairs,
                        known.twins(first),
                        reports.getOrDefault(first, List.of()).stream()
                                .map(report -> report.of(first))
                                .sorted(Report.ORDER)
                                .toList())));
    }

    private List<List<Fact>> factsByFirstStudy() {
        Map<String, List<Fact>> byStudy = new TreeMap<>();
        facts.forEach(fact -> firstStudy(fact)
                .ifPresent(study ->
                        byStudy.computeIfAbsent(study, any -> new ArrayList<>()).add(fact)));
        return List.copyOf(byStudy.values());
    }

    private static Optional<String> firstStudy(Fact fact) {
        return fact.reports().stream().filter(Report::named).map(Report::study).findFirst();
    }

    /** Returns how many named studies were the first to report a pair. */
    public int studies() {
        return factsByFirstStudy().size();
    }

    /**
     * Deals the studies into parts with near-equal numbers of pairs, each pair going with its first study. A pair with
     * no named study is always trained on. There must be at least as many {@link #studies} as folds.
     */
    public List<Split> byStudy(int folds, int repeat, SplittableRandom random) {
        List<List<Fact>> studies = new ArrayList<>(Partition.shuffled(factsByFirstStudy(), random));
        // Large studies go first, so that the small ones can even the parts out. Those of like size stay shuffled.
        studies.sort(Comparator.comparingInt(study -> Integer.numberOfLeadingZeros(study.size())));
        List<List<Fact>> parts =
                Stream.<List<Fact>>generate(ArrayList::new).limit(folds).toList();
        studies.forEach(study ->
                Collections.min(parts, Comparator.comparingInt(List::size)).addAll(study));
        // The other studies only repeat known pairs. Each is withheld once too, so that training is thinned evenly.
        Set<String> repeating = known.reports().stream()
                .filter(Report::named)
                .map(Report::study)
                .collect(Collectors.toCollection(TreeSet::new));
        studies.forEach(study -> firstStudy(study.get(0)).ifPresent(repeating::remove));
        List<String> others = Partition.shuffled(List.copyOf(repeating), random);
        List<Pair> twins = unknownTwins(facts.stream());
        return IntStream.range(0, folds)
                .mapToObj(fold -> new Split(
                        repeat,
                        fold + 1,
                        parts.get(fold).stream()
                                .flatMap(fact -> fact.pairs().stream())
                                .toList(),
                        Candidates.ALL.without(twins),
                        new Withheld(
                                Stream.concat(
                                                parts.get(fold).stream().flatMap(fact -> firstStudy(fact).stream()),
                                                IntStream.iterate(fold, i -> i < others.size(), i -> i + folds)
                                                        .mapToObj(others::get))
                                        .toList(),
                                Double.POSITIVE_INFINITY)))
                .toList();
    }

    private List<Pair> unknownTwins(Stream<Fact> of) {
        return of.flatMap(fact -> fact.cells().stream())
                .filter(cell -> !known.contains(cell.disease(), cell.mirna()))
                .toList();
    }

    /** Returns how many pairs have no sure first date. */
    public long undated() {
        return facts.stream()
                .filter(fact -> !fact.first().known())
                .mapToLong(fact -> fact.pairs().size())
                .sum();
    }

    /** Returns a period of some report that may lie on either side of a year, which therefore cannot be a cut-off. */
    public Optional<Period> straddling(double year) {
        return known.reports().stream()
                .map(Report::period)
                .filter(period -> period.straddles(year))
                .min(Comparator.comparingDouble(Period::from));
    }

    /**
     * Trains on the reports before a cut-off, and tests on the pairs first reported from then until a later year,
     * between entities that had a report. The candidates are those entities' pairs that were still unknown in that later
     * year. A pair that no date places is neither. Nor is a pair of a miRNA whose reports of those years are
     * {@linkplain Entity#MISFILED_FROM misfiled}. The test may be empty.
     */
    public Split byDate(double cutOff, double until, int fold) {
        Withheld withheld = new Withheld(List.of(), cutOff);
        Associations training = known.without(List.of(), withheld);
        Set<Integer> misfiled = misfiledBefore(until);
        Predicate<Pair> inSight = pair -> training.degree(Side.DISEASE, pair.disease()) > 0
                && training.degree(Side.MIRNA, pair.mirna()) > 0
                && !misfiled.contains(pair.mirna());
        List<Pair> heldOut = new ArrayList<>();
        List<Pair> skipped = new ArrayList<>();
        for (Fact fact : facts) {
            if (fact.reportedBefore(cutOff) || !fact.first().known()) {
                fact.cells().stream()
                        .filter(cell -> inSight.test(cell) && !training.contains(cell.disease(), cell.mirna()))
                        .forEach(skipped::add);
            } else if (fact.first().before(until)) {
                fact.cells().stream()
                        .filter(inSight)
                        .forEach(cell -> (fact.pairs().contains(cell) ? heldOut : skipped).add(cell));
            }
        }
        List<Integer> skippedMirnas = Stream.concat(unseen(training, Side.MIRNA).stream(), misfiled.stream())
                .toList();
        return new Split(
                1, fold, heldOut, new Candidates(unseen(training, Side.DISEASE), skippedMirnas, skipped), withheld);
    }

    /** Returns the miRNAs whose reports are misfiled in a test that ends in a year, or with the data. */
    public Set<Integer> misfiledBefore(double until) {
        double end = Math.min(until, known.cutOff().orElse(until));
        return IntStream.range(0, known.mirnas())
                .filter(m -> known.entities(Side.MIRNA).get(m).attribute(Entity.MISFILED_FROM).stream()
                        .anyMatch(year -> Double.parseDouble(year) < end))
                .boxed()
                .collect(Collectors.toSet());
    }

    private static List<Integer> unseen(Associations training, Side side) {
        return IntStream.range(0, training.size(side))
                .filter(i -> training.degree(side, i) == 0)
                .boxed()
                .toList();
    }

    /**
     * Makes up to {@code count} splits by date, the latest first. Each cut-off is the latest that leaves a share of the
     * pairs before the last one to find. There are none unless most pairs have a date.
     */
    public List<Split> backwards(int count, double share) {
        List<Split> splits = new ArrayList<>();
        double[] firsts = facts.stream()
                .map(Fact::first)
                .filter(Period::known)
                .mapToDouble(Period::from)
                .sorted()
                .toArray();
        double until = Double.POSITIVE_INFINITY;
        int earlier = 2 * firsts.length > facts.size() ? firsts.length : 0;
        while (earlier > 0 && splits.size() < count) {
            double cutOff = clearOfPeriods(firsts[earlier - (int) Math.ceil(share * earlier)]);
            if (splits.isEmpty() && cutOff <= firsts[0]) {
                // Most pairs share the first date, as in data that is dated by its release. The next date is then the
                // only cut-off.
                cutOff = Arrays.stream(firsts, 0, earlier)
                        .distinct()
                        .map(this::clearOfPeriods)
                        .filter(year -> year > firsts[0])
                        .findFirst()
                        .orElse(cutOff);
            }
            Split split = byDate(cutOff, until, splits.size() + 1);
            if (!split.heldOut().isEmpty()) {
                splits.add(split);
            }
            until = cutOff;
            double last = cutOff;
            earlier = (int) Arrays.stream(firsts).filter(first -> first < last).count();
        }
        return splits;
    }

    private double clearOfPeriods(double year) {
        return straddling(year).map(period -> clearOfPeriods(period.from())).orElse(year);
    }
}
