package io.mda.eval.predict;

import io.mda.api.Associations;
import io.mda.api.InputException;
import io.mda.api.Side;
import io.mda.eval.predict.enrichment.Enrichment;
import io.mda.eval.predict.enrichment.Enrichment.Overlap;
import io.mda.eval.predict.enrichment.MatchedDraw;
import io.mda.eval.predict.names.Doubts;
import io.mda.eval.predict.names.Lookup;
import io.mda.eval.predict.names.Refusal;
import io.mda.eval.predict.names.Subject;
import io.mda.tables.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tests every disease for more of a set's miRNAs than a {@link MatchedDraw} would give. */
final class Enricher {
    /** More bins of degree than any dataset fills. */
    private static final int BINS = 32;

    /** A disease with fewer pairs is mostly one paper's panel, and testing it costs the others power. */
    private static final int FEWEST_PAIRS = 10;

    /** Where fewer diseases than this have that many pairs, all are tested. */
    private static final int ENOUGH_DISEASES = 100;

    private final Lookup mirnas;
    private final Associations known;
    private final List<String> notes;
    private final BitSet background = new BitSet();
    private final BitSet members = new BitSet();

    /** Prepares the test of a set against the known pairs. Its own notes are added to the given ones. */
    Enricher(Associations known, Lookup mirnas, List<String> notes, MirnaList set, Optional<MirnaList> given) {
        this.mirnas = mirnas;
        this.known = known;
        this.notes = notes;
        IntStream.range(0, known.mirnas())
                .filter(m -> known.degree(Side.MIRNA, m) > 0)
                .forEach(background::set);
        given.ifPresent(this::narrow);
        Map<String, List<String>> leftOut = new TreeMap<>();
        mirnas.answers(set.names())
                .forEach((name, answer) -> obstacle(name, answer)
                        .ifPresentOrElse(
                                why -> leftOut.computeIfAbsent(why, any -> new ArrayList<>())
                                        .add(name),
                                () -> members.set(answer.subject().orElseThrow().index())));
        List<String> reasons = leftOut.entrySet().stream()
                .map(cause -> "Left out, since " + cause.getKey() + ": " + String.join("; ", cause.getValue()) + ".")
                .toList();
        if (members.isEmpty()) {
            throw InputException.in(
                    set.file(), "the set is empty: none of its miRNAs can be tested.\n" + String.join("\n", reasons));
        }
        notes.addAll(set.notes());
        notes.addAll(reasons);
        Set<String> gone = leftOut.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        long repeats = set.names().stream().filter(name -> !gone.contains(name)).count() - members.cardinality();
        if (repeats > 0) {
            notes.add(Phrases.count(repeats, "row")
                    + " named a miRNA that was already in the set, such as its other arm. Each miRNA counts once.");
        }
    }

    private void narrow(MirnaList list) {
        BitSet listed = new BitSet();
        mirnas.findAll(list.names()).values().stream()
                .filter(mirna -> !mirna.newcomer())
                .forEach(mirna -> listed.set(mirna.index()));
        background.and(listed);
        notes.addAll(list.notes());
        notes.add("The background's " + Phrases.count(list.rows().size(), "row") + " gave "
                + Phrases.count(
                        background.cardinality(), known.entities(Side.MIRNA).label()) + " with a known pair.");
    }

    private Optional<String> obstacle(String name, Lookup.LookupResult answer) {
        if (answer.subject().isEmpty()) {
            return Optional.of(Refusal.why(name, answer.reading()));
        }
        Subject mirna = answer.subject().get();
        if (!mirna.hasPairs(known)) {
            return Optional.of("the dataset links it to no disease");
        }
        return background.get(mirna.index()) ? Optional.empty() : Optional.of("it is outside the background");
    }

    Enrichment result() {
        MatchedDraw draw = new MatchedDraw(perBin(background.stream()), perBin(members.stream()));
        List<Overlap> tested = new ArrayList<>();
        for (int d : testable()) {
            int[] own = IntStream.of(known.partners(Side.DISEASE, d))
                    .filter(background::get)
                    .toArray();
            if (own.length > 0) {
                int[] marked = perBin(IntStream.of(own));
                List<String> shared = IntStream.of(own)
                        .filter(members::get)
                        .mapToObj(known.entities(Side.MIRNA)::name)
                        .toList();
                tested.add(new Overlap(
                        known.entities(Side.DISEASE).name(d),
                        shared,
                        draw.expected(marked),
                        draw.atLeast(shared.size(), marked),
                        1));
            }
        }
        tested.sort(Comparator.comparingDouble(Overlap::p));
        double fdr = 1;
        for (int i = tested.size() - 1; i >= 0; i--) {
            Overlap it = tested.get(i);
            fdr = Math.min(fdr, it.p() * tested.size() / (i + 1));
            tested.set(i, new Overlap(it.disease(), it.mirnas(), it.expected(), it.p(), fdr));
        }
        return new Enrichment(
                members.cardinality(),
                background.cardinality(),
                tested.size(),
                tested.stream().filter(it -> !it.mirnas().isEmpty()).toList(),
                notes);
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

    private int[] perBin(IntStream mirnas) {
        int[] counts = new int[BINS];
        mirnas.forEach(m -> counts[known.degreeBin(Side.MIRNA, m)]++);
        return counts;
    }
}
