package io.mda.data.synthetic;

import io.mda.api.Entity;
import io.mda.api.Matrix;
import io.mda.api.Similarity;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Made-up miRNA genes: each is a mutated copy of its family's ancestor.
 *
 * @param high the upper bit of each of a sequence's 64 bases
 * @param families each gene's family, or -1 for none
 */
record Genes(long[] high, long[] low, int[] families) {
    private static final double MISFILED = 0.2;
    private static final double IN_A_FAMILY = 0.8;

    static Genes draw(Population mirnas, SplittableRandom random) {
        long[] ancestors = random.longs(2L * mirnas.groupCount()).toArray();
        int[] families = mirnas.observed(MISFILED, random);
        long[] high = new long[mirnas.size()];
        long[] low = new long[mirnas.size()];
        for (int i = 0; i < families.length; i++) {
            long mutated = random.longs(2).reduce(-1, (a, b) -> a & b); // a quarter of the places
            high[i] = ancestors[2 * families[i]] ^ (mutated & random.nextLong());
            low[i] = ancestors[2 * families[i] + 1] ^ (mutated & random.nextLong());
            families[i] = random.nextDouble() < IN_A_FAMILY ? families[i] : -1;
        }
        return new Genes(high, low, families);
    }

    Entity entity(int gene, String name) {
        StringBuilder sequence = new StringBuilder();
        for (int base = 0; base < Long.SIZE; base++) {
            sequence.append("ACGU".charAt((int) (2 * ((high[gene] >>> base) & 1) + ((low[gene] >>> base) & 1))));
        }
        Entity entity = Entity.named(name).with(Entity.SEQUENCE, List.of(sequence.toString()));
        return families[gene] < 0 ? entity : entity.with(Entity.FAMILY, List.of("syn-family-" + (families[gene] + 1)));
    }

    /** Returns the share of places at which two sequences have the same base. */
    Similarity sequenceSimilarity() {
        return Similarity.of(Matrix.of(
                high.length,
                high.length,
                (i, j) -> 1 - Long.bitCount((high[i] ^ high[j]) | (low[i] ^ low[j])) / (double) Long.SIZE));
    }

    Similarity familySimilarity() {
        Similarity.Known known = (i, j) -> i == j || (families[i] >= 0 && families[j] >= 0);
        return Similarity.of(
                Matrix.of(high.length, high.length, (i, j) -> known.at(i, j) && families[i] == families[j] ? 1 : 0),
                known);
    }
}
