package io.mda.eval.predict.backtest;

import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.Matrix;
import io.mda.api.Pair;
import io.mda.api.Side;
import io.mda.api.Split;
import io.mda.eval.Fit;
import io.mda.eval.predict.names.Kinship;
import io.mda.eval.predict.names.Likeness;
import io.mda.eval.predict.names.Novelty;
import io.mda.eval.predict.names.Novelty.PairStatus;
import io.mda.eval.predict.names.Subject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks a fit on a dataset's past every question, and judges each list by what was hidden from it. */
public final class BacktestLists {
    private final Associations past;
    private final Matrix scores;
    private final Associations found;

    /** Each side's lists. A pair that the protocol takes for neither a find nor a miss counts as known. */
    private final PairStatus[][] byDisease;

    private final PairStatus[][] byMirna;

    /** Takes a split of all pairs, and the fit on what it leaves. */
    public BacktestLists(Associations all, Split split, Fit fit) {
        Dataset seen = fit.dataset();
        past = seen.associations();
        scores = fit.scores();
        found = renumbered(all, split.heldOut());
        Novelty novelty =
                new Novelty(past, new Kinship(past, new Likeness(seen, fit::training, Side.DISEASE), Supplier::get));
        byDisease = statuses(novelty, Side.DISEASE);
        byMirna = statuses(novelty, Side.MIRNA);
        for (Pair pair : renumbered(all, split.candidates().skippedPairs()).pairs()) {
            byDisease[pair.disease()][pair.mirna()] = PairStatus.KNOWN;
            byMirna[pair.mirna()][pair.disease()] = PairStatus.KNOWN;
        }
    }

    private PairStatus[][] statuses(Novelty novelty, Side side) {
        List<Subject> partners = Subject.all(side.other(), past.entities(side.other()));
        return Subject.all(side, past.entities(side)).stream()
                .map(subject -> novelty.statuses(subject, partners))
                .toArray(PairStatus[][]::new);
    }

    private Associations renumbered(Associations all, List<Pair> pairs) {
        return Associations.of(all.entities(Side.DISEASE), all.entities(Side.MIRNA), pairs)
                .among(past.entities(Side.DISEASE), past.entities(Side.MIRNA));
    }

    /** Judges every list under each of these filters, which are the statuses that stay in a list. */
    public Backtest judged(List<Set<PairStatus>> filters) {
        Map<Set<PairStatus>, Backtest.Lists> lists = new HashMap<>();
        for (Set<PairStatus> filter : filters) {
            ListTally all = new ListTally(Side.DISEASE, 0);
            linked(Side.DISEASE).forEach(disease -> all.add(disease, filter));
            lists.put(
                    filter,
                    new Backtest.Lists(shares(Stream.of(all)), each(Side.DISEASE, filter), each(Side.MIRNA, filter)));
        }
        return new Backtest(past.cutOff().orElse(Double.POSITIVE_INFINITY), lists);
    }

    private IntStream linked(Side side) {
        return IntStream.range(0, past.size(side)).filter(entity -> past.degree(side, entity) > 0);
    }

    private Backtest.Shares each(Side side, Set<PairStatus> filter) {
        return shares(linked(side).mapToObj(entity -> new ListTally(side, entity).add(entity, filter)));
    }

    private Backtest.Shares shares(Stream<ListTally> tallies) {
        List<ListTally> lists = tallies.filter(list -> list.candidates > 0).toList();
        return new Backtest.Shares(
                lists.stream()
                        .mapToInt(list -> past.degree(list.side, list.owner))
                        .toArray(),
                lists.stream()
                        .mapToInt(list -> past.degreeBin(list.side, list.owner))
                        .toArray(),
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
