package io.mda.testkit;

import io.mda.api.Associations;
import io.mda.api.Claim;
import io.mda.api.Dataset;
import io.mda.api.Entities;
import io.mda.api.Entity;
import io.mda.api.Matrix;
import io.mda.api.Offer;
import io.mda.api.Pair;
import io.mda.api.Period;
import io.mda.api.Report;
import io.mda.api.Side;
import io.mda.api.Similarity;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small invented datasets for tests. Diseases are named d00, d01 and so on, and miRNAs m00, m01 and so on. */
public final class MadeUp {
    private static final int DISEASES = 24;
    private static final int MIRNAS = 31;
    private static final int CLUSTERS = 3;

    private MadeUp() {}

    /**
     * Returns 24 diseases and 31 miRNAs in three clusters, each with a pair, and with sequences, families and the four
     * biological similarities. Those do not cover the last entity of a side. The seed changes the pairs alone.
     */
    public static Dataset withBiology(long seed) {
        return withBiology(pairs(seed));
    }

    /** Returns the entities and similarities of {@link #withBiology(long)} with other pairs. */
    public static Dataset withBiology(List<Pair> pairs) {
        SplittableRandom letters = new SplittableRandom(0);
        Entities mirnas = entities(Side.MIRNA, MIRNAS)
                .map(mirna -> mirna.name().equals(name(Side.MIRNA, MIRNAS - 1, 2))
                        ? mirna
                        : mirna.with(Entity.SEQUENCE, List.of(sequence(letters)))
                                .with(Entity.FAMILY, List.of("family-" + letters.nextInt(8))));
        return Dataset.of(Associations.of(entities(Side.DISEASE, DISEASES), mirnas, pairs))
                .offering(Side.DISEASE, "semantic", clustered(DISEASES, 3))
                .offering(Side.DISEASE, "functional", clustered(DISEASES, 5))
                .offering(Side.MIRNA, "functional", clustered(MIRNAS, 4))
                .offering(Side.MIRNA, "sequence", clustered(MIRNAS, 2))
                .offering(Side.MIRNA, "family", clustered(MIRNAS, 9))
                .markedSynthetic();
    }

    /** Returns a dataset like every real fold: some diseases and miRNAs have no pair, those with no biology too. */
    public static Dataset withEmptyRowsAndColumns() {
        return withBiology(pairs(1).stream()
                .filter(pair -> pair.disease() % (DISEASES - 1) != 0 && pair.mirna() % (MIRNAS - 1) != 0)
                .toList());
    }

    /** Returns {@link #withBiology(long)} with reports: one or two a pair, from 60 studies of the years 2005 to 2019. */
    public static Dataset withReports(long seed) {
        Dataset dataset = withBiology(seed);
        SplittableRandom random = new SplittableRandom(seed);
        return dataset.reportedBy(dataset.associations().pairs().stream()
                .flatMap(pair -> random.ints(random.nextInt(1, 3), 0, 60)
                        .mapToObj(
                                study -> new Report(pair, "study-" + study, Period.at(2005 + study / 4.0), Claim.NONE)))
                .toList());
    }

    /** Returns pairs and names, and nothing else. */
    public static Dataset associationsAlone() {
        return of(DISEASES, MIRNAS, pairs(1));
    }

    /** Returns the smallest dataset: two diseases, two miRNAs and three pairs. */
    public static Dataset twoByTwo() {
        return of(2, 2, List.of(new Pair(0, 0), new Pair(0, 1), new Pair(1, 1)));
    }

    /** Returns a dataset of these pairs alone, for a case worked by hand. */
    public static Dataset of(int diseases, int mirnas, List<Pair> pairs) {
        return Dataset.of(Associations.of(entities(Side.DISEASE, diseases), entities(Side.MIRNA, mirnas), pairs))
                .markedSynthetic();
    }

    private static Entities entities(Side side, int count) {
        int digits = Math.max(2, Integer.toString(count - 1).length());
        return Entities.named(
                side == Side.DISEASE ? "disease" : "miRNA",
                IntStream.range(0, count).mapToObj(i -> name(side, i, digits)).toList());
    }

    private static String name(Side side, int index, int digits) {
        String number = Integer.toString(index);
        return side.id().charAt(0) + "0".repeat(digits - number.length()) + number;
    }

    private static List<Pair> pairs(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Pair> pairs = new ArrayList<>();
        for (int disease = 0; disease < DISEASES; disease++) {
            for (int mirna = 0; mirna < MIRNAS; mirna++) {
                double chance = (disease % CLUSTERS == mirna % CLUSTERS ? 0.9 : 0.12) / (1 + disease / 12.0);
                if (mirna % DISEASES == disease || random.nextDouble() < chance) {
                    pairs.add(new Pair(disease, mirna));
                }
            }
        }
        return pairs;
    }

    private static String sequence(SplittableRandom random) {
        return random.ints(random.nextInt(40, 60), 0, 4)
                .mapToObj(letter -> "ACGU".substring(letter, letter + 1))
                .collect(Collectors.joining());
    }

    /** A Gaussian kernel on points near their cluster's place on a line. */
    private static Offer clustered(int size, int sharpness) {
        SplittableRandom random = new SplittableRandom(sharpness);
        double[] places = IntStream.range(0, size)
                .mapToDouble(i -> i % CLUSTERS + random.nextDouble(0.8))
                .toArray();
        Similarity.Known known = (i, j) -> i == j || Math.max(i, j) < size - 1;
        Matrix values = Matrix.of(
                size, size, (i, j) -> known.at(i, j) ? Math.exp(-sharpness * Math.pow(places[i] - places[j], 2)) : 0);
        return Offer.of(Similarity.of(values, known));
    }
}
