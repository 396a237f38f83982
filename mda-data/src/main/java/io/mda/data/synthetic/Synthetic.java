package io.mda.data.synthetic;

import io.mda.api.About;
import io.mda.api.Associations;
import io.mda.api.Dataset;
import io.mda.api.DatasetSource;
import io.mda.api.Entities;
import io.mda.api.Offer;
import io.mda.api.Parameter;
import io.mda.api.Side;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A made-up dataset shaped like HMDD. Each entity has a popularity and a hidden group; the pairs are drawn from these,
 * and the similarities are noisy views of the groups. No similarity or attribute depends on which pairs were drawn.
 */
public final class Synthetic implements DatasetSource<Synthetic.Parameters> {
    /** Log-normal popularities this wide give about the spread of HMDD v2.0's degrees. */
    private static final double DISEASE_SKEW = 1.6;

    private static final double MIRNA_SKEW = 1.3;

    /** The size; by default that of HMDD v2.0. */
    public record Parameters(
            @Parameter(doc = "The number of diseases.", defaults = "383", min = 2, max = Entities.LIMIT)
            int diseases,

            @Parameter(doc = "The number of miRNAs.", defaults = "495", min = 2, max = Entities.LIMIT)
            int mirnas,

            @Parameter(
                    doc = "The share of cells that are known pairs; more, if that leaves an entity without one.",
                    defaults = "0.0286",
                    above = 0,
                    below = 1)
            double density) {
        private static final int MOST_PAIRS = 1_000_000;

        /** Counts the pairs before any is drawn. */
        public Parameters {
            if (density * diseases * mirnas > MOST_PAIRS) {
                throw new IllegalArgumentException(String.format(
                        Locale.ROOT,
                        "these are %,.0f pairs, past the limit of %,d. Lower the size or the density",
                        density * diseases * mirnas,
                        MOST_PAIRS));
            }
        }
    }

    @Override
    public About about() {
        return About.of(
                "synthetic",
                "Made-up data of any size, with skewed degrees, hidden clusters and matching similarities.");
    }

    @Override
    public Optional<Size> size(Parameters parameters) {
        return Optional.of(new Size(parameters.diseases(), parameters.mirnas(), 2, 2));
    }

    @Override
    public Dataset load(Parameters parameters, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int clusters = Math.max(2, (int) Math.sqrt(Math.min(parameters.diseases(), parameters.mirnas())) / 2);
        Population diseases = Population.draw(parameters.diseases(), clusters, DISEASE_SKEW, random.split());
        Population mirnas = Population.draw(parameters.mirnas(), clusters, MIRNA_SKEW, random.split());
        long semanticSeed = random.nextLong();
        long functionalSeed = random.nextLong();
        Genes genes = Genes.draw(mirnas, random.split());
        long cells = (long) diseases.size() * mirnas.size();
        int count = (int) Math.min(cells - 1, Math.round(parameters.density() * cells));
        Associations associations = Associations.of(
                Entities.named(
                        "disease",
                        IntStream.range(0, diseases.size())
                                .mapToObj(i -> numbered("Synthetic disease ", i, diseases.size()))
                                .toList()),
                Entities.of(
                        "miRNA",
                        IntStream.range(0, mirnas.size())
                                .mapToObj(i -> genes.entity(i, numbered("syn-mir-", i, mirnas.size())))
                                .toList()),
                PairDraw.draw(diseases, mirnas, count, random.split()));
        return Dataset.of(associations)
                .offering(Side.DISEASE, "semantic", new Offer.Fixed(() -> diseases.view(0.1, semanticSeed), false))
                .offering(Side.DISEASE, "functional", new Offer.Fixed(() -> diseases.view(0.2, functionalSeed), false))
                .offering(Side.MIRNA, "sequence", new Offer.Fixed(genes::sequenceSimilarity, false))
                .offering(Side.MIRNA, "family", new Offer.Fixed(genes::familySimilarity, false))
                .markedSynthetic();
    }

    /** Pads with zeros, so that name order is number order. */
    private static String numbered(String prefix, int index, int size) {
        String number = Integer.toString(index + 1);
        return prefix + "0".repeat(Integer.toString(size).length() - number.length()) + number;
    }
}
