package io.mda.eval.metric;

import io.mda.api.About;
import io.mda.api.Parameter;
import io.mda.api.RankedPair;
import io.mda.api.Standing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Metrics of calling each pair positive or negative. A pair is called positive from a given score or, by default, if it is
 * among as many of the best as there are held-out pairs. Neither rule looks at which pairs those are.
 */
public abstract class Calls extends Share<Calls.Threshold> implements PairEffects {
    /** The precision at the edge of the top N is taken between N less this share and N plus it. */
    private static final double EDGE = 0.25;

    private final String id;
    private final String summary;
    private final ToDoubleFunction<Confusion> formula;

    /** Where positive calls start. */
    public record Threshold(
            @Parameter(
                    doc =
                            "The least score that is called positive. By default the top N pairs are, where N is the number of held-out pairs.")
            Optional<Double> threshold) {}

    /** True and false positives and negatives, which are expected values where scores tie. */
    private record Confusion(double tp, double fn, double fp, double tn) {
        static final Confusion NONE = new Confusion(0, 0, 0, 0);

        Confusion plus(double sign, Confusion other) {
            return new Confusion(
                    tp + sign * other.tp, fn + sign * other.fn, fp + sign * other.fp, tn + sign * other.tn);
        }
    }

    private Calls(String id, String summary, ToDoubleFunction<Confusion> formula) {
        this.id = id;
        this.summary = summary;
        this.formula = formula;
    }

    @Override
    public About about() {
        return About.of(id, summary);
    }

    @Override
    public OptionalDouble threshold(Threshold parameters) {
        return parameters.threshold().stream().mapToDouble(Double::doubleValue).findAny();
    }

    /** With the number of calls fixed, each miss means one false call, and every metric is linear in the hits. */
    @Override
    public List<Term> terms(List<RankedPair> heldOut, Threshold parameters) {
        Map<Integer, Confusion> byDisease = new TreeMap<>();
        for (Ties ties : Ties.of(heldOut)) {
            Confusion one = perPair(heldOut, hit(ties, heldOut.size()));
            ties.pairs().forEach(ranked -> add(byDisease, ranked.pair().disease(), one));
        }
        return heldOut.stream().anyMatch(ranked -> ranked.overall().candidates() > 0)
                ? pseudoValues(byDisease)
                : List.of();
    }

    @Override
    public List<Term> terms(List<RankedPair> heldOut, List<Tally> tallies, Threshold parameters) {
        Map<Integer, Confusion> byDisease = new TreeMap<>();
        for (RankedPair ranked : heldOut) {
            int hit = ranked.score() >= parameters.threshold().orElseThrow() ? 1 : 0;
            add(byDisease, ranked.pair().disease(), new Confusion(hit, 1 - hit, 0, 0));
        }
        tallies.forEach(it ->
                add(byDisease, it.disease(), new Confusion(0, 0, it.reaching(), it.candidates() - it.reaching())));
        return tallies.isEmpty() ? List.of() : pseudoValues(byDisease);
    }

    /** Returns the chance that each of some tied pairs is among so many of the best cells. */
    private static double hit(Ties ties, double calls) {
        Standing standing = ties.pairs().get(0).overall();
        double open = calls - ties.heldOutAbove() - standing.above();
        return Math.max(0, Math.min(1, open / (ties.pairs().size() + standing.tied())));
    }

    private static Confusion perPair(List<RankedPair> heldOut, double hit) {
        return new Confusion(
                hit, 1 - hit, 1 - hit, (double) heldOut.get(0).overall().candidates() / heldOut.size() - (1 - hit));
    }

    /** One more pair brings one more call. If the pair does not take it, a cell at the edge does, with the precision that holds there. */
    @Override
    public double[] pairEffects(List<RankedPair> heldOut) {
        List<Ties> ranked = Ties.of(heldOut);
        double atEdge = precisionAtEdge(ranked, heldOut.size());
        Map<Double, Double> byScore = new HashMap<>();
        for (Ties ties : ranked) {
            double hit = hit(ties, heldOut.size());
            byScore.put(ties.pairs().get(0).score(), formula.applyAsDouble(perPair(heldOut, hit + atEdge * (1 - hit))));
        }
        return heldOut.stream()
                .mapToDouble(pair -> byScore.getOrDefault(pair.score(), Double.NaN))
                .toArray();
    }

