package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.Pair;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import io.mda.eval.predict.enrichment.FalseDiscoveryRate;
import io.mda.eval.predict.enrichment.MatchedShuffle;
import io.mda.eval.predict.enrichment.MatchedShuffle.DiseaseReports;
import io.mda.eval.predict.enrichment.MatchedShuffle.ShuffleResult;
import io.mda.eval.predict.names.Doubts;
import io.mda.tables.Phrases;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/** Tests every disease against a set of changed miRNAs, by a {@link MatchedShuffle}. */
final class Enricher {
    /** A disease with fewer pairs is mostly one paper's panel, and testing it costs the others power. */
    private static final int FEWEST_PAIRS = 10;

    /** Where fewer diseases than this have that many pairs, all are tested. */
    private static final int ENOUGH_DISEASES = 100;

    /** The same table always gets the same p-values. */
    private static final long SEED = 1;

    private final Associations known;
    private final List<String> notes;
    private final ChangedSet set;
    private final int[] measured;
    private final boolean directed;

    Enricher(Knowledge knowledge, MirnaList list, Optional<MirnaList> background) {
        this.known = knowledge.dataset().associations();
        this.notes = knowledge.notes();
        this.set = new ChangedSet(knowledge, list, background, notes);
        this.measured = set.measured();
        this.directed = set.directed();
    }

    Enrichment result() {
        MatchedShuffle shuffle = new MatchedShuffle(
                IntStream.of(measured).map(m -> known.degreeBin(Side.MIRNA, m)).toArray(),
                IntStream.of(measured).mapToDouble(set::change).toArray());
        int[] diseases =
                IntStream.of(testable()).filter(d -> places(d).length > 0).toArray();
        List<DiseaseReports> literature =
                IntStream.of(diseases).mapToObj(this::literature).toList();
        List<ShuffleResult> results = shuffle.test(literature, SEED);
        // The shuffles cannot tell the smallest p-values apart, so the score orders those.
        List<Integer> order = IntStream.range(0, diseases.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(i -> results.get(i).p())
                        .thenComparingDouble(i -> -results.get(i).score()))
                .toList();
        double[] fdr = FalseDiscoveryRate.of(
                results.stream().mapToDouble(ShuffleResult::p).toArray());
        List<Overlap> overlaps = order.stream()
                .map(i -> {
                    DiseaseReports own = literature.get(i);
                    return new Overlap(
                            known.entities(Side.DISEASE).name(diseases[i]),
                            members(own, agreement -> true),
                            shuffle.expected(own),
                            results.get(i).p(),
                            fdr[i],
                            members(own, agreement -> agreement > 0),
                            members(own, agreement -> agreement < 0));
                })
                .toList();
        return new Enrichment(set.size(), measured.length, diseases.length, overlaps, notes, directed);
    }

    /** Returns the places of a disease's known miRNAs among the measured ones. */
    private int[] places(int disease) {
        return IntStream.of(known.partners(Side.DISEASE, disease))
                .map(m -> Arrays.binarySearch(measured, m))
                .filter(place -> place >= 0)
                .toArray();
    }

    /** A pair weighs ln(1 + its reports), and leans by the root of the reports that point one way more than the other. */
    private DiseaseReports literature(int disease) {
        int[] places = places(disease);
        double[] weights = new double[places.length];
        double[] leans = new double[places.length];
        for (int i = 0; i < places.length; i++) {
            List<Report> reports = known.reports(new Pair(disease, measured[places[i]]));
            int lean = directed ? Support.lean(reports) : 0;
            weights[i] = StrictMath.log1p(Math.max(1, reports.size()));
            leans[i] = Math.signum(lean) * Math.sqrt(Math.abs(lean));
        }
        return new DiseaseReports(places, weights, leans);
    }

    /** Lists the set's members that are known for a disease, the best published first, by a test of their change times its lean. */
    private List<String> members(DiseaseReports disease, DoublePredicate agreement) {
        return IntStream.range(0, disease.mirnas().length)
                .filter(i -> {
                    double change = set.change(measured[disease.mirnas()[i]]);
                    return change != 0 && agreement.test(change * disease.leans()[i]);
                })
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -disease.weights()[i]))
                .map(i -> known.entities(Side.MIRNA).name(measured[disease.mirnas()[i]]))
                .toList();
    }

    private int[] testable() {
        int[] trusted = IntStream.range(0, known.diseases())
                .filter(d -> !Doubts.isDoubtful(known.entities(Side.DISEASE).get(d)))
                .toArray();
        if (trusted.length < known.diseases()) {
            notes.add("Not tested, as their names look like wrongly expanded abbreviations: "
                    + Phrases.count(
                            known.diseases() - trusted.length,
                            known.entities(Side.DISEASE).label()) + ".");
        }
        int[] large = IntStream.of(trusted)
                .filter(d -> known.degree(Side.DISEASE, d) >= FEWEST_PAIRS)
                .toArray();
        if (large.length < ENOUGH_DISEASES) {
            return trusted;
        }
        if (large.length < trusted.length) {
            notes.add("Not tested, as fewer than ten pairs are known: "
                    + Phrases.count(
                            trusted.length - large.length,
                            known.entities(Side.DISEASE).label()) + ".");
        }
        return large;
    }
}
