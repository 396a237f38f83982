package io.mda.eval.predict.backtest;

import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.Fit;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Novelty.PairStatus;
import io.mda.eval.predict.names.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks a fit on a dataset's past every question, and judges each list by what was hidden from it. */
public final class BacktestLists {
    private final Associations all;
    private final Split split;
    private final Associations past;
    private final Matrix scores;
    private final Associations found;
    private final Novelty then;

    /** Each side's lists. A pair that the protocol takes for neither a find nor a miss counts as known. */
    private final PairStatus[][] byDisease;

    private final PairStatus[][] byMirna;

    /**
     * Takes a split of all pairs, and the fit on what it leaves.
     *
     * @param now tells what is known of all pairs
     * @param then tells what was known to the fit, by the same rule on subtypes
     */
    public BacktestLists(Associations all, Split split, Fit fit, Novelty now, Novelty then) {
        this.all = all;
        this.split = split;
        this.then = then;
        past = fit.dataset().associations();
        scores = fit.scores();
        found = renumbered(finds(now));
        byDisease = statuses(then, Side.DISEASE);
        byMirna = statuses(then, Side.MIRNA);
        List<Pair> skipped = new ArrayList<>(split.candidates().skippedPairs());
        Set<String> seen = Set.copyOf(past.entities(Side.MIRNA).names());
        split.candidates().skippedMirnas().stream()
                .filter(m -> seen.contains(all.entities(Side.MIRNA).name(m)))
                .forEach(m -> IntStream.range(0, all.diseases()).forEach(d -> skipped.add(new Pair(d, m))));
        for (Pair pair : renumbered(skipped).pairs()) {
            byDisease[pair.disease()][pair.mirna()] = PairStatus.KNOWN;
            byMirna[pair.mirna()][pair.disease()] = PairStatus.KNOWN;
        }
    }

    /** Returns the held-out pairs, each also under the diseases that its own is a subtype of. */
    private List<Pair> finds(Novelty now) {
        List<Pair> later = new ArrayList<>(split.heldOut());
        // A subtype that was first studied after the cut-off is in no list itself, but its pairs are finds for the
        // disease.
        for (int d : split.candidates().skippedDiseases()) {
            IntStream.of(all.partners(Side.DISEASE, d))
                    .mapToObj(m -> new Pair(d, m))
                    .filter(this::dated)
                    .forEach(later::add);
        }
        Associations hidden = Associations.of(all.entities(Side.DISEASE), all.entities(Side.MIRNA), later);
        List<Pair> finds = new ArrayList<>(split.heldOut());
        for (Subject disease : Subject.all(Side.DISEASE, all.entities(Side.DISEASE))) {
            IntStream.of(now.subtypes(disease))
                    .flatMap(subtype -> IntStream.of(hidden.partners(Side.DISEASE, subtype)))
                    .distinct()
                    .forEach(m -> finds.add(new Pair(disease.index(), m)));
        }
        return finds;
    }

    private boolean dated(Pair pair) {
        List<Report> reports = all.reports(pair);
        return !reports.isEmpty()
                && reports.stream().allMatch(report -> report.period().known());
    }

    private PairStatus[][] statuses(Novelty novelty, Side side) {
        List<Subject> partners = Subject.all(side.other(), past.entities(side.other()));
        return Subject.all(side, past.entities(side)).stream()
                .map(subject -> novelty.statuses(subject, partners))
                .toArray(PairStatus[][]::new);
    }

    private Associations renumbered(List<Pair> pairs) {
        return Associations.of(all.entities(Side.DISEASE), all.entities(Side.MIRNA), pairs)
                .among(past.entities(Side.DISEASE), past.entities(Side.MIRNA));
    }

    /** Judges every list, with the pairs of these statuses in it. */
    public Backtest.Lists judged(Set<PairStatus> filter) {
        ListTally pairs = new ListTally(Side.DISEASE, 0);
        linked(Side.DISEASE).forEach(disease -> pairs.add(disease, filter));
        return new Backtest.Lists(shares(Stream.of(pairs)), each(Side.DISEASE, filter), each(Side.MIRNA, filter));
    }

    private IntStream linked(Side side) {
        return IntStream.range(0, past.size(side)).filter(entity -> past.degree(side, entity) > 0);
    }

    private Backtest.Shares each(Side side, Set<PairStatus> filter) {
        return shares(linked(side).mapToObj(entity -> new ListTally(side, entity).add(entity, filter)));
    }

    private Backtest.Shares shares(Stream<ListTally> tallies) {
        List<ListTally> lists = tallies.filter(list -> list.candidates > 0).toList();
        int[] degrees = lists.stream()
                .mapToInt(list -> then.degree(Subject.of(list.side, past.entities(list.side), list.owner)))
                .toArray();
        return new Backtest.Shares(
                degrees,
                IntStream.of(degrees).map(Associations::degreeBin).toArray(),
                lists.stream().mapToDouble(list -> list.byScore.share()).toArray(),
                lists.stream().mapToDouble(list -> list.byDegree.share()).toArray(),
                lists.stream()
                        .mapToDouble(list -> (double) list.finds / list.candidates)
                        .toArray());
    }

    /** One list's candidates, as the predictor and as degree order them. */
    private final class ListTally {
        private final Side side;
        private final int owner;
        private final TopShare byScore = new TopShare();
        private final TopShare byDegree = new TopShare();
        private long candidates;
        private long finds;

        ListTally(Side side, int owner) {
            this.side = side;
            this.owner = owner;
        }

        ListTally add(int entity, Set<PairStatus> filter) {
            PairStatus[] statuses = (side == Side.DISEASE ? byDisease : byMirna)[entity];
            for (int partner = 0; partner < past.size(side.other()); partner++) {
                int d = side == Side.DISEASE ? entity : partner;
                int m = side == Side.DISEASE ? partner : entity;
                if (filter.contains(statuses[partner])) {
                    boolean find = found.contains(d, m);
                    byScore.offer(scores.get(d, m), find);
                    byDegree.offer(
                            Associations.degreeScore(past.degree(Side.DISEASE, d), past.degree(Side.MIRNA, m)), find);
                    candidates++;
                    finds += find ? 1 : 0;
                }
            }
            return this;
        }
    }
}