    @Override
    public String candidateKey(String metric) {
        return CandidateEffects.CALLS;
    }

    /** A candidate that is called takes the place of a cell at the edge. */
    @Override
    public double candidateScale(List<RankedPair> heldOut) {
        double slope = formula.applyAsDouble(perPair(heldOut, 1)) - formula.applyAsDouble(perPair(heldOut, 0));
        return -slope * precisionAtEdge(Ties.of(heldOut), heldOut.size());
    }

    private static double precisionAtEdge(List<Ties> ranked, int calls) {
        return ranked.stream()
                        .mapToDouble(ties ->
                                ties.pairs().size() * (hit(ties, (1 + EDGE) * calls) - hit(ties, (1 - EDGE) * calls)))
                        .sum()
                / (2 * EDGE * calls);
    }

    private static void add(Map<Integer, Confusion> byDisease, int disease, Confusion counts) {
        byDisease.merge(disease, counts, (sum, more) -> sum.plus(1, more));
    }

    /** These are no means, so each disease's term is its jackknife pseudo-value, centred on the metric of all of them. */
    private List<Term> pseudoValues(Map<Integer, Confusion> byDisease) {
        Confusion all = byDisease.values().stream().reduce(Confusion.NONE, (sum, more) -> sum.plus(1, more));
        ToDoubleFunction<Confusion> without = own -> formula.applyAsDouble(all.plus(-1, own));
        double centre =
                byDisease.values().stream().mapToDouble(without).average().orElseThrow();
        return byDisease.entrySet().stream()
                .map(it -> new Term(
                        it.getKey(),
                        formula.applyAsDouble(all)
                                + (byDisease.size() - 1) * (centre - without.applyAsDouble(it.getValue()))))
                .toList();
    }

    /** As in scikit-learn, a share of nothing is 0. */
    private static double ratio(double part, double whole) {
        return whole > 1e-9 ? part / whole : 0;
    }

    /** {@code (TP + TN) / all}. */
    public static final class Accuracy extends Calls {
        public Accuracy() {
            super(
                    "accuracy",
                    "The share of held-out pairs and candidates that are classified correctly.",
                    n -> ratio(n.tp + n.tn, n.tp + n.fn + n.fp + n.tn));
        }
    }

    /** {@code TP / (TP + FN)}. */
    public static final class Sensitivity extends Calls {
        public Sensitivity() {
            super(
                    "sensitivity",
                    "The share of held-out pairs that are called positive.",
                    n -> ratio(n.tp, n.tp + n.fn));
        }
    }

    /** {@code TN / (TN + FP)}. */
    public static final class Specificity extends Calls {
        public Specificity() {
            super("specificity", "The share of candidates that are called negative.", n -> ratio(n.tn, n.tn + n.fp));
        }
    }

    /** {@code TP / (TP + FP)}. */
    public static final class Ppv extends Calls {
        public Ppv() {
            super("ppv", "The share of positive calls that are held-out pairs.", n -> ratio(n.tp, n.tp + n.fp));
        }
    }

    /** {@code 2 TP / (2 TP + FP + FN)}. */
    public static final class F1 extends Calls {
        public F1() {
            super("f1", "The harmonic mean of sensitivity and ppv.", n -> ratio(2 * n.tp, 2 * n.tp + n.fp + n.fn));
        }
    }

    /** {@code (TP TN - FP FN) / sqrt(the product of the four margins)}. */
    public static final class Mcc extends Calls {
        public Mcc() {
            super(
                    "mcc",
                    "Matthews' correlation between the calls and the truth.",
                    n -> ratio(
                            n.tp * n.tn - n.fp * n.fn,
                            Math.sqrt((n.tp + n.fp) * (n.tp + n.fn) * (n.tn + n.fp) * (n.tn + n.fn))));
        }

        @Override
        public Range range() {
            return new Range(-1, 1);
        }
    }
}
