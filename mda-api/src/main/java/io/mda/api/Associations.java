package io.mda.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The known pairs: a sparse, named, immutable 0/1 matrix of diseases by miRNAs, with the reports behind them. */
public final class Associations implements Serializable {
    private final Entities diseases;
    private final Entities mirnas;
    private final List<Pair> pairs;
    private final List<Report> reports;
    private final double cutOff;
    private final int[][] byDisease;
    private final int[][] byMirna;
    volatile @Nullable PackedAssociations packed;

    Associations(Entities diseases, Entities mirnas, List<Pair> sorted, List<Report> reports, double cutOff) {
        this.reports = reports;
        this.cutOff = cutOff;
        this.diseases = diseases;
        this.mirnas = mirnas;
        this.pairs = Collections.unmodifiableList(sorted);
        this.byDisease = partnerLists(Side.DISEASE, diseases.size(), sorted);
        this.byMirna = partnerLists(Side.MIRNA, mirnas.size(), sorted);
    }

    /** Collects pairs, given in any order and possibly repeated. */
    public static Associations of(Entities diseases, Entities mirnas, Collection<Pair> pairs) {
        for (Pair pair : pairs) {
            if (pair.disease() < 0
                    || pair.disease() >= diseases.size()
                    || pair.mirna() < 0
                    || pair.mirna() >= mirnas.size()) {
                throw new IllegalArgumentException(pair + " is outside " + diseases.size() + " x " + mirnas.size());
            }
        }
        // Made anew in their order, the pairs lie side by side in memory, which speeds up every later pass over them.
        long[] cells = pairs.stream()
                .mapToLong(pair -> (long) pair.disease() << 32 | pair.mirna())
                .sorted()
                .toArray();
        List<Pair> sorted = IntStream.range(0, cells.length)
                .filter(i -> i == 0 || cells[i] != cells[i - 1])
                .mapToObj(i -> new Pair((int) (cells[i] >>> 32), (int) cells[i]))
                .toList();
        return new Associations(diseases, mirnas, sorted, List.of(), Double.POSITIVE_INFINITY);
    }

    private PackedAssociations packed() {
        PackedAssociations form = packed;
        if (form == null) {
            form = new PackedAssociations(this);
            packed = form;
        }
        return form;
    }

    private Object writeReplace() {
        return packed();
    }

    /** Returns a checksum of the entities with their attributes, the pairs, the reports and the cut-off. */
    public String checksum() {
        return packed().checksum();
    }

    /** Returns the same pairs with these reports, given in any order. One study's reports of a pair are joined. */
    public Associations reportedBy(Collection<Report> given) {
        for (Report report : given) {
            int disease = report.pair().disease();
            if (disease < 0
                    || disease >= diseases()
                    || !contains(disease, report.pair().mirna())) {
                throw new IllegalArgumentException(report + " is of a pair that is not known");
            }
        }
        return new Associations(diseases, mirnas, pairs, Report.merged(given), cutOff);
    }

    /** Returns the reports of the known pairs, by pair and then the earliest first. A pair may have none. */
    public List<Report> reports() {
        return reports;
    }

    /** Returns one pair's reports, the earliest first. */
    public List<Report> reports(Pair pair) {
        return reports.subList(edge(pair, 1), edge(pair, -1));
    }

    /** Bisects for where a pair's reports start (1) or end (-1), by sorting them after or before the one sought. */
    private int edge(Pair pair, int tie) {
        return -1
                - Collections.binarySearch(
                        reports,
                        new Report(pair, "", Period.UNKNOWN, Claim.NONE),
                        (report, sought) -> report.pair().equals(sought.pair())
                                ? tie
                                : report.pair().compareTo(sought.pair()));
    }

    /** Returns the year before which every report lies, where a split has set one. */
    public OptionalDouble cutOff() {
        return Double.isFinite(cutOff) ? OptionalDouble.of(cutOff) : OptionalDouble.empty();
    }

    private static int[][] partnerLists(Side side, int size, List<Pair> sorted) {
        int[] counts = new int[size];
        for (Pair pair : sorted) {
            counts[pair.on(side)]++;
        }
        int[][] partners = new int[size][];
        Arrays.setAll(partners, i -> new int[counts[i]]);
        Arrays.fill(counts, 0);
        for (Pair pair : sorted) {
            int entity = pair.on(side);
            partners[entity][counts[entity]++] = pair.on(side.other());
        }
        return partners;
    }

    /** Returns the entities of a side, those without a pair included. */
    public Entities entities(Side side) {
        return side == Side.DISEASE ? diseases : mirnas;
    }

    /** Returns the number of rows. */
    public int diseases() {
        return diseases.size();
    }

    /** Returns the number of columns. */
    public int mirnas() {
        return mirnas.size();
    }

    /** Returns the number of entities on a side. */
    public int size(Side side) {
        return entities(side).size();
    }

    /** Returns the known pairs, sorted. */
    public List<Pair> pairs() {
        return pairs;
    }

    /** Tells whether a pair is known. */
    public boolean contains(int disease, int mirna) {
        return Arrays.binarySearch(byDisease[disease], mirna) >= 0;
    }

    /** Returns a pair with its twins: the same pair under synonyms of its disease or its miRNA. They are sorted, and need not be known. */
    public List<Pair> twins(Pair pair) {
        List<Pair> twins = new ArrayList<>();
        for (int disease : diseases.synonyms(pair.disease())) {
            mirnas.synonyms(pair.mirna()).forEach(mirna -> twins.add(new Pair(disease, mirna)));
        }
        return twins;
    }

    /** Returns how many pairs an entity has. */
    public int degree(Side side, int entity) {
        return (side == Side.DISEASE ? byDisease : byMirna)[entity].length;
    }

    /** Returns a side's names, those with the most pairs first. */
    public List<String> namesByDegree(Side side) {
        return IntStream.range(0, size(side))
                .boxed()
                .sorted(Comparator.comparingInt(i -> -degree(side, i)))
                .map(entities(side)::name)
                .toList();
    }

    /** Returns {@code floor(2 log2(degree + 1))}, exactly: entities of one bin are of like degree. Bin 0 holds 0 alone. */
    public int degreeBin(Side side, int entity) {
        return degreeBin(degree(side, entity));
    }

    /** Returns the bin of a degree. */
    public static int degreeBin(int degree) {
        long count = degree + 1L;
        return 63 - Long.numberOfLeadingZeros(count * count);
    }

    /** Returns what popularity alone says of a pair whose entities have these degrees: the score of {@code degree}. */
    public static double degreeScore(int diseaseDegree, int mirnaDegree) {
        return (diseaseDegree + 1.0) * (mirnaDegree + 1.0);
    }

    /** Returns an entity's partners on the other side, ascending, in an array of the caller's own. */
    public int[] partners(Side side, int entity) {
        return (side == Side.DISEASE ? byDisease : byMirna)[entity].clone();
    }

    /** Returns {@link #partners(Side, int)} of every entity of a side. */
    public int[][] partners(Side side) {
        int[][] partners = new int[size(side)][];
        Arrays.setAll(partners, entity -> partners(side, entity));
        return partners;
    }

    /** Returns the same entities with fewer pairs, and none of their reports. Pairs that are not known are passed over. */
    public Associations without(Collection<Pair> removed) {
        return without(removed, Withheld.NOTHING);
    }

    /** Returns these pairs and some more, which have no report. */
    Associations with(Collection<Pair> added) {
        return new Associations(
                diseases,
                mirnas,
                of(
                                diseases,
                                mirnas,
                                Stream.concat(pairs.stream(), added.stream()).toList())
                        .pairs,
                reports,
                cutOff);
    }

    /** Returns what a split trains on, between the same entities. Under a cut-off, a pair needs a report before it. */
    public Associations without(Collection<Pair> heldOut, Withheld withheld) {
        Set<Pair> gone = new HashSet<>(heldOut);
        gone.addAll(withheld.pairs());
        Set<String> studies = Set.copyOf(withheld.studies());
        List<Report> seen = reports.stream()
                .filter(report -> !gone.contains(report.pair()) && !studies.contains(report.study()))
                .filter(report -> !withheld.byDate() || report.period().before(withheld.cutOff()))
                .toList();
        List<Pair> kept = new ArrayList<>(
                withheld.byDate() ? seen.stream().map(Report::pair).distinct().toList() : pairs);
        kept.removeIf(gone::contains);
        return new Associations(diseases, mirnas, kept, seen, Math.min(cutOff, withheld.cutOff()));
    }

    /** Returns the pairs and reports between other entities, which are matched by name; the rest are left out. */
    public Associations among(Entities otherDiseases, Entities otherMirnas) {
        int[] rows = diseases.placesIn(otherDiseases);
        int[] columns = mirnas.placesIn(otherMirnas);
        UnaryOperator<Pair> moved = pair -> new Pair(rows[pair.disease()], columns[pair.mirna()]);
        Predicate<Pair> inside = pair -> pair.disease() >= 0 && pair.mirna() >= 0;
        return new Associations(
                otherDiseases,
                otherMirnas,
                pairs.stream().map(moved).filter(inside).toList(),
                reports.stream()
                        .map(report -> report.of(moved.apply(report.pair())))
                        .filter(report -> inside.test(report.pair()))
                        .toList(),
                cutOff);
    }

    /** Returns the entities of a side that have a pair. */
    public Entities linked(Side side) {
        Entities all = entities(side);
        return Entities.of(
                all.label(),
                IntStream.range(0, all.size())
                        .filter(i -> degree(side, i) > 0)
                        .mapToObj(all::get)
                        .toList());
    }

    /** Returns the dense matrix, diseases by miRNAs. */
    public Matrix toMatrix() {
        double[] values = new double[diseases() * mirnas()];
        for (Pair pair : pairs) {
            values[pair.disease() + pair.mirna() * diseases()] = 1;
        }
        return Matrix.wrap(diseases(), mirnas(), values);
    }
}
